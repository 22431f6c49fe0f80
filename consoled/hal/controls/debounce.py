"""Turns a switch's edges into presses."""

from collections import deque

JAMMED_AFTER = 60.0


class Switch:
    """A press counts at its first edge, and ends once the contact has stayed open for `settle` seconds."""

    def __init__(self, settle: float) -> None:
        self.held = False  # as of the last tick
        self.jammed = False  # by being held too long
        self._level = False
        self._settle = settle
        self._closed = self._down = False
        self._last_edge = self._down_since = 0.0
        # One level is used up each tick, so a tap between two ticks is still seen, and so are two.
        self._levels: deque[bool] = deque(maxlen=6)

    @property
    def busy(self) -> bool:
        return self._down or bool(self._levels)

    @property
    def changing(self) -> bool:
        """Whether a coming tick will find a press or a release."""
        return bool(self._levels) or self._down != self._closed

    def edge(self, closed: bool, now: float) -> None:
        self._release_if_settled(now)
        if closed != self._closed:
            self._closed, self._last_edge = closed, now
            if closed and not self._down:
                self._down, self._down_since = True, now
                self._levels.append(True)

    def ignore_until_released(self) -> None:
        self._closed = self._down = True
        self.held = self._level = False
        self._levels.clear()

    def tick(self, now: float, player_active_at: float) -> None:
        """A switch counts as jammed only while its player does nothing else."""
        self._release_if_settled(now)
        if self._levels:
            self._level = self._levels.popleft()
        self.jammed = self._level and now - max(self._down_since, player_active_at) >= JAMMED_AFTER
        self.held = self._level and not self.jammed

    def _release_if_settled(self, now: float) -> None:
        if self._down and not self._closed and now - self._last_edge >= self._settle:
            self._down = False
            self._levels.append(False)
