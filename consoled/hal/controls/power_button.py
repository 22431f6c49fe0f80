"""Tells a hand on the power button from a bump, a stuck switch and a loose wire."""

import logging
from collections.abc import Callable
from math import inf

log = logging.getLogger(__name__)
_STUCK = 8.0  # seconds
_BOUNCE = 0.05  # seconds: a contact that is closed for less has not been pressed
_LET_GO = 0.15  # seconds that it must stay open, for a hold to have ended
_MOST_PRESSES, _REST = 3, 5.0  # more presses than this, with no such rest between them, are noise
_NOISY = 30  # and this many are worth a line in the log


class PowerButton:
    """A hold counts only if the contact never opens during it, and only once it ends.

    So a button that is closed at start, or stays closed, does nothing. Nor does mains hum.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self.in_use = False  # only then is there anything to `read`
        self._clock = clock
        self._closed = False
        self._last_edge = self._hold_ended = -inf
        self._hold = 0.0  # the last one's length
        self._presses = 0

    def edge(self, closed: bool, now: float) -> None:
        length, self._last_edge, self._closed = now - self._last_edge, now, closed
        if closed:
            if length >= _REST:
                self._presses = 0
            self.in_use = True
        elif length >= _BOUNCE:
            self._hold = length if self.in_use and self._presses < _MOST_PRESSES else 0.0
            self._hold_ended = now
            self._presses += 1
            if self._presses == _NOISY:
                log.warning(
                    "The power button keeps opening and closing, and is ignored meanwhile. Check its wires."
                )

    def read(self) -> tuple[float, bool]:
        """The seconds for which it has been held, and whether that hold has just ended."""
        steady = self._clock() - self._last_edge
        if not self._closed:
            self.in_use = steady < _LET_GO
            only_bounced_since = self._last_edge - self._hold_ended < _BOUNCE
            return self._hold if only_bounced_since else 0.0, not self.in_use
        if steady < _STUCK:
            return steady if self._presses < _MOST_PRESSES else 0.0, False
        log.warning(
            "The power button was held for %.0f s, and is ignored until it is released. "
            "If nobody is holding it, check the switch.",
            _STUCK,
        )
        self.in_use = False
        return 0.0, False
