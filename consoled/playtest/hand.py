"""A hand that does what a computer player asks, as well as a person could."""

from random import Random
from typing import NamedTuple

from consoled.engine import Pad

_PUSHED = 0.38  # of a stick's travel; it parts a circle into eight equal ways


class Dexterity(NamedTuple):
    lag: float  # the mean ticks by which a press or a release is late
    tap: int  # the fewest ticks between two changes of one switch
    shake: float  # how far a knob typically lands from its aim, where 2 is its whole travel


class Finger:
    """It works a button, or one axis of a stick. It takes one order at a time, so that late orders never pile up."""

    __slots__ = ("_changed", "_dexterity", "_due", "_order", "_random", "value")

    def __init__(self, dexterity: Dexterity, random: Random) -> None:
        self._dexterity, self._random = dexterity, random
        self.value = self._order = 0.0
        self._due = self._changed = -dexterity.tap

    def follow(self, wanted: float, tick: int) -> float:
        if self._order == self.value:
            if wanted == self.value:
                return wanted
            lag = round(self._random.gammavariate(2, self._dexterity.lag / 2))
            self._order, self._due = wanted, max(tick + lag, self._changed + self._dexterity.tap)
        if tick >= self._due:
            self.value, self._changed = self._order, tick
        return self.value


class Hand:
    """It holds a stick of four switches, or a knob if the computer player does."""

    def __init__(self, pad: Pad, dexterity: Dexterity, random: Random) -> None:
        self._pad, self._dexterity, self._random = pad, dexterity, random
        self._x, self._y, self._knob, self._fire, self._action = (Finger(dexterity, random) for _ in range(5))
        self._owed = 0.0
        self._slip = 0.0

    def aim_afresh(self) -> None:
        self._slip = self._random.gauss(0, self._dexterity.shake)

    def follow(self, wanted: Pad, tick: int) -> None:
        pad, x, y = self._pad, wanted.x, wanted.y
        pad.absolute, pad.tilt = wanted.absolute, wanted.tilt
        if wanted.absolute:
            pad.x = self._knob.follow(max(-1.0, min(1.0, x + self._slip)), tick)
        else:
            x, y = self._feather(x, y)
            pad.x = self._x.follow(1.0 if x > _PUSHED else -1.0 if x < -_PUSHED else 0.0, tick)
        pad.y = self._y.follow(1.0 if y > _PUSHED else -1.0 if y < -_PUSHED else 0.0, tick)
        pad.fire.set(bool(self._fire.follow(wanted.fire.held, tick)))
        pad.action.set(bool(self._action.follow(wanted.action.held, tick)))

    def _feather(self, x: float, y: float) -> tuple[float, float]:
        """A push too gentle to close a switch adds up, until it is worth a tap."""
        push = max(abs(x), abs(y))
        if not 0 < push <= _PUSHED:
            self._owed = 0.0
            return x, y
        self._owed += push
        if self._owed < self._dexterity.tap:
            return x, y
        self._owed = 0.0
        return x / push, y / push
