"""Gathers what every input device reports into one `Controls` a tick."""

import logging
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from functools import partial
from math import dist, inf
from typing import NamedTuple

from consoled.engine import Controls
from consoled.engine.controls import BUTTONS, PLAYERS

from .admitted import Admitted
from .analog import Analog
from .debounce import JAMMED_AFTER, Switch
from .keyboard import Keyboard, Lineup
from .power_button import PowerButton

log = logging.getLogger(__name__)
BOUNCE = 0.020  # how long a wired contact must stay open to count as released
_STEPS = 512  # axes move in exact steps, so that a replay can store them exactly
_LEAN = 0.1  # in g: a change of tilt that takes a hand
DIRECTIONS = {"up": ("y", -1), "down": ("y", 1), "left": ("x", -1), "right": ("x", 1)}
CABINET_BUTTONS = ("pause", "reset")  # they belong to no player
ROLES = ("x", "y", "knob", *DIRECTIONS, *BUTTONS, *CABINET_BUTTONS)
WIRED = "wired"  # among the pause buttons, the cabinet's own, which serves every player
POWER = "power"  # a role that only a wire can have: no pad, page or game knows of it


class Control(NamedTuple):
    role: str  # one of ROLES, or POWER
    player: int = 0

    def __str__(self) -> str:
        shared = self.role in (*CABINET_BUTTONS, POWER)
        return self.role if shared else f"player {self.player + 1}'s {self.role}"


class Wire(NamedTuple):
    """A control on a GPIO pin or an ADC channel."""

    pin: str
    control: Control
    invert: bool = False


def wired_players(wires: Iterable[Wire]) -> set[int]:
    """Pads and phones take these seats last."""
    return {wire.control.player for wire in wires if wire.control.role == "fire"}


class InputSource:
    """One thing that has controls: a chip, a gamepad, a browser's tab. Its methods work from any thread."""

    def __init__(self, inputs: "Inputs", name: str, settle: float, guest: bool, keyboard: bool) -> None:
        self.name, self.settle, self.guest = name, settle, guest
        self.identity = name  # its entry in `Inputs.pause_buttons`
        self.keyboard = keyboard  # its players 0 and 1 stand for its two halves
        self._inputs = inputs

    def switch(self, control: Control, closed: bool) -> None:
        self._inputs._post(self._inputs._edge, self, control, closed, self._inputs.clock())
        if closed and not self._inputs.press_waiting:
            self._inputs.press_waiting = True
            self._inputs.wake_loop()

    def held_at_start(self, control: Control) -> None:
        self._inputs._post(self._inputs._jam, self, control)

    def axis(self, control: Control, value: float) -> None:
        """A stick's `x` or `y`, or a `knob`, from -1 to 1."""
        self._inputs._post(self._inputs._move, self, control, _stepped(max(-1.0, min(1.0, value))))

    def type(self, letter: str) -> None:
        """A capital, a digit or a backspace."""
        if not self._inputs._shut_out(self) and self._inputs._may_type(self):
            self._inputs._letters.append(letter)
            self._inputs._stir()

    def release(self) -> None:
        """Lets go of everything that it holds."""
        self._inputs._post(self._inputs._release, self, self._inputs.clock())


class _Press(Switch):
    """A switch in use, and the control that it works, which is settled as it is pressed."""

    works: Control
    reported = False  # as jammed


class Inputs:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.controls = Controls(PLAYERS)
        self.analogs: dict[str, Analog] = {}  # for calibration
        self.power_button = PowerButton(clock)
        self.pause_buttons: set[str] = set()  # the identities of the sources that have one
        self.sideways_only = False  # until something, such as a gamepad, is pushed up or down
        self.pads_lost = 0  # a rise pauses the match
        self.press_waiting = False  # since the last `read`
        self.wake_loop: Callable[[], None] = lambda: None
        self.read_every_tick = True  # so that only a press need wake the loop
        self.stirring = False  # the next `read` may find a change that a hand has made
        self.guests_shut_out = False
        self.guest_pressed_last = False
        self.admitted: Admitted | None = None  # None for everyone
        self.fired_at_cabinet: tuple[int, ...] = ()  # on this tick, by no guest, admitted or not
        self.used_at_cabinet = False  # ever
        self.buttons = 1  # that the screen on top tells apart; with one, every button fires
        self.typing = False  # while a screen takes text
        self.typed = ""  # one letter a tick
        self._letters: deque[str] = deque(maxlen=16)
        self._reports: deque[Callable[[], None]] = deque()
        self._switches: dict[tuple[InputSource, Control], _Press] = {}
        self._sticks: dict[tuple[InputSource, Control], float] = {}
        self._knobs: dict[int, float] = {}  # only while no stick has been pushed since
        self._fired_with: dict[int, InputSource] = {}  # by player, the last
        self._lineup: Lineup | None = None
        self._keyboards: defaultdict[str, Keyboard] = defaultdict(Keyboard)  # by name, to outlast a replug
        self._active_at = [-inf] * PLAYERS  # when each player last moved anything
        self._lean = (0.0, 0.0)
        self._unrested: set[int] = set()  # the players whose pads the next merge must visit
        self._held: set[Control] = set()
        self._edges_shown = False  # so that one more merge must clear `pressed` and `released`
        self._settled = True
        self._merged_for: tuple[bool, Admitted | None] = (False, None)

    def source(
        self, name: str, *, bounces: bool = False, guest: bool = False, keyboard: bool = False
    ) -> InputSource:
        """A guest, such as a phone, can play but cannot work the service screens."""
        return InputSource(self, name, BOUNCE if bounces else 0, guest, keyboard)

    def has_pause_button(self, player: int) -> bool:
        """Whether one is within reach: another player's pad or page is not."""
        if WIRED in self.pause_buttons or not (source := self._fired_with.get(player)):
            return bool(self.pause_buttons)
        return source.identity in self.pause_buttons

    def set_lineup(self, lineup: Lineup | None) -> None:
        """Who is in the match, as one object for as long as it lasts; None outside one."""
        if lineup is not self._lineup:
            self._lineup = lineup
            if lineup:
                for keyboard in self._keyboards.values():
                    keyboard.begin(lineup)

    def set_tilt(self, tilt: tuple[float, float] | None) -> None:
        self._reports.append(partial(self._tilt, (_stepped(tilt[0]), _stepped(tilt[1])) if tilt else None))
        if tilt and dist(tilt, self._lean) > _LEAN:  # a sensor is never quite still
            self._stir()

    def read(self, now: float) -> Controls:
        self.press_waiting = self.stirring = False
        self.typed = self._letters.popleft() if self._letters else ""
        if self.typed:
            self.stirring = True
        self.fired_at_cabinet = ()
        changed = bool(self._reports) or self._merged_for != (self.guests_shut_out, self.admitted)
        if changed or not self._settled:
            self._merged_for = self.guests_shut_out, self.admitted
            for _ in range(len(self._reports)):
                self._reports.popleft()()
            before, self._held = self._held, self._held_controls(now)
            if changed or self._held != before or self._edges_shown:
                self._merge(self._held)
            self._edges_shown = self._held != before
            self._settled = not (self._switches or self._edges_shown)
            if self._edges_shown or any(switch.changing for switch in self._switches.values()):
                self.stirring = True
        return self.controls

    def _post(self, change: Callable[..., None], *arguments: object) -> None:
        self._reports.append(partial(change, *arguments))
        self._stir()

    def _stir(self) -> None:
        if not self.stirring:
            self.stirring = True
            if not self.read_every_tick:
                self.wake_loop()

    def _shut_out(self, source: InputSource) -> bool:
        return source.guest and self.guests_shut_out

    def _refused(self, source: InputSource, control: Control) -> bool:
        if self.admitted is None:
            return self._shut_out(source)
        players = self.admitted.on_phones if source.guest else self.admitted.at_cabinet
        shared = control.role in CABINET_BUTTONS and not source.guest
        return self._shut_out(source) or not (players if shared else control.player in players)

    def _may_type(self, source: InputSource) -> bool:
        return self.admitted is None or (not source.guest and bool(self.admitted.at_cabinet))

    def _switch(self, source: InputSource, control: Control) -> _Press:
        if (source, control) not in self._switches:
            switch = self._switches[source, control] = _Press(source.settle)
            switch.works = control
        return self._switches[source, control]

    def _edge(self, source: InputSource, control: Control, closed: bool, now: float) -> None:
        if control.role == POWER:
            self.power_button.edge(closed, now)
            return
        if closed and self._shut_out(source):
            return
        switch = self._switch(source, control)
        switch.edge(closed, now)
        if closed:
            switch.works = self._meaning(source, control)
            self.guest_pressed_last = source.guest
            if switch.works.role == "fire":
                self._fired_with[switch.works.player] = source
            if not source.guest and switch.works.role == "fire":
                self.fired_at_cabinet += (switch.works.player,)
                self.used_at_cabinet = True
        if control.role not in CABINET_BUTTONS:
            self._active_at[switch.works.player] = now

    def _meaning(self, source: InputSource, control: Control) -> Control:
        role, player = control
        if source.keyboard and role not in CABINET_BUTTONS:
            keyboard = self._keyboards[source.name]
            player = (keyboard.fire if role == "fire" else keyboard.player)(player, self._lineup)
        return Control("fire" if role in BUTTONS[self.buttons :] else role, player)

    def _jam(self, source: InputSource, control: Control) -> None:
        if control.role != POWER:  # which counts only a hold whose start it saw
            self._switch(source, control).ignore_until_released()
        _report_jam(source, control, "at start")

    def _tilt(self, tilt: tuple[float, float] | None) -> None:
        for pad in self.controls.players:
            pad.tilt = tilt
        if tilt and dist(tilt, self._lean) > _LEAN:
            self._lean, self._active_at = tilt, [self.clock()] * PLAYERS

    def _move(self, source: InputSource, control: Control, value: float) -> None:
        if value and self._shut_out(source):
            return
        if control.role == "knob":
            if self._refused(source, control):
                return
            before = self._knobs.get(control.player, 0.0)
            self._knobs[control.player] = value
        else:
            before = self._sticks.pop((source, control), 0.0)
            if value:
                self._sticks[source, control] = value
                self.guest_pressed_last = source.guest
        if value != before:
            self._active_at[control.player] = self.clock()

    def _release(self, source: InputSource, now: float) -> None:
        self._sticks = {key: value for key, value in self._sticks.items() if key[0] is not source}
        for (owner, _), switch in self._switches.items():
            if owner is source:
                switch.edge(False, now)

    def _held_controls(self, now: float) -> set[Control]:
        held = set()
        for (source, control), switch in list(self._switches.items()):
            if source.keyboard and control.role in DIRECTIONS:  # its half may have joined since
                switch.works = self._meaning(source, control)
            switch.tick(
                now, -inf if control.role in CABINET_BUTTONS else self._active_at[switch.works.player]
            )
            if switch.held and not self._refused(source, switch.works):
                held.add(switch.works)
            elif switch.jammed and not switch.reported:
                switch.reported = True
                _report_jam(source, control, f"for {JAMMED_AFTER:.0f} s")
            elif not switch.busy:
                del self._switches[source, control]
        return held

    def _merge(self, held: set[Control]) -> None:
        push: dict[tuple[str, int], float] = {}
        for role, player in held:
            if role in DIRECTIONS:
                axis, way = DIRECTIONS[role]
                push[axis, player] = push.get((axis, player), 0.0) + way
        for (source, control), value in self._sticks.items():
            if abs(value) > abs(push.get(control, 0.0)) and not self._refused(source, control):
                push[control] = value
        players, self._unrested = self._unrested, set()
        players.update([player for _, player in (*held, *push)], self._knobs)
        for player in players:
            pad = self.controls.players[player]
            pad.x, pad.y = push.get(("x", player), 0.0), push.get(("y", player), 0.0)
            if pad.y:
                self.sideways_only = False
            if pad.x:
                self._knobs.pop(player, None)
            pad.absolute = player in self._knobs
            pad.x = self._knobs.get(player, pad.x)
            at_rest = not (pad.x or pad.y)
            for name in BUTTONS:
                button, down = getattr(pad, name), (name, player) in held
                if down or button.held or button.released:
                    button.set(down)
                    at_rest = False
            if not at_rest:
                self._unrested.add(player)
        roles = {role for role, _ in held}
        self.controls.pause.set("pause" in roles)
        self.controls.reset.set("reset" in roles)


def _stepped(value: float) -> float:
    return round(value * _STEPS) / _STEPS


def _report_jam(source: InputSource, control: Control, when: str) -> None:
    log.warning(
        "%s (%s) was held %s, and is ignored until it is released. If nobody is holding it, check the switch.",
        str(control).capitalize(),
        source.name,
        when,
        extra={"device": source.name},
    )
