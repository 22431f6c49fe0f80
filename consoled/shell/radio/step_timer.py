"""Times the ball's steps for the slave, which is not told how fast the ball starts."""

from collections import deque

from consoled.engine import TICK_RATE, clamp
from consoled.teleball.words import FASTEST, SLOWEST


class StepTimer:
    def __init__(self) -> None:
        self._row = self._ticks = 0
        self._gaps: deque[int] = deque(maxlen=5)

    def forget(self) -> None:
        self._gaps.clear()

    def watch(self, row: int) -> int | None:
        """Call it once a tick. Gives the milliseconds of a step, when it has something new to go on."""
        self._ticks += 1
        if row == self._row:
            return None
        gap, stepped = self._ticks * 1000 // TICK_RATE, abs(row - self._row) == 1
        self._row, self._ticks = row, 0
        if not (stepped and FASTEST / 2 < gap < SLOWEST * 1.2):  # a serve, or a pause
            return None
        self._gaps.append(gap)
        # The median, because a late catch or a lost packet makes a gap too long.
        return int(clamp(sorted(self._gaps)[(len(self._gaps) - 1) // 2], FASTEST, SLOWEST))
