"""Notices pads coming and going. Its thread opens and closes them, which is slow, and the loop reads them."""

import errno
import logging
import sys
from select import select
from threading import Lock

from ...device import Device, DeviceContext
from ..inputs import wired_players
from .gamepad import Gamepad
from .mapper import Mapper
from .nodes import listing, playable_nodes
from .roster import Roster

log = logging.getLogger(__name__)
_LOOK_EVERY, _LOOK_EVERY_AT_REST = 0.5, 2.0
_QUIET_TRIES = 4  # a new node belongs to root until udev has seen to it
_MISSED_FOR = 600.0  # seconds for which the menu marks a lost pad; its owner may have taken it home
_FIXES = {
    errno.EACCES: "Add the console's user to the group `input`, or run `consoled doctor`.",
    errno.EBUSY: "Another program has taken it: stop that.",
}


class Hub(Device):
    advice = "Run `consoled doctor`."

    def __init__(self, name: str, context: DeviceContext) -> None:
        super().__init__(name)
        self._inputs = context.inputs
        self._pads: dict[str, Gamepad] = {}  # by node
        self.offers = self.gamepads = Mapper(self._pads, context.memory, context.inputs.clock)
        self._roster = Roster(context.memory, wired_players(context.wires))
        self._in_use = Lock()  # the pads and their seats; never held through a wait
        self._gone: list[Gamepad] = []  # still to be closed
        self._listing: set[str] | None = None
        self._failures: dict[str, int] = {}  # for each node that would not open
        self._lost: set[str] = set()
        self._missed: dict[str, tuple[str, float]] = {}  # by seats: what was logged, and when

    def open(self) -> None:
        self._listing = None

    def work(self) -> None:
        now = self._inputs.clock()
        self._look(now)
        recent = (news for news, lost_at in list(self._missed.values()) if now - lost_at < _MISSED_FOR)
        self.missing = next(recent, "")
        self.interval = _LOOK_EVERY_AT_REST if self.resting else _LOOK_EVERY

    def close(self) -> None:
        with self._in_use:
            self._gone += self._pads.values()
            self._pads.clear()
            self._watch()
        self._close_the_gone()

    def read(self, descriptor: int) -> None:
        with self._in_use:
            for pad in [pad for pad in self._pads.values() if pad.fileno() == descriptor]:
                self._listen(pad)

    def _watch(self) -> None:
        self.descriptors = [pad.fileno() for pad in self._pads.values()]
        self._inputs.wake_loop()

    def _close_the_gone(self) -> None:
        while self._gone:
            self._gone.pop().close()

    def _look(self, now: float) -> None:
        if (lesson := self.gamepads.lesson) and now > lesson.expires_at:
            self.gamepads.stop_mapping()
        if self._roster.outdated:
            with self._in_use:
                self._roster.arrange(self._pads.values())
        if (names := listing()) == self._listing and not self._failures:
            return
        self._listing = names
        for descriptor in select(self.descriptors, (), (), 0)[0]:
            self.read(descriptor)  # one that has gone must give up its name before it can return under it
        self._close_the_gone()
        nodes = [node for node in playable_nodes(names) if node not in self._pads]
        self._failures = {node: count for node, count in self._failures.items() if node in nodes}
        if arrivals := list(filter(None, map(self._take, nodes))):
            with self._in_use:
                for pad in arrivals:
                    while any(other.identity == pad.identity for other in self._pads.values()):
                        pad.identity += "+"  # one encoder can have a node for each player
                    self._pads[str(pad.node.path)] = pad
                self._roster.arrange(self._pads.values())
                self._watch()
            for pad in arrivals:
                self._welcome(pad)

    def _take(self, path: str) -> Gamepad | None:
        # Where its asyncio part cannot be imported, evdev does without. That saves 6 MiB.
        sys.modules.setdefault("evdev.eventio_async", None)  # type: ignore[arg-type]
        from evdev import InputDevice

        try:
            node = InputDevice(path)
            node.grab()  # or what is pressed would also be typed at the login prompt
            pad = Gamepad(node, self._inputs)
        except (OSError, UnicodeDecodeError) as error:  # evdev cannot take a name that is not UTF-8
            self._failures[path] = self._failures.get(path, 0) + 1
            if self._failures[path] == _QUIET_TRIES:
                fix = _FIXES.get(getattr(error, "errno", 0), "Plug it in again, or try another.")
                self._say(logging.ERROR, f"The gamepad at {path} cannot be used: {error}. {fix}")
            return None
        self._failures.pop(path, None)
        return pad

    def _listen(self, pad: Gamepad) -> None:
        try:
            for signal, level in pad.changes():
                if lesson := self.gamepads.lesson:
                    lesson.hear(pad, signal, level, self._inputs.clock())
                    if lesson.finished:
                        self.gamepads.finish(lesson, self._roster)
                else:
                    pad.play(signal, level)
        except OSError:
            self._gone.append(self._pads.pop(str(pad.node.path)))
            self._watch()
            pad.let_go()
            self._listing = None
            self._lost.add(pad.identity)
            self._inputs.pads_lost += 1
            message = (
                f"{pad.title} ({_seats(pad)}) has gone: it is unplugged, asleep or flat. Connect it again."
            )
            self._missed[_seats(pad)] = message, self._inputs.clock()
            self._say(logging.WARNING, message)
            self.wake()

    def _welcome(self, pad: Gamepad) -> None:
        news = "is back" if pad.identity in self._lost else "is connected"
        self._lost.discard(pad.identity)
        self._missed.pop(_seats(pad), None)
        self._say(logging.INFO, f"{pad.title} {news}, as {_seats(pad)}")

    def _say(self, level: int, message: str) -> None:
        log.log(level, "%s", message, extra={"device": self.name})


def _seats(pad: Gamepad) -> str:
    players = sorted({control.player + 1 for control in pad.layout.values() if control.role == "fire"})
    return " and ".join(f"player {player}" for player in players)
