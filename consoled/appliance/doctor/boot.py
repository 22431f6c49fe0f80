"""The boot files against the config, and whether the running kernel has followed them."""

import struct
from collections.abc import Iterator

from consoled.config.section import pin_number
from consoled.daemon.config import Config
from consoled.errors import UserError
from consoled.hal.bus.spi import BUS_PINS, SpiSection

from ..boot.edits import edits_for, lines_after, without_backups
from ..boot.files import BootLine, cmdline_words, config_txt, is_serial_console, read_config_txt, switched_on
from ..boot.pins import pins_taken, unknown_overlays
from ..edits import pending
from .finding import BOOT_SETTINGS, Finding, fail, ok, warn
from .host import Host


def files(host: Host, config: Config) -> Iterator[Finding]:
    if not config.path:
        return
    try:
        edits = edits_for(config, host.root)
    except UserError as error:
        yield fail(str(error), f"Mend that first. {BOOT_SETTINGS}")
        return
    main = config_txt(host.root)
    now, mended = read_config_txt(main, host.board), lines_after(edits, host.board, host.root)
    yield from _clashes(config, now, mended)
    yield from (doubts := [warn(*doubt) for doubt in unknown_overlays(mended, host.board)])
    if _meaning(now) == _meaning(mended):  # a harmless line below ours would only make ours move
        del edits[main]
    if stale := [str(path) for path in without_backups(pending(edits))]:
        yield fail(f"These are not in line with the config: {', '.join(stale)}.", BOOT_SETTINGS)
    elif not doubts:
        yield ok("The boot files are in line with the config, and no line of them clashes with its pins.")


def _meaning(lines: list[BootLine]) -> object:
    written = {(line.key, line.value) for line in lines if line.value}
    last = {line.key: line.value for line in lines if line.key not in ("dtoverlay", "dtparam", "gpio")}
    return written, last, set(switched_on(lines))


def _clashes(config: Config, now: list[BootLine], mended: list[BootLine]) -> Iterator[Finding]:
    rightful = [(one.by, one.pins) for one in pins_taken(mended, config.board)]
    for taken in pins_taken(now, config.board):
        victims: dict[str, list[str]] = {}
        for name, claim in config.claims():
            serves_it = claim.bus and taken.by.startswith(claim.bus)
            if claim.resource in {f"gpio{pin}" for pin in taken.pins} and not serves_it:
                victims.setdefault(name, []).append(claim.resource)
        if victims and (taken.by, taken.pins) not in rightful:
            losses = " and ".join(f"{', '.join(pins)} from [{name}]" for name, pins in victims.items())
            yield fail(f"{taken.lines[0]} takes {losses}.", BOOT_SETTINGS)


def unread_config_txt(host: Host, config: Config) -> Iterator[Finding]:
    old, live = host.at("boot/config.txt"), config_txt(host.root)
    if old.exists() and old.resolve() != live.resolve():
        if any(line.value for line in read_config_txt(old, host.board)):
            yield warn(f"{old} has settings, but the Pi does not read it.", f"Move them to {live}.")
        else:
            yield ok(f"No setting has strayed into {old}.")


def serial_console(host: Host, config: Config) -> Iterator[Finding]:
    if not (owner := _owner(config, {14, 15})):
        return
    if consoles := list(filter(is_serial_console, cmdline_words(host.read("proc/cmdline")))):
        yield fail(f"A serial console ({consoles[0]}) is running on the pins of [{owner}].", BOOT_SETTINGS)
    else:
        yield ok("No serial console is running on GPIO 14 and 15.")


def unwanted_spi(host: Host, config: Config) -> Iterator[Finding]:
    for bus, lines in BUS_PINS.items():
        wanted = any(claim.bus == f"spi{bus}" for _, claim in config.claims())
        if not wanted and (owner := _owner(config, set(lines.values()))):
            if any(host.root.glob(f"dev/spidev{bus}.*")):
                yield fail(f"SPI{bus} is running on the pins of [{owner}].", BOOT_SETTINGS)
            else:
                yield ok(f"SPI{bus} is off, as [{owner}] needs.")


def selects(host: Host, config: Config) -> Iterator[Finding]:
    for name, chip in config.sections.items():
        if not isinstance(chip, SpiSection):
            continue
        listing = host.at(f"sys/class/spi_master/spi{chip.bus}/of_node/cs-gpios")
        # Three cells for each select: the GPIO controller, the pin and its polarity.
        if listing.exists() and len(cells := listing.read_bytes()) >= 12 * (chip.select + 1):
            (pin,) = struct.unpack_from(">4xI", cells, 12 * chip.select)
            if pin == pin_number(chip.select_pin):
                yield ok(f"The select of [{name}] is on {chip.select_pin}.")
            else:
                yield fail(
                    f"The kernel has the select of [{name}] on gpio{pin}, not {chip.select_pin}.",
                    BOOT_SETTINGS,
                )


def _owner(config: Config, pins: set[int]) -> str | None:
    wanted = {f"gpio{pin}" for pin in pins}
    return next((name for name, claim in config.claims() if claim.resource in wanted), None)


CHECKS = (files, unread_config_txt, serial_console, unwanted_spi, selects)
