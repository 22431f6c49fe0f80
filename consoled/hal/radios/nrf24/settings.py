"""The `[nrf24]` section."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import Claim, Gpio

from ...bus.spi import SpiSection

if TYPE_CHECKING:
    from ...device import Device, DeviceContext


class Settings(SpiSection, frozen=True, kw_only=True):
    ce: Gpio
    channel: Annotated[int, Meta(ge=0, le=125)] = 76  # a TeleBall's

    def claims(self, board: Board) -> Iterator[Claim]:
        yield from super().claims(board)
        yield Claim(self.ce, "ce", "chip enable")

    def device(self, name: str, context: "DeviceContext") -> "Device":
        from .device import Nrf24

        return Nrf24(name, self)
