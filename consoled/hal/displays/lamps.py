"""Up to three LEDs on GPIO pins, which games light to show lives or points."""

from collections.abc import Iterator
from typing import Any

from consoled.config.board import Board
from consoled.config.section import Claim, Gpio, SettingError

from ..bus.gpio import PIN_NEEDS, output_pin
from ..device import Device, DeviceContext, Output
from ..needs import Need
from ..section import DeviceSection

_MOST = 3
_RAISE_EVERY = 1.0  # starting a panel can leave a pin low behind the kernel's back


class Settings(DeviceSection, frozen=True, kw_only=True):
    look = "lamps"

    pins: tuple[Gpio, ...]
    invert: bool = False

    def check(self, board: Board) -> None:
        if not 1 <= len(self.pins) <= _MOST:
            raise SettingError("pins", f"it lists {len(self.pins)} pins. List from 1 to {_MOST}.")

    def claims(self, board: Board) -> Iterator[Claim]:
        for number, pin in enumerate(self.pins, 1):
            yield Claim(pin, "pins", f"lamp {number}")

    def needs(self, board: Board) -> Iterator[Need]:
        yield from PIN_NEEDS

    def device(self, name: str, context: DeviceContext) -> Device:
        return Lamps(name, self)


class Lamps(Device):
    answers = False

    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(name)
        self._settings = settings
        self._lamps: list[Any] = []
        self._lit = 0

    def open(self) -> None:
        for pin in self._settings.pins:
            self._lamps.append(output_pin(pin, invert=self._settings.invert))

    def work(self) -> None:
        for place, lamp in enumerate(self._lamps):
            lamp.value = place < self._lit
        all_low = self._lit >= len(self._lamps) if self._settings.invert else not self._lit
        self.interval = None if all_low else _RAISE_EVERY

    def close(self) -> None:
        while self._lamps:
            with self._lamps.pop() as lamp:
                lamp.off()

    def present(self, output: Output) -> None:
        if output.lamps != self._lit:
            self._lit = output.lamps
            self.wake()
