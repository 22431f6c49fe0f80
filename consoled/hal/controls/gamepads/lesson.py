"""Teaching a pad its buttons, one prompt at a time."""

from collections.abc import Iterable

from consoled.engine.controls import BUTTONS

from ..inputs import DIRECTIONS, Control
from .gamepad import Gamepad
from .layouts import AXIS, PAUSE, PadLayout, Signal, player_count

_TIMEOUT = 20.0  # seconds for each prompt: the screen gives up sooner, but may be swept away
_PRESSED, _RELEASED = 0.7, 0.3
_ROLES = (*DIRECTIONS, *BUTTONS)
_CHECKS = (Control("up"), Control("fire"))


class Lesson:
    """The pupil is the pad that was offered it, or else whichever answers the first prompt.

    Anyone may take up an offer, so that lesson ends by asking for two controls again. A wrong answer leaves
    the layout empty: mashing must not scramble a cabinet's only controls.
    """

    def __init__(self, pads: Iterable[Gamepad], now: float, offered_to: Gamepad | None = None) -> None:
        self.pupil, self.offered = offered_to, offered_to is not None
        self.layout: PadLayout = {}
        self.expires_at = now + _TIMEOUT
        self._steps = [*map(Control, _ROLES), PAUSE]
        self._checks = list(_CHECKS) if offered_to else []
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
        return not (self._steps or self._checks)

    @property
    def prompt(self) -> str:
        for step in self._steps[:1]:
            skip = ", or fire to skip" if _is_optional(step) else ""
            who = f"P{step.player + 1} " if step.player else ""
            return f"{who}{step.role}{skip}"
        return "".join(f"{check.role}, once more" for check in self._checks[:1])

    def hear(self, pad: Gamepad, signal: Signal, level: float, now: float) -> None:
        if self.pupil not in (None, pad) or (pad, signal) in self._resting or self.finished:
            return
        if self._held:  # some pads move two axes at once, which must not answer two prompts
            if signal == self._held and level < _RELEASED:
                self._held = None
        elif level > _PRESSED and not self._steps:
            if self.layout.get(signal) != self._checks[0]:
                self.layout, self._checks = {}, []
            self._checks = self._checks[1:]
            self._held, self.expires_at = signal, now + _TIMEOUT
        elif level > _PRESSED:
            if not self.layout:
                others = range(1, player_count(pad.standard))
                self._steps += [Control(role, player) for player in others for role in _ROLES]
            self.pupil, step = pad, self._steps[0]
            if signal not in self.layout:
                self.layout[signal] = step
                self._steps = self._steps[1:]
            elif self.layout[signal].role == "fire" and _is_optional(step):
                self._steps = [] if _begins_a_player(step) else self._steps[1:]
            else:
                return
            self._held, self.expires_at = signal, now + _TIMEOUT


def _is_optional(step: Control) -> bool:
    return step == PAUSE or step.role in BUTTONS[1:] or _begins_a_player(step)


def _begins_a_player(step: Control) -> bool:
    """Skipping it leaves out that player, and all after."""
    return step.player > 0 and step.role == _ROLES[0]
