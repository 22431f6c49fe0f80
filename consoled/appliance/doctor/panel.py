"""What keeps a HUB75 panel from starting, or makes it flicker. These run only if the config has one."""

import re
from collections.abc import Iterator
from typing import cast

from consoled.daemon.config import Config
from consoled.hal.displays import hub75
from consoled.hal.displays.hub75.settings import SOUND_MODULE
from consoled.hal.needs import Boot

from ..boot.files import config_txt, numbers_in, read_config_txt
from ..boot.needs import PANEL_CORE
from ..boot.pins import pins_taken
from .finding import BOOT_SETTINGS, RESTART, UPGRADE, Finding, fail, ok, skip, warn
from .host import Host

_TEST_PANEL = "`sudo systemctl stop consoled && sudo consoled test-panel`"
_LEAST_ON_PI_4 = 3
_FAST_PIO = (6, 12, 47)  # Raspberry Pi OS's first kernel with the quicker DMA of August 2025
_CAPABILITIES = {"CAP_SYS_RAWIO": 17, "CAP_SYS_NICE": 23}
_SCHED_FIFO = "1"
_UNIT_FIX = f"Run `sudo systemctl revert consoled-panel@.service`, then {RESTART}."


def sound_module(host: Host, config: Config) -> Iterator[Finding]:
    if not any(SOUND_MODULE in boot.blacklist for _, boot in config.needs(Boot)):
        return
    if any(line.startswith(f"{SOUND_MODULE} ") for line in host.read("proc/modules").splitlines()):
        yield fail(
            f"{SOUND_MODULE}, the Pi's own sound, is loaded, and the panel will not start.", BOOT_SETTINGS
        )
    else:
        yield ok(f"{SOUND_MODULE} is not loaded.")


def registers(host: Host, config: Config) -> Iterator[Finding]:
    node = "/dev/pio0" if host.board.generation == 5 else "/dev/mem"
    if host.at(node).exists():
        yield ok(f"{node} exists.")
    else:
        yield fail(
            f"{node}, through which the panel is driven, does not exist.",
            "Run `sudo apt update && sudo apt full-upgrade && sudo rpi-eeprom-update -a`, then `sudo reboot`.",
        )


def pio_speed(host: Host, config: Config) -> Iterator[Finding]:
    kernel = re.match(r"(\d+)\.(\d+)\.(\d+)", host.read("proc/sys/kernel/osrelease"))
    if host.board.generation != 5 or not kernel:
        return
    if tuple(map(int, kernel.groups())) < _FAST_PIO:
        yield warn(f"Kernel {kernel[0]} feeds the panel at under half speed, so it may flicker.", UPGRADE)
    else:
        yield ok(f"Kernel {kernel[0]} feeds the panel at full speed.")


def mapping(host: Host, config: Config) -> Iterator[Finding]:
    panel = cast(hub75.Settings, config.sections["hub75"])
    hat = f"{host.read('proc/device-tree/hat/vendor')} {host.read('proc/device-tree/hat/product')}"
    if panel.mapping == "regular" and "adafruit" in hat.lower() and "matrix" in hat.lower():
        yield fail(
            f'The mapping is "regular", but the board on the header is "{hat}". That can harm the Pi.',
            'Set mapping = "adafruit-hat" in [hub75], or "adafruit-hat-pwm" if GPIO 4 is bridged to 18. '
            + BOOT_SETTINGS,
        )
    elif host.board.generation != 5 and panel.mapping == "adafruit-hat":
        yield warn(
            "This mapping has no hardware pulses, so the picture may flicker.",
            f'Solder a bridge from GPIO 4 to 18, and set mapping = "adafruit-hat-pwm". {BOOT_SETTINGS}',
        )


def slowdown(host: Host, config: Config) -> Iterator[Finding]:
    panel = cast(hub75.Settings, config.sections["hub75"])
    if host.board.generation != 4:
        return
    if panel.slowdown is not None and panel.slowdown < _LEAST_ON_PI_4:
        yield warn(
            f"slowdown = {panel.slowdown} is too fast for most panels on a Pi 4.",
            f"If you see noise, set slowdown = 4 in [hub75], then {RESTART}.",
        )
    else:
        yield ok("The slowdown suits a Pi 4.")


def rivals(host: Host, config: Config) -> Iterator[Finding]:
    one_wire = any(host.root.glob("sys/bus/w1/devices/w1_bus_master*"))
    in_the_way = one_wire and not _one_wire_is_elsewhere(host, config)
    if in_the_way:
        yield fail("1-Wire is running, and will scramble the picture every few seconds.", BOOT_SETTINGS)
    if host.processes("pigpiod"):
        fix = "Run `sudo systemctl disable --now pigpiod`."
        yield fail("pigpiod is running, and upsets the panel's timing.", fix)
    elif not in_the_way:
        yield ok("Neither 1-Wire nor pigpiod is in its way.")


def _one_wire_is_elsewhere(host: Host, config: Config) -> bool:
    lines = read_config_txt(config_txt(host.root), host.board)
    pins = {
        f"gpio{pin}" for one in pins_taken(lines, host.board) if one.by.startswith("w1") for pin in one.pins
    }
    return bool(pins) and pins.isdisjoint(claim.resource for _, claim in config.claims())


def isolated_core(host: Host, config: Config) -> Iterator[Finding]:
    if PANEL_CORE in numbers_in(host.read("sys/devices/system/cpu/isolated")):
        yield ok(f"Core {PANEL_CORE} is kept for the panel.")
    else:
        yield warn(f"Core {PANEL_CORE} is not kept for the panel, so it may flicker.", BOOT_SETTINGS)


def blanking(host: Host, config: Config) -> Iterator[Finding]:
    if host.at("usr/bin/pinctrl").exists():
        yield ok("pinctrl is there to blank the panel after a crash.")
    else:
        yield warn(
            "pinctrl is missing, so a crash can leave one row lit.", "Run `sudo apt install raspi-utils`."
        )


def helper(host: Host, config: Config) -> Iterator[Finding]:
    running = [one for one in host.processes("python") if hub75.__name__ in host.read(one / "cmdline")]
    if not running:
        yield skip("The panel's helper is not running, so its rights and timing cannot be checked.")
        return
    pi5 = host.board.generation == 5
    held = int(host.status(running[0], "CapEff") or "0", 16)
    needed = ["CAP_SYS_NICE"] if pi5 else list(_CAPABILITIES)
    # After the thread's name, which may hold spaces, its policy is the 39th field.
    threads = [host.read(stat).rpartition(")")[2].split() for stat in running[0].glob("task/*/stat")]
    governor_file = f"sys/devices/system/cpu/cpu{PANEL_CORE}/cpufreq/scaling_governor"
    governor = host.read(governor_file)
    if lacking := [name for name in needed if not held >> _CAPABILITIES[name] & 1]:
        yield fail(f"The panel's helper lacks {' and '.join(lacking)}.", _UNIT_FIX)
    elif not any(fields[38:39] == [_SCHED_FIFO] for fields in threads):
        yield warn("The panel's helper has no real-time thread, so the picture may flicker.", _UNIT_FIX)
    elif not pi5 and governor not in ("", "performance"):
        yield warn(
            f'The panel\'s core changes speed (governor "{governor}"), so the picture may pulse.',
            f"Run `echo performance | sudo tee /{governor_file}`.",
        )
    else:
        yield ok("The panel's helper has its rights and a real-time thread.")


def by_eye(host: Host, config: Config) -> Iterator[Finding]:
    yield skip(
        "Software cannot see the panel's wiring, type or supply.",
        f"If the picture is wrong, run {_TEST_PANEL}.",
    )


_CAUSES = (sound_module, registers, pio_speed, mapping, slowdown, rivals, isolated_core, blanking)
CHECKS = (*_CAUSES, helper, by_eye)
