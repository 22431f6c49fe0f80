"""Inside a worker: the limits on a game, and the thread that sees it stick or leave threads."""

import faulthandler
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from traceback import walk_stack
from types import FrameType
from typing import NoReturn

from consoled.engine.mistakes import AuthorError

from .fault import Fault, fault_of
from .guarded import running

MOST_MEMORY, MOST_FILES = 256 * 2**20, 128
_LOOK_EVERY = 0.2
_LOOKS_AT_A_THREAD = 6


def limit_resources(on: bool) -> None:
    """Past a limit, the game's own line raises. They are lifted to leave room for the report."""
    with suppress(ImportError, ValueError, OSError):  # where the system offers them
        import resource

        for kind, most in ((resource.RLIMIT_NOFILE, MOST_FILES), (resource.RLIMIT_DATA, MOST_MEMORY)):
            ceiling = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if on else ceiling, ceiling))


class Watchdog(threading.Thread):
    def __init__(self, replies: int, give_up: Callable[[Fault], NoReturn]) -> None:
        """If Python itself crashes or freezes, its stacks are written to `replies`."""
        super().__init__(name="watchdog", daemon=True)
        self._replies, self._give_up = replies, give_up
        self._seconds = 0.0
        faulthandler.enable(replies)

    def allow(self, seconds: float) -> None:
        """How long a game may keep the GIL, which stops this thread too."""
        if seconds != self._seconds:
            self._seconds = seconds
            self._arm()

    def run(self) -> None:
        main, looks = threading.main_thread().ident or 0, 0
        while True:
            time.sleep(_LOOK_EVERY)
            self._arm()
            frames = sys._current_frames()
            if time.monotonic() > running.deadline:
                self._stop(frames[main], "it ran on without returning. Look for an endless loop or a wait.")
            strays = [frame for thread, frame in frames.items() if thread not in (main, self.ident)]
            looks = looks + 1 if strays else 0
            if looks == _LOOKS_AT_A_THREAD:
                self._stop(strays[0], "it left a thread running. Do a little of that work in each update.")
            del frames, strays  # or they would keep a match's memory

    def _arm(self) -> None:
        with suppress(RuntimeError):  # its timer is a thread, for which a leak may have left no room
            faulthandler.dump_traceback_later(
                self._seconds + 1.5 * _LOOK_EVERY, file=self._replies, exit=True
            )

    def _stop(self, frame: FrameType, why: str) -> NoReturn:
        limit_resources(False)
        self._give_up(fault_of(AuthorError(why), running.tick, [*walk_stack(frame)][::-1]))
