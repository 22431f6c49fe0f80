"""An LCD's wires. This is luma's serial interface, without its RPi.GPIO and its hold on the bus."""

import time
from collections.abc import Iterable
from contextlib import ExitStack, closing
from typing import Any

from ...bus.lines import OutputLine
from .wiring import LcdWiring

_BLOCK_TIME = 0.0008  # on the wire; the Pi rounds its clock down, and the MCP3008 should wait 1 ms at most
_LARGEST_BLOCK = 4096  # spidev's buffer
_REST = 0.0003  # after a long block: time for the MCP3008 to read every channel, not only one


class Port:
    def __init__(self, settings: LcdWiring, hertz: int) -> None:
        self._settings, self._hertz = settings, hertz
        self._block = min(_LARGEST_BLOCK, int(hertz * _BLOCK_TIME / 8))
        self._held = ExitStack()
        self._bus: Any = None
        self._is_data = False  # the level on D/C

    @property
    def is_open(self) -> bool:
        return self._bus is not None

    def open(self) -> None:
        settings, bus = self._settings, self._settings.open_bus(self._hertz)
        self._held.callback(bus.close)
        self._dc = self._take(settings.dc)
        self._reset = self._take(settings.reset, invert=True) if settings.reset else None
        self._light = (
            self._take(settings.backlight, settings.invert_backlight) if settings.backlight else None
        )
        self._bus, self._is_data = bus, False
        self.command(0)  # a no-op, thrown away: starting the panel can leave the select low

    def close(self) -> None:
        self._bus = None
        self._held.close()

    def reset(self) -> None:
        if self._reset:
            self._reset.set(True)
            time.sleep(20e-6)
            self._reset.set(False)

    def light(self, on: bool) -> None:
        if self._light:
            self._light.set(on)

    def command(self, *command: int) -> None:
        self._send(False, bytes(command))

    def data(self, data: Iterable[int]) -> None:
        self._send(True, bytes(data))

    def _send(self, is_data: bool, payload: bytes) -> None:
        if is_data != self._is_data:
            self._dc.set(is_data)
            self._is_data = is_data
        for start in range(0, len(payload), self._block):
            block = payload[start : start + self._block]
            self._bus.writebytes2(block)
            if len(block) > self._block / 2:
                time.sleep(_REST)

    def _take(self, pin: str, invert: bool = False) -> OutputLine:
        return self._held.enter_context(closing(OutputLine(pin, invert)))
