"""Turns a potentiometer's readings, 0 to 1023, into a steady value from -1 to 1."""

from contextlib import suppress
from typing import NamedTuple

_STEP, _FIRST_STEP = 3, 9  # counts that the smoothed reading must move by: in use, and from rest
_TURN = 21  # counts more that only a hand can make, and which are not smoothed at all
_LEAST_TRUST = 1 / 12  # the share of a small change that is taken at once
_DEAD_ZONE = 0.12
_END_ZONE = 0.03  # few pots reach the very ends
_CENTRE_RANGE = 90  # a stick that rests further than this from its calibrated centre is being leaned on
_AT_REST = 2.0  # seconds; no hand is this steady for so long


class Calibration(NamedTuple):
    low: int = 0
    centre: int = 512
    high: int = 1023

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> "Calibration":
        """The default, for a text that is no calibration."""
        with suppress(ValueError):
            low, centre, high = map(int, text.split())
            if 0 <= low < high <= 1023 and low <= centre <= high:
                return cls(low, centre, high)
        return cls()


class Analog:
    """A stick is `sprung`: it finds its own centre, and has a dead zone there. A knob has neither."""

    def __init__(self, sprung: bool, invert: bool = False) -> None:
        self.sprung = sprung
        self.invert = invert
        self.reading: int | None = None
        self.calibrate(Calibration())

    def calibrate(self, calibration: Calibration) -> None:
        self._calibration = calibration
        self._centre = calibration.centre
        self.forget()

    def forget(self) -> None:
        """Takes the next reading as if it were the first."""
        self.reading = None
        self._level = self._steady_since = 0.0
        self._step = _STEP

    def update(self, reading: int, now: float) -> float | None:
        """The new value, or None if it has not changed."""
        change = reading - self._level
        trust = min(1.0, _LEAST_TRUST + (change / (self._step + _TURN)) ** 4)
        self._level += change if self.reading is None else change * trust
        reading = round(self._level)
        if self.reading is None:
            self._recentre(reading)
        elif abs(reading - self.reading) <= self._step:
            if now - self._steady_since < _AT_REST:
                return None
            self._steady_since, self._step = now, _FIRST_STEP
            return 0.0 if self._recentre(self.reading) else None
        self.reading, self._steady_since, self._step = reading, now, _STEP
        value = self._stick(reading) if self.sprung else self._knob(reading)
        return max(-1.0, min(1.0, -value if self.invert else value))

    def _recentre(self, reading: int) -> bool:
        low, centre, high = self._calibration
        near = abs(reading - centre) <= _CENTRE_RANGE and low < reading < high
        if moved := self.sprung and near and reading != self._centre:
            self._centre = reading
        return moved

    def _stick(self, reading: int) -> float:
        low, _, high = self._calibration
        offset = reading - self._centre
        share = abs(offset) / max(1, high - self._centre if offset > 0 else self._centre - low)
        push = max(0.0, share - _DEAD_ZONE) / (1 - _DEAD_ZONE - _END_ZONE)
        return push if offset > 0 else -push

    def _knob(self, reading: int) -> float:
        low, _, high = self._calibration
        return ((reading - low) / (high - low) * 2 - 1) / (1 - _END_ZONE)
