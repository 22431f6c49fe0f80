"""Measures how far each stick and knob really travels, and where each stick rests."""

from typing import TYPE_CHECKING

from consoled.engine import GREEN, RED, seconds

from ..ui.area import Sheet
from ..ui.keys import Keys
from ..ui.notice import Saved, draw_message
from ..ui.screen import Screen

if TYPE_CHECKING:
    from ..shell import Shell

_LEAST_TRAVEL = 300  # counts; a control that moved less was not tried, and keeps its calibration


class Calibrate(Screen):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._ranges: dict[str, tuple[int, int]] = {}
        self._resting = False

    def update(self, keys: Keys) -> None:
        readings = self.shell.hardware.analog_readings()
        for pin, reading in readings.items():
            low, high = self._ranges.get(pin, (reading, reading))
            self._ranges[pin] = (min(low, reading), max(high, reading))
        if keys.back:
            self.shell.pop()
        elif keys.fire and not self._resting:
            self._resting, self.age = True, 0
        elif keys.fire and self.age > seconds(0.5):
            tried = {pin: ends for pin, ends in self._ranges.items() if ends[1] - ends[0] >= _LEAST_TRAVEL}
            for pin, (low, high) in tried.items():
                middle = (low + high) // 2
                rest = readings.get(pin, middle)
                self.shell.hardware.calibrate(
                    pin, low, rest if abs(rest - middle) < (high - low) / 4 else middle, high
                )
            self.shell.swap(Saved(self.shell, f"Calibrated: {' '.join(tried) or 'none, as none moved'}"))

    def draw(self, sheet: Sheet) -> None:
        if self._resting:
            draw_message(sheet, "Step 2", "Let go of the sticks, then fire.", self.age)
            return
        draw_message(sheet, "Step 1", "Move all to their ends, then fire.", self.age)
        if sheet.height >= 48:
            for row, (low, high) in enumerate(self._ranges.values()):
                x, width = low * sheet.width // 1024, (high - low) * sheet.width // 1024 + 1
                sheet.rect(
                    x, sheet.height - 1 - row * 2, width, 1, GREEN if high - low >= _LEAST_TRAVEL else RED
                )
