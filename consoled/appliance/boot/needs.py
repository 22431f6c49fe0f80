"""The boot settings that a config implies."""

from collections.abc import Iterator, Set
from typing import TYPE_CHECKING, NamedTuple

from consoled.errors import UserError

from .pins import SWITCH_PINS

if TYPE_CHECKING:
    from consoled.daemon.config import Config

PANEL_CORE = 3  # where the library pins its refresh thread
SOUND_MODULE = "snd_bcm2835"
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


def boot_needs(config: "Config", spoken_for: Set[int] = frozenset()) -> BootNeeds:
    """`spoken_for` are pins that the owner's own overlays use, on which no select is parked."""
    from consoled.hal.displays import hub75

    pins: set[int] = set()
    buses: dict[str, set[int]] = {}
    for _, claim in config.claims():
        if claim.resource.startswith("gpio"):
            pins.add(pin := int(claim.resource.removeprefix("gpio")))
            buses.setdefault(claim.bus.removesuffix("-pi5"), set()).add(pin)
    spi_overlays = list(_spi_overlays(config, pins, spoken_for))
    panel = section if isinstance(section := config.sections.get("hub75"), hub75.Settings) else None
    pi5 = config.board.generation == 5
    # The panel's pulses and the Pi's own sound need the same PWM block.
    silence = bool(panel and panel.hardware_pulsing and panel.enable_pin == 18 and not pi5)

    lines = ["dtparam=audio=off"] if silence else []
    for switch, bus in (("spi", "spi0"), ("i2c_arm", "i2c1"), ("i2s", None)):
        if bus in buses:
            lines.append(f"dtparam={switch}=on")
        elif pins & SWITCH_PINS[switch]:
            lines.append(f"dtparam={switch}=off")
    lines += spi_overlays
    lines += (_bus_line(bus, buses[bus], pi5) for bus in sorted(buses) if bus.startswith(("uart", "i2c")))
    if 14 in pins and "uart0" not in buses and not pi5:
        lines.append("enable_uart=0")
    if panel:
        # Dark from the first moment, and when the library lets the pin float.
        lines.append(f"gpio={panel.enable_pin}=op,dh,pu")
    return BootNeeds(
        lines=tuple(filter(None, lines)),
        pins=frozenset(pins),
        modules=("i2c-dev",) if any(bus.startswith("i2c") for bus in buses) else (),
        blacklist=(SOUND_MODULE,) if silence else (),
        isolate_core=bool(panel),
        no_serial_console=bool(pins & {14, 15}),
    )


def _bus_line(bus: str, pins: set[int], pi5: bool) -> str:
    if bus == "i2c1":
        return ""  # a switch, not an overlay
    if bus == "uart0" and not pi5:
        return "enable_uart=1"
    where = f",pins_{min(pins)}_{max(pins)}" if bus.startswith("i2c") else ""
    return f"dtoverlay={bus}{'-pi5' if pi5 else ''}{where}"


def _spi_overlays(config: "Config", pins: set[int], spoken_for: Set[int]) -> Iterator[str]:
    """An overlay drives every select up to its highest, so unused ones are parked, and added to `pins`."""
    from consoled.config.section import pin_number
    from consoled.hal.bus.spi import STOCK_SELECTS, SpiSection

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
