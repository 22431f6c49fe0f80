"""The radio's end of the line: a link at work on a radio, at the pace that the cabinet needs."""

from random import Random
from typing import NamedTuple

from .link import Link
from .messages import LinkEvent, Local, Remote, Status, Wish
from .radio import Radio, step
from .states import PAIRED, State

_IDLE = PAIRED | {State.CALLING, State.LISTENING, State.BUSY}  # silence here leaves no peer stuck
LONGEST_FAREWELL = 7.0  # a handheld takes over 4 s to see off, and longer if its player presses a button
_DOZING_INTERVAL = 0.5  # often enough to keep a pair alive, and to hear an invitation


class Request(NamedTuple):
    local: Local
    wishes: list[Wish]
    asleep: bool


class Report(NamedTuple):
    remote: Remote
    events: list[LinkEvent]


class Station:
    def __init__(self, radio: Radio, now: float, random: Random | None = None) -> None:
        self.link = Link(now, random)
        self._radio = radio
        self._asleep = False
        self._served = now
        self.link.tell(Local(busy=True))

    @property
    def due(self) -> float:
        """When to call `serve`."""
        link = self.link
        if self._asleep and link.state in _IDLE and link.remote.status is not Status.INVITED:
            return self._served + _DOZING_INTERVAL
        return link.due

    def serve(self, now: float) -> None:
        self._served = now
        step(self.link, self._radio, now)

    def answer(self, request: Request) -> Report:
        link, self._asleep = self.link, request.asleep
        link.tell(request.local)
        for wish in request.wishes:
            link.wish(wish)
        return Report(link.remote, link.take_events())

    def leave(self) -> None:
        """Begins to see off the peer, if there is one. Go on serving until `gone`."""
        self.answer(Request(Local(busy=True), [Wish.NO], asleep=False))

    @property
    def gone(self) -> bool:
        return self.link.state in _IDLE
