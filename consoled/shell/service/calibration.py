"""Measures how far each stick and knob really travels, and where each stick rests."""

from consoled.engine import GREEN, RED, seconds
from consoled.store import Store

from ..ports import Hardware
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.notice import SavedNotice, draw_message
from ..ui.screen import Screen

_LEAST_TRAVEL = 300  # counts; a control that moved less was not tried, and keeps its calibration


class Calibrate(Screen):
    def __init__(self, hardware: Hardware, store: Store) -> None:
        self._hardware, self._store = hardware, store
        self._ranges: dict[str, tuple[int, int]] = {}
        self._resting = False

    def update(self, keys: Keys) -> None:
        readings = self._hardware.analog_readings()
        for pin, reading in readings.items():
            low, high = self._ranges.get(pin, (reading, reading))
            self._ranges[pin] = (min(low, reading), max(high, reading))
        if keys.back:
            self.close()
        elif keys.fire and not self._resting:
            self._resting, self.age = True, 0
        elif keys.fire and self.age > seconds(0.5):
            tried = {pin: ends for pin, ends in self._ranges.items() if ends[1] - ends[0] >= _LEAST_TRAVEL}
            for pin, (low, high) in tried.items():
                middle = (low + high) // 2
                rest = readings.get(pin, middle)
                self._hardware.calibrate(
                    pin, low, rest if abs(rest - middle) < (high - low) / 4 else middle, high
                )
            self.stack.swap(
                SavedNotice(self._store, f"Calibrated: {' '.join(tried) or 'none, as none moved'}")
            )

    def draw(self, area: DrawingArea) -> None:
        if self._resting:
            draw_message(area, "Step 2", "Let go of the sticks, then fire.", self.age)
            return
        draw_message(area, "Step 1", "Move all to their ends, then fire.", self.age)
        if area.height >= 48:
            for row, (low, high) in enumerate(self._ranges.values()):
                x, width = low * area.width // 1024, (high - low) * area.width // 1024 + 1
                area.rect(
                    x, area.height - 1 - row * 2, width, 1, GREEN if high - low >= _LEAST_TRAVEL else RED
                )
