"""The image, booted under qemu with no network."""

import json
import socket
import subprocess

from tests.support.waiting import wait_for

from .speaker import speaker_options

PATIENCE = 240  # software emulation on a busy machine is very slow


class Monitor:
    """qemu's own control line, which speaks QMP."""

    def __init__(self):
        self._line, self.theirs = socket.socketpair()
        self._line.settimeout(PATIENCE)
        self._messages = self._line.makefile()

    def ask(self, command, **arguments):
        self._line.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        reply = next(one for one in map(json.loads, self._messages) if one.keys() & {"return", "error"})
        assert "error" not in reply, reply

    def wait_for_event(self, name):
        return next(one["data"] for one in map(json.loads, self._messages) if one.get("event") == name)

    def close(self):
        self._messages.close()
        self._line.close()


class Vm:
    def __init__(self, folder):
        self.folder = folder
        self.serial_line = folder / "ttyS2"
        self._qemu = None

    def switch_on(self):
        folder, (self._line, theirs) = self.folder, socket.socketpair()
        self._monitor = Monitor()
        command = [
            *("qemu-system-x86_64", "-accel", "tcg", "-smp", "2", "-m", "1536", "-nic", "none"),
            *("-display", "none", "-monitor", "none", "-no-reboot"),
            *("-chardev", f"socket,id=qmp,fd={self._monitor.theirs.fileno()}", "-mon", "qmp,mode=control"),
            *("-smbios", "type=1,manufacturer=PC Engines", "-smbios", "type=2,product=APU2"),
            *("-kernel", folder / "root/vmlinuz", "-initrd", folder / "root/initrd.img"),
            *(
                "-append",
                "root=/dev/vda console=ttyS0 quiet mitigations=off panic=1 module_blacklist=gpio_keys_polled,leds_gpio",
            ),
            *("-drive", f"file={folder / 'disk'},format=raw,if=virtio,cache=unsafe"),
            *(
                "-serial",
                f"file:{folder / 'console'}",
                "-serial",
                "null",
                "-serial",
                f"file:{self.serial_line}",
            ),
            *("-chardev", f"socket,id=remote,fd={theirs.fileno()}", "-device", "virtio-serial"),
            *("-device", "virtserialport,chardev=remote,name=remote"),
            *speaker_options(folder),
        ]
        with theirs, self._monitor.theirs:
            ends = [theirs.fileno(), self._monitor.theirs.fileno()]
            self._qemu = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=ends)
        self._monitor.ask("qmp_capabilities")
        self._replies = self._line.makefile()
        self._reply(PATIENCE)

    def cut_power(self):
        """All that the guest's kernel had not yet written to its disk is lost."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._replies.close()
            self._line.close()
            self._monitor.close()
        self._qemu = None

    def wait_until_down(self):
        """Returns what the guest asked of its hardware: "guest-shutdown" or "guest-reset"."""
        reason = self._monitor.wait_for_event("SHUTDOWN")["reason"]
        self._qemu.wait(PATIENCE)
        self.cut_power()
        return reason

    def plug_speaker(self, recording):
        self._monitor.ask("device_add", driver="usb-audio", id="speaker", audiodev=recording)

    def unplug_speaker(self):
        self._monitor.ask("device_del", id="speaker")

    def key(self, name, down):
        """On the machine's own keyboard."""
        event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
        self._monitor.ask("input-send-event", events=[event])

    def tap(self, *names):
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.run("sleep 0.5")  # by its clock, which a busy emulator slows

    def attempt(self, script, timeout=PATIENCE):
        self._line.sendall(json.dumps(script).encode() + b"\n")
        status, output = self._reply(timeout)
        return status, output.strip()

    def run(self, script, timeout=PATIENCE):
        status, output = self.attempt(script, timeout)
        assert status == 0, f"{script}\n{output}\n{self.recent_journal()}"
        return output

    def wait_for(self, condition):
        return wait_for(condition, PATIENCE, 0.5, self.recent_journal)

    def recent_journal(self):
        return self.attempt("journalctl --no-pager --lines 60")[1]

    def _reply(self, timeout):
        self._line.settimeout(timeout)
        line = self._replies.readline()
        assert line, f"the machine went down:\n{(self.folder / 'console').read_text(errors='replace')}"
        return json.loads(line)
