"""Teaching a pad its buttons, one prompt at a time."""

from collections.abc import Iterable

from ..inputs import Control
from .gamepad import Gamepad
from .layouts import AXIS, FIRE, PAUSE, WAYS, Layout, Signal, is_for_two

_TIMEOUT = 20.0  # seconds for each prompt: the screen gives up sooner, but may be swept away
_PRESSED, _RELEASED = 0.7, 0.3
_SECOND_PLAYER = [*(Control(way, 1) for way in WAYS), Control("fire", 1)]


class Lesson:
    """The pupil is whichever pad answers the first prompt."""

    def __init__(self, pads: Iterable[Gamepad], now: float) -> None:
        self.pupil: Gamepad | None = None
        self.layout: Layout = {}
        self.expires_at = now + _TIMEOUT
        self._steps = [*(Control(way) for way in WAYS), FIRE, PAUSE]
        self._held: Signal | None = None
        # A trigger rests at one end of its axis, and letting it go is no press.
        self._resting = {
            (pad, signal)
            for pad in pads
            for signal, level in pad.levels.copy().items()
            if signal.kind == AXIS and level > _PRESSED
        }

    @property
    def finished(self) -> bool:
        return not self._steps

    @property
    def prompt(self) -> str:
        for step in self._steps[:1]:
            skip = ", or fire to skip" if _is_optional(step) else ""
            return f"{'P2 ' * step.player}{step.role}{skip}"
        return ""

    def hear(self, pad: Gamepad, signal: Signal, level: float, now: float) -> None:
        if self.pupil not in (None, pad) or (pad, signal) in self._resting or self.finished:
            return
        if self._held:  # some pads move two axes at once, which must not answer two prompts
            if signal == self._held and level < _RELEASED:
                self._held = None
        elif level > _PRESSED:
            if not self.pupil and is_for_two(pad.standard):
                self._steps += _SECOND_PLAYER
            self.pupil, step = pad, self._steps[0]
            if signal not in self.layout:
                self.layout[signal] = step
                self._steps = self._steps[1:]
            elif self.layout[signal] == FIRE and _is_optional(step):
                self._steps = [] if step.player else self._steps[1:]
            else:
                return
            self._held, self.expires_at = signal, now + _TIMEOUT


def _is_optional(step: Control) -> bool:
    return step in (PAUSE, _SECOND_PLAYER[0])
