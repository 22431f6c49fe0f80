"""One open input node: its events, as a player's controls."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..inputs import CABINET_BUTTONS, DIRECTIONS, Control, Inputs
from .layouts import AXIS, KEY, KEYBOARD, LETTERS, PadLayout, Signal, is_certain, standard_layout

if TYPE_CHECKING:
    from evdev import InputDevice

_OVERFLOW = (0, 3)  # EV_SYN, SYN_DROPPED: the kernel's queue was full
_BLUETOOTH = 5
_DEAD_ZONE, _END_ZONE = 0.2, 0.05
_PRESSED = 0.5


class Gamepad:
    def __init__(self, node: "InputDevice[str]", inputs: Inputs) -> None:
        self.node, self._inputs = node, inputs
        self.title = " ".join(node.name.split()) or "A gamepad"
        self.model = f"{node.info.vendor & 0xFFFF:04x}:{node.info.product & 0xFFFF:04x}"
        # Cheap USB pads all have one serial number, so only the socket tells two apart.
        self.place = node.uniq if node.info.bustype == _BLUETOOTH and node.uniq else node.phys
        self.identity = f"{self.model} {self.place}"
        codes = node.capabilities(absinfo=False)
        self._keys = codes.get(KEY, [])
        self._axes = {code: node.absinfo(code) for code in codes.get(AXIS, [])}
        self.standard = standard_layout(self.model, self._keys, self._axes)
        self.layout: PadLayout = {}  # with the players that it sits as
        # Until a pad's first report the kernel has its axes at 0, so these are not played as a push.
        self.levels = {
            signal: level
            for code, axis in self._axes.items()
            for signal, level in self._halves(code, axis.value)
        }
        self._source = inputs.source(self.title)
        self._closed: dict[Signal, Control] = {}
        self.guessed = False  # it is untaught, and its codes do not say which button is which
        self._pause_is_named = False

    def fileno(self) -> int:
        return self.node.fd

    @property
    def buttons_down(self) -> set[int]:
        """Whatever they do. Any thread may ask."""
        return {signal.code for signal, level in self.levels.copy().items() if level and signal.kind == KEY}

    def changes(self) -> Iterator[tuple[Signal, float]]:
        """Each signal that has moved, and its level from 0 to 1. Raises OSError once the pad has gone."""
        for kind, code, value in self._events():
            halves = self._halves(code, value) if kind == AXIS else [(Signal(KEY, code), float(value > 0))]
            for signal, level in halves:
                if level != self.levels.get(signal, 0.0):
                    self.levels[signal] = level
                    yield signal, level

    def play(self, signal: Signal, level: float) -> None:
        if (
            self._inputs.typing
            and level
            and self._source.keyboard
            and signal.kind == KEY
            and signal.code in LETTERS
        ):
            self._source.type(LETTERS[signal.code])
            return
        if not (control := self.layout.get(signal)):
            return
        if control.role in DIRECTIONS and signal.kind == AXIS and self._is_analog(signal.code):
            role, way = DIRECTIONS[control.role]
            self._source.axis(Control(role, control.player), way * level)
        elif level > _PRESSED:
            self._closed[signal] = control
            self._source.switch(control, True)
        elif (held := self._closed.pop(signal, None)) and held not in self._closed.values():
            self._source.switch(held, False)
        # Holding fire goes on pausing until it is certain that this pad has a better way.
        if level > _PRESSED and (control.role == "pause" or self._pause_is_named):
            self._inputs.pause_buttons.add(self.identity)

    def sit(self, layout: PadLayout, seat: int) -> None:
        seated = {
            signal: control
            if control.role in CABINET_BUTTONS
            else Control(control.role, control.player + seat)
            for signal, control in layout.items()
        }
        if seated != self.layout:
            self.layout = seated
            self._source.identity, self._source.keyboard = self.identity, layout == KEYBOARD
            untaught, certain = layout == self.standard, is_certain(self._keys, self._axes)
            self._pause_is_named, self.guessed = untaught and certain, untaught and not certain
            self._inputs.pause_buttons.discard(self.identity)
            self.let_go()

    def let_go(self) -> None:
        self._closed = {}
        self._source.release()

    def close(self) -> None:
        self.let_go()
        self._inputs.pause_buttons.discard(self.identity)
        self.node.close()

    def _events(self) -> Iterator[tuple[int, int, int]]:
        try:
            events = [(event.type, event.code, event.value) for event in self.node.read()]
        except BlockingIOError:
            return
        for kind, code, value in events:
            if kind == KEY or (kind == AXIS and code in self._axes):
                yield kind, code, value
            elif (kind, code) == _OVERFLOW:  # a release may have been lost
                down = set(self.node.active_keys())
                yield from ((KEY, key, key in down) for key in self._keys)
                yield from ((AXIS, axis, self.node.absinfo(axis).value) for axis in self._axes)
                return

    def _halves(self, code: int, value: int) -> list[tuple[Signal, float]]:
        """The half that is let go comes first, so that a flick across the centre ends on the other."""
        axis = self._axes[code]
        push = (2 * value - axis.min - axis.max) / max(1, axis.max - axis.min)
        level = min(1.0, max(0.0, abs(push) - _DEAD_ZONE) / (1 - _DEAD_ZONE - _END_ZONE))
        sign = 1 if push > 0 else -1
        return [(Signal(AXIS, code, -sign), 0.0), (Signal(AXIS, code, sign), level)]

    def _is_analog(self, code: int) -> bool:
        return bool(self._axes[code].max - self._axes[code].min > 2)
