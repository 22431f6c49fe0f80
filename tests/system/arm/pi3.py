"""qemu's Raspberry Pi 3, booted from memory with no network. Its pins are worked from outside, as by wires."""

import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.waiting import wait_for

from ..image import run

GUEST = Path(__file__).with_name("guest")
PATIENCE = 600  # software emulation on a busy machine is very slow
GPFSEL, GPSET, GPCLR, GPLEV = (0x3F200000 + offset for offset in (0x00, 0x1C, 0x28, 0x34))


class Pi3:
    def __init__(self, qemu, registers, console):
        self._qemu, self._registers, self._console = qemu, registers, console

    def console(self):
        return self._console.read_text(errors="replace")

    def statuses(self):
        """The daemon's status lines so far. It gives one a second."""
        return re.findall(r"STATUS=(.*)\n", self.console())

    def wait_for(self, condition):
        def met():
            assert self._qemu.poll() is None, f"the machine went down:\n{self._last_words()}"
            return condition()

        return wait_for(met, PATIENCE, 0.1, self._last_words)

    def drive(self, pin, high):
        """qemu has no pull-ups, but an input keeps the level that was last set."""
        self._ask(f"writel {GPSET if high else GPCLR:#x} {1 << pin:#x}")

    def output(self, pin):
        """The pin's level, or None if it is not an output."""
        function = self._read(GPFSEL + pin // 10 * 4) >> pin % 10 * 3 & 7
        return self._read(GPLEV) >> pin & 1 if function == 1 else None

    def _read(self, address):
        return int(self._ask(f"readl {address:#x}"), 16)

    def _ask(self, command):
        print(command, file=self._registers, flush=True)
        reply = self._registers.readline()
        assert reply.startswith("OK"), f"{command}: {reply}\n{self._last_words()}"
        return reply.removeprefix("OK")

    def _last_words(self):
        return self.console()[-6000:]


@contextmanager
def booted(folder):
    """From a folder that `root.build` has filled."""
    (kernel,), console = folder.glob("kernel/boot/vmlinuz-*"), folder / "console"
    console.write_text("")
    with ExitStack() as stack:
        ours, theirs = map(stack.enter_context, socket.socketpair())
        command = [
            *("qemu-system-aarch64", "-machine", "raspi3b", "-accel", "tcg", "-nic", "none"),
            *("-display", "none", "-monitor", "none", "-no-reboot"),
            *("-kernel", kernel, "-dtb", _device_tree(folder), "-initrd", _initramfs(folder)),
            *("-append", "console=ttyS1 quiet mitigations=off panic=1"),
            *("-serial", "null", "-serial", f"file:{console}"),
            *("-chardev", f"socket,id=registers,fd={theirs.fileno()}"),
            *("-object", "qtest,id=wires,chardev=registers,log=none"),
        ]
        qemu = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()])
        stack.enter_context(qemu)
        stack.callback(qemu.kill)
        theirs.close()
        ours.settimeout(PATIENCE)
        yield Pi3(qemu, stack.enter_context(ours.makefile("rw")), console)


def _device_tree(folder):
    tree = shutil.copy(*folder.glob("kernel/usr/lib/*/broadcom/bcm2837-rpi-3-b.dtb"), folder)
    # A Pi's firmware adds the revision, which gpiozero reads.
    run("fdtput", "--auto-path", "--type=x", tree, "/system", "linux,revision", "a02082")
    run("fdtput", "--remove", tree, "/soc/serial@7e201000/bluetooth")  # qemu has no such chip
    return tree


def _initramfs(folder):
    shutil.copytree(GUEST, folder / "root", dirs_exist_ok=True)
    pack = "find . -path ./usr/share -prune -o -print | cpio --create --format=newc >../initramfs"
    run("sh", "-c", pack, cwd=folder / "root")
    return folder / "initramfs"
