"""The controls as a menu sees them: any player's steps, presses and turns."""

from collections.abc import Iterable
from itertools import filterfalse

from consoled.engine import Controls, Pad, seconds

from ..ports import Hardware

_HAND_ON = 0.35  # a push that no worn stick rests at
_FIRST_REPEAT, _REPEAT = seconds(0.435), seconds(0.11)
_KNOB_STEP, _STICK_STEP, _TILT_STEP = 0.015, 0.1, 0.2  # the least changes that mean a hand
_STEERING_STEP = 0.03  # in a match, where a lean of two degrees moves a bat
_AT_REST = seconds(0.2)
_HOLD_FOR_MENU = seconds(0.8)


class Keys:
    def __init__(self, controls: Controls, hardware: Hardware) -> None:
        self.controls = controls
        self._hardware = hardware
        self.dx = self.dy = 0  # one step, repeated while a stick is held
        self.knob: float | None = None  # from 0 to 1, on a tick when it has been turned
        self.fire = self.back = self.pad_lost = False
        self.restart = self.home = False  # reset was tapped; or has been held
        self.typed = ""  # one letter, or a backspace
        self.player = 0  # who pressed fire last
        self.fired: tuple[int, ...] = ()  # the players who pressed fire on this tick
        self.steered: tuple[int, ...] = ()  # and those who pushed a stick, turned a knob or pressed action
        self.idle = 0  # ticks since any control changed
        self.since_fire = seconds(60)
        self._pads_lost = 0
        self._stick = Pad()  # every player's together
        self._reset_held = self._ignore_for = 0
        self._pushed = self._reset_began_here = False
        self._places = [(0.0, 0.0, False)] * len(controls.players)
        self._tilt: tuple[float, float] | None = None

    @property
    def any_button(self) -> bool:
        return self.fire or self.back

    @property
    def fire_held(self) -> bool:
        return any(pad.fire.held for pad in self.controls.players)

    @property
    def hands_on(self) -> bool:
        """Whether a button is down, or a stick is pushed."""
        for pad in self.controls.players:  # a generator would cost a tenth of a light game's tick
            if pad.fire.held or pad.action.held or ((pad.x or pad.y) and _is_pushed(pad)):
                return True
        return False

    @property
    def counting(self) -> bool:
        """Whether a repeat or a hold is being timed, which takes every tick."""
        stick = self._stick
        pushed = stick.left.held or stick.right.held or stick.up.held or stick.down.held
        return pushed or 0 < self._reset_held <= _HOLD_FOR_MENU or self._ignore_for > 1

    @property
    def sideways_only(self) -> bool:
        return self._hardware.inputs.sideways_only

    def lacking_pause_button(self, players: Iterable[int]) -> list[int]:
        return list(filterfalse(self._hardware.inputs.has_pause_button, players))

    def ignore_held(self) -> None:
        """What was pushed for one screen does nothing on the next, until it has been let go."""
        self._ignore_for, self._reset_began_here = _AT_REST * self._pushed, False
        self._stick.reset_directions()

    def update(self, steering: bool, ticks: int = 1) -> None:
        controls, pads_lost = self.controls, self._hardware.inputs.pads_lost
        stick_step, tilt_step = (_STEERING_STEP, _STEERING_STEP) if steering else (_STICK_STEP, _TILT_STEP)
        self.pad_lost, self._pads_lost = pads_lost != self._pads_lost, pads_lost
        self.back = controls.pause.pressed or controls.reset.pressed
        self.fire, self.knob, self.typed = False, None, self._hardware.inputs.typed
        if self._reset_held or self.restart or controls.reset.held:
            self._time_reset()
        self.idle = 0 if self.back or self.typed else self.idle + ticks
        self.since_fire += ticks
        self.fired = self.steered = ()
        x = y = 0.0
        for player, pad in enumerate(controls.players):
            if pad.fire.pressed:
                self.fire, self.player, self.idle, self.since_fire = True, player, 0, 0
                self.fired += (player,)
            if pad.action.pressed:
                self.steered, self.idle = (*self.steered, player), 0
            last_x, last_y, has_knob = self._places[player]
            if not (pad.x or pad.y or last_x or last_y or pad.absolute):
                continue
            turned = pad.absolute and abs(pad.x - last_x) > _KNOB_STEP
            moved = abs(pad.x - last_x) > stick_step or abs(pad.y - last_y) > stick_step
            if turned or moved or (pad.absolute and not has_knob):
                self._places[player], self.idle = (pad.x, pad.y, pad.absolute or has_knob), 0
                if turned and has_knob:  # a knob's first reading is where it stands, not a turn
                    self.knob = min(0.999, (pad.x + 1) / 2)
                if (turned and has_knob) or _is_pushed(pad):
                    self.steered += (player,)
            if not pad.absolute:
                x += pad.x
            y += pad.y
        if (tilt := controls.players[0].tilt) != self._tilt:
            self._notice_tilt(tilt, tilt_step)
        self._step(x, y)

    def pick(self, index: int, count: int, step: int) -> int:
        """The place in a ring of `count` that a knob's turn, or else `step`, moves `index` to."""
        if self.knob is None:
            return (index + step) % count
        # A knob that rests on the line between two places must not flit between them.
        stays = 0 <= index < count and abs(self.knob * count - index - 0.5) < 0.5 + min(
            0.25, _KNOB_STEP * count / 2
        )
        return index if stays else int(self.knob * count)

    def _time_reset(self) -> None:
        reset = self.controls.reset
        self._reset_began_here |= reset.pressed
        self.restart = reset.released and self._reset_began_here and self._reset_held < _HOLD_FOR_MENU
        self._reset_held = self._reset_held + 1 if reset.held else 0
        self.home = self._reset_held == _HOLD_FOR_MENU

    def _notice_tilt(self, tilt: tuple[float, float] | None, least: float) -> None:
        if not (tilt and self._tilt):
            self._tilt = tilt
        elif abs(tilt[0] - self._tilt[0]) + abs(tilt[1] - self._tilt[1]) > least:
            self._tilt, self.idle = tilt, 0

    def _step(self, x: float, y: float) -> None:
        stick, push = self._stick, max(abs(x), abs(y)) if x or y else 0.0
        # A slight push counts only as it is made: a worn stick may rest there.
        self._pushed = push >= _HAND_ON or (push > _STICK_STEP and not self.idle and not self.any_button)
        if self._ignore_for:
            # A slow push passes through small values, so those are waited out.
            self._ignore_for = 1 if push >= _HAND_ON else (self._ignore_for - 1) * (push > _STICK_STEP)
            x = y = 0.0
        self.dx = self.dy = 0
        if not (x or y or stick.x or stick.y):
            return
        # One way at a time: the first that is pushed, until it is let go.
        across = stick.left or stick.right or (abs(x) >= abs(y) and not (stick.up or stick.down))
        stick.x, stick.y = (x, 0.0) if across else (0.0, y)
        stick.update_directions()
        left, right, up, down = (
            way.every(_FIRST_REPEAT, _REPEAT) for way in (stick.left, stick.right, stick.up, stick.down)
        )
        self.dx, self.dy = right - left, down - up


def _is_pushed(pad: Pad) -> bool:
    return max(abs(pad.y), 0 if pad.absolute else abs(pad.x)) >= _HAND_ON
