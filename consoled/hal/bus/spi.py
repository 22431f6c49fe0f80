"""What the chips on an SPI bus share: their pins, and opening the bus."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import Claim, Gpio

from ..device import node_fault
from ..needs import Dependency, Need, Node
from ..section import DeviceSection

# These two buses are on the same pins on every Pi.
BUS_PINS = {0: {"MISO": 9, "MOSI": 10, "SCLK": 11}, 1: {"MISO": 19, "MOSI": 20, "SCLK": 21}}
STOCK_SELECTS = {"0.0": "gpio8", "0.1": "gpio7", "1.0": "gpio18", "1.1": "gpio17", "1.2": "gpio16"}
_WHERE = 'bus.select in quotes: "0.0", "0.1", "1.0", "1.1" or "1.2"'


class SpiSection(DeviceSection, frozen=True, kw_only=True):
    spi: Annotated[str, Meta(pattern=r"^(?:0\.[01]|1\.[012])$", description=_WHERE)]
    cs: Gpio | None = None

    @property
    def bus(self) -> int:
        return int(self.spi[0])

    @property
    def select(self) -> int:
        return int(self.spi[2])

    @property
    def select_pin(self) -> str:
        return self.cs or STOCK_SELECTS[self.spi]

    @property
    def node(self) -> str:
        return f"/dev/spidev{self.spi}"

    def claims(self, board: Board) -> Iterator[Claim]:
        yield Claim(f"spi{self.spi}", "spi", "its select")
        yield Claim(
            self.select_pin, "cs", "chip select" if self.cs else f"the stock select of SPI {self.spi}"
        )
        for line, pin in BUS_PINS[self.bus].items():
            yield Claim(f"gpio{pin}", "spi", f"SPI{self.bus} {line}", bus=f"spi{self.bus}")

    def needs(self, board: Board) -> Iterator[Need]:
        yield Node(self.node, "spi")
        yield Dependency("spidev", "from spidev import SpiDev")

    def open_bus(self, hertz: int) -> Any:
        """A `spidev.SpiDev` in mode 0. Close it: it never closes itself."""
        bus = _handle(self.node)
        try:
            bus.open(self.bus, self.select)
            bus.mode = 0
            bus.max_speed_hz = hertz
        except OSError as error:
            bus.close()
            raise node_fault(self.node, error) from None
        return bus


@cache
def _handle(node: str) -> Any:
    """A `SpiDev` for each select, opened again and again, as spidev never frees one that it has made."""
    from spidev import SpiDev

    return SpiDev()
