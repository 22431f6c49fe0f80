"""The `[nrf24]` section."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, json

from consoled.config.board import Board
from consoled.config.section import Claim, Gpio

from ...bus.spi import SpiSection
from ...device import Device, DeviceContext
from ...needs import Dependency, GpioChip, Need


class Settings(SpiSection, frozen=True, kw_only=True):
    ce: Gpio
    channel: Annotated[int, Meta(ge=0, le=125)] = 76  # a TeleBall's

    def claims(self, board: Board) -> Iterator[Claim]:
        yield from super().claims(board)
        yield Claim(self.ce, "ce", "chip enable")

    def needs(self, board: Board) -> Iterator[Need]:
        yield from super().needs(board)
        yield GpioChip(must_be_first=True)
        yield Dependency("pyrf24", "from pyrf24 import RF24")

    def device(self, name: str, context: DeviceContext) -> Device:
        from .device import Nrf24  # the helper process starts sooner without it

        return Nrf24(name, json.encode(self).decode())
