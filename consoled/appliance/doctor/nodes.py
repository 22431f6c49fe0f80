"""The device nodes that the config needs, and whether the service's user may open them."""

import os
import stat
from collections.abc import Iterator

from consoled.daemon.config import Config
from consoled.hal.bus.spi import SpiSection
from consoled.hal.controls import tilt
from consoled.hal.speakers import dysv5w

from ..layout import USER
from .finding import BOOT_SETTINGS, RESTART, UPGRADE, Finding, fail, ok, skip
from .host import Host

_HEADER_CHIPS = {"raspberrypi,rp1-gpio", "brcm,bcm2711-gpio", "brcm,bcm2835-gpio"}
_ON_THE_HEADER = ("/dev/serial0", "/dev/ttyAMA", "/dev/ttyS")
_GROUP_WRITES = stat.S_IRGRP | stat.S_IWGRP


def uses_gpio(config: Config) -> bool:
    """Whether it has a plain pin: one that belongs to no bus, and not to the panel or the radio."""
    return any(
        claim.resource.startswith("gpio")
        and not claim.bus
        and claim.key != "cs"
        and name not in ("hub75", "nrf24")
        for name, claim in config.claims()
    )


def buses(host: Host, config: Config) -> Iterator[Finding]:
    for name, section in config.sections.items():
        if isinstance(section, SpiSection):
            yield _usable(host, section.node, f"[{name}]", "spi")
        elif isinstance(section, tilt.Settings):
            yield _usable(host, f"/dev/i2c-{section.i2c}", f"[{name}]", "i2c")
        elif isinstance(section, dysv5w.Settings):
            port = section.node(host.board)
            on_usb = not port.startswith(_ON_THE_HEADER)
            fix = f"Plug it in, or correct port in [{name}]." if on_usb else BOOT_SETTINGS
            yield _usable(host, port, f"[{name}]", "dialout", fix)


def gpiochip(host: Host, config: Config) -> Iterator[Finding]:
    if not uses_gpio(config) and "nrf24" not in config.sections:
        return
    # From sysfs: the chip's own label cannot be read without opening it.
    chips = host.root.glob("sys/bus/gpio/devices/gpiochip*")
    headers = [one for one in chips if _HEADER_CHIPS & set(host.read(one / "of_node/compatible").split("\0"))]
    if not headers:
        yield fail("No gpiochip has the header's pins.", UPGRADE)
        return
    header, first = headers[0].name, host.at("dev/gpiochip0")
    yield _usable(host, f"/dev/{header}", "the header's pins", "gpio", "Run `sudo reboot`.")
    if "nrf24" not in config.sections:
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


def gamepads(host: Host, config: Config) -> Iterator[Finding]:
    nodes = sorted(host.root.glob("dev/input/event*"))
    findings = [_usable(host, f"/dev/input/{node.name}", "gamepads and keyboards", "input") for node in nodes]
    # They share one group, so one line speaks for them all.
    yield from ([finding for finding in findings if finding.verdict != "ok"] or findings)[:1]


def _usable(host: Host, node: str, purpose: str, group: str, if_missing: str = BOOT_SETTINGS) -> Finding:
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


CHECKS = (buses, gpiochip, gamepads)
