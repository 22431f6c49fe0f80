"""The boot settings that a config implies."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from consoled.config.section import pin_number
from consoled.daemon.config import Config
from consoled.errors import UserError
from consoled.hal.bus.spi import STOCK_SELECTS, SpiSection
from consoled.hal.needs import Boot

from .pins import SWITCH_PINS

PANEL_CORE = 3  # where the library pins its refresh thread
# Pins with no second job come first; then the UART's, I2C's and the HAT identity's.
_PARKING = (
    16, 5, 6, 26, 25, 24, 23, 22, 27, 17, 13, 12, 4, 7, 8, 9, 10, 11, 18, 19, 20, 21,
    14, 15, 2, 3, 0, 1,
)  # fmt: skip


class BootNeeds(NamedTuple):
    lines: tuple[str, ...] = ()  # of config.txt, in order
    pins: frozenset[int] = frozenset()  # that no other line may take, parked selects included
    modules: tuple[str, ...] = ()  # to load
    blacklist: tuple[str, ...] = ()
    isolate_core: bool = False
    no_serial_console: bool = False


def boot_needs(config: Config, spoken_for: Set[int] = frozenset()) -> BootNeeds:
    """`spoken_for` are pins that the owner's own overlays use, on which no select is parked."""
    pins: set[int] = set()
    buses: dict[str, set[int]] = {}
    for _, claim in config.claims():
        if claim.resource.startswith("gpio"):
            pins.add(pin := pin_number(claim.resource))
            buses.setdefault(claim.bus.removesuffix("-pi5"), set()).add(pin)
    spi_overlays = list(_spi_overlays(config, pins, spoken_for))
    declared = [boot for _, boot in config.needs(Boot)]
    own_lines = [line for boot in declared for line in boot.lines]
    pi5 = config.board.generation == 5

    # Below an overlay, a `dtparam` would go to that overlay.
    lines = [line for line in own_lines if line.startswith("dtparam")]
    for switch, bus in (("spi", "spi0"), ("i2c_arm", "i2c1"), ("i2s", "i2s")):
        if bus in buses:
            lines.append(f"dtparam={switch}=on")
        elif pins & SWITCH_PINS[switch]:
            lines.append(f"dtparam={switch}=off")
    lines += spi_overlays
    lines += (_bus_line(bus, buses[bus], pi5) for bus in sorted(buses) if bus.startswith(("uart", "i2c")))
    if 14 in pins and "uart0" not in buses and not pi5:
        lines.append("enable_uart=0")
    lines += (line for line in own_lines if not line.startswith("dtparam"))
    return BootNeeds(
        lines=tuple(filter(None, lines)),
        pins=frozenset(pins),
        modules=("i2c-dev",) if any(bus.startswith("i2c") for bus in buses) else (),
        blacklist=tuple(module for boot in declared for module in boot.blacklist),
        isolate_core=any(boot.isolate_core for boot in declared),
        no_serial_console=bool(pins & {14, 15}),
    )


def _bus_line(bus: str, pins: set[int], pi5: bool) -> str:
    if bus == "i2c1":
        return ""  # a switch, not an overlay
    if bus == "uart0" and not pi5:
        return "enable_uart=1"
    where = f",pins_{min(pins)}_{max(pins)}" if bus.startswith("i2c") else ""
    return f"dtoverlay={bus}{'-pi5' if pi5 else ''}{where}"


def _spi_overlays(config: Config, pins: set[int], spoken_for: Set[int]) -> Iterator[str]:
    """An overlay drives every select up to its highest, so unused ones are parked, and added to `pins`."""
    chips = [section for section in config.sections.values() if isinstance(section, SpiSection)]
    for bus in sorted({chip.bus for chip in chips}):
        selects = {chip.select: pin_number(chip.select_pin) for chip in chips if chip.bus == bus}
        for unused in sorted(set(range(max(selects))) - selects.keys()):
            places = (pin_number(STOCK_SELECTS[f"{bus}.{unused}"]), *_PARKING)
            if not (free := [pin for pin in places if pin not in pins and pin not in spoken_for]):
                raise UserError(
                    f"SPI {bus}.{unused} is not used, but needs a pin all the same, and none is free. "
                    f'Move a chip from spi = "{bus}.{max(selects)}" to "{bus}.{unused}", and keep its cs.'
                )
            selects[unused] = free[0]
            pins.add(free[0])
        where = ",".join(f"cs{select}_pin={pin}" for select, pin in sorted(selects.items()))
        yield f"dtoverlay=spi{bus}-{len(selects)}cs,{where}"
