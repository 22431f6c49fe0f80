"""The loop's end of the line to a `Station`, which runs on another thread or in another process.

A screen must call `look` or `hold` on every tick. So however a screen is left, its yes is withdrawn,
its match is quit and the radio falls silent, with nothing for the screen to remember.
"""

from collections import deque
from collections.abc import Callable, Sequence

from .messages import LinkEvent, Local, Remote, Wish
from .station import Report, Request

_GRACE = 30  # ticks unwatched before the radio falls silent, so that a change of screen keeps the peer
_FREE, _BUSY = Local(), Local(busy=True)


class RadioLine:
    """The radio as screens see it: the newest news of the peer, and a queue of our wishes."""

    def __init__(self) -> None:
        self.remote = Remote()
        self.events: Sequence[LinkEvent] = ()  # this tick's
        self.engaged = False  # our player has said yes, or is playing
        self.asleep = False
        self.closing = False  # the daemon is stopping
        self._local = _BUSY
        self._wishes: deque[Wish] = deque()
        self._reports: deque[tuple[int, Report]] = deque()
        self._answers = 0  # how many times we have said yes or no
        self._unwatched = _GRACE
        self._held = False

    def look(self) -> None:
        """For this tick, the cabinet may be found and invited."""
        self._unwatched = 0

    def hold(self, local: Local = _FREE) -> None:
        """For this tick, our yes or our match stands."""
        self._local, self._held, self._unwatched = local, True, 0

    def wish(self, wish: Wish) -> None:
        self._wishes.append(wish)
        if wish is Wish.YES:
            self.hold()
        if wish is Wish.YES or wish is Wish.NO:
            self._answers += 1
            self.engaged, self.remote, self.events = wish is Wish.YES, Remote(), ()

    def begin_tick(self) -> None:
        self.events = ()
        for _ in range(len(self._reports)):
            answers, report = self._reports.popleft()
            if answers == self._answers:  # an older report could bring back what was just refused
                self.remote, self.events = report.remote, (*self.events, *report.events)

    def end_tick(self, asleep: bool) -> bool:
        """True if the station should hear from us at once."""
        if not self._held:
            if self.engaged:
                self.wish(Wish.NO)
            self._local = _FREE if self._unwatched < _GRACE else _BUSY
        urgent = self.engaged or bool(self._wishes) or asleep != self.asleep
        self._held, self.asleep = False, asleep
        self._unwatched += 1
        return urgent

    def exchange(self, ask: Callable[[Request], Report]) -> None:
        """The one call, with `cut`, that another thread may make."""
        answers = self._answers
        wishes = [self._wishes.popleft() for _ in range(len(self._wishes))]
        self._reports.append((answers, ask(Request(self._local, wishes, self.asleep))))

    def cut(self) -> None:
        """The station is gone, with all that it knew."""
        self.exchange(lambda _: Report(Remote(), [LinkEvent.LINK_LOST]))
