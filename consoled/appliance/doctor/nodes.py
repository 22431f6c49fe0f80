"""The device nodes that the config needs, and whether the service's user may open them."""

import os
import stat
from collections.abc import Iterator

from consoled.daemon.config import Config
from consoled.hal.needs import GpioChip, Node

from ..layout import USER
from .finding import BOOT_SETTINGS, RESTART, UPGRADE, Finding, fail, ok, skip
from .host import Host

_HEADER_CHIPS = {"raspberrypi,rp1-gpio", "brcm,bcm2711-gpio", "brcm,bcm2835-gpio"}
_GROUP_WRITES = stat.S_IRGRP | stat.S_IWGRP


def nodes(host: Host, config: Config) -> Iterator[Finding]:
    for name, node in config.needs(Node):
        found = (f"/{one.relative_to(host.root)}" for one in sorted(host.root.glob(node.path[1:])))
        findings = [
            _usable(host, path, f"[{name}]", node.group, node.if_missing or BOOT_SETTINGS)
            for path in (found if "*" in node.path else [node.path])
        ]
        # They share one group, so one line speaks for them all.
        yield from ([finding for finding in findings if finding.verdict != "ok"] or findings)[:1]


def gpiochip(host: Host, config: Config) -> Iterator[Finding]:
    if not (needs := config.needs(GpioChip)):
        return
    # From sysfs: the chip's own label cannot be read without opening it.
    chips = host.root.glob("sys/bus/gpio/devices/gpiochip*")
    headers = [one for one in chips if _HEADER_CHIPS & set(host.read(one / "of_node/compatible").split("\0"))]
    if not headers:
        yield fail("No gpiochip has the header's pins.", UPGRADE)
        return
    header, first = headers[0].name, host.at("dev/gpiochip0")
    yield _usable(host, f"/dev/{header}", "the header's pins", "gpio", "Run `sudo reboot`.")
    if not any(need.must_be_first for _, need in needs):
        return
    if first.resolve().name == header:
        yield ok("The header is /dev/gpiochip0, as the radio's library needs.")
    else:
        driver = "pinctrl-rp1" if host.board.generation == 5 else "pinctrl-bcm2835"
        link = _udev_fix("gpiochip0", f'SUBSYSTEM=="gpio", DRIVERS=="{driver}", SYMLINK+="gpiochip0"')
        yield fail(
            f"The radio's library drives CE on /dev/gpiochip0 only, but the header is {header}.",
            f"It needs kernel 6.6.45 or later. {UPGRADE}" if first.exists() else link,
        )


def _usable(host: Host, node: str, purpose: str, group: str, if_missing: str) -> Finding:
    path, named = host.at(node), f"{node}, for {purpose},"
    if not path.exists():
        return fail(f"{named} does not exist.", if_missing)
    if not host.account:
        return skip(f"{named} exists, but the user {USER} does not.")
    if host.account.may(os.R_OK | os.W_OK, path):
        return ok(f"{named} is open to the user {USER}.")
    found, name = path.stat(), path.resolve().name
    owner = host.group_name(found.st_gid)
    if owner == "tty":  # a login prompt has it
        fix = f"Run `sudo systemctl disable --now serial-getty@{name}`. {BOOT_SETTINGS}"
    elif owner == group and found.st_mode & _GROUP_WRITES == _GROUP_WRITES:
        fix = f"Run `sudo adduser {USER} {group}`, then {RESTART}."
    else:
        fix = _udev_fix(name, f'KERNEL=="{name}", GROUP="{group}", MODE="0660"')
    return fail(f"{named} is closed to the user {USER}.", fix)


def _udev_fix(name: str, rule: str) -> str:
    return f"Run `echo '{rule}' | sudo tee /etc/udev/rules.d/99-consoled-{name}.rules`, then `sudo reboot`."


CHECKS = (nodes, gpiochip)
