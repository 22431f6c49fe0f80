"""How often a page may be sent a picture."""

from math import ceil
from typing import NamedTuple

_SAVED_UP = 0.1  # seconds of unused bytes that may be spent later


class Allowance(NamedTuple):
    """For each second."""

    pictures: int
    size: int  # bytes


# Four players and twelve watchers come to 6.1 Mbit/s at most, whatever a game draws.
PLAYER, WATCHER, OWNER = Allowance(60, 115_000), Allowance(15, 25_000), Allowance(1000, 16_000_000)


class Pace:
    def __init__(self) -> None:
        self._paid_until = 0.0

    def rest(self, now: float, size: int, allowance: Allowance) -> float:
        """The seconds to wait after sending `size` bytes. Pages wake on one beat, and so share a picture."""
        self._paid_until = max(self._paid_until, now - _SAVED_UP) + size / allowance.size
        return ceil(max(now, self._paid_until) * allowance.pictures) / allowance.pictures - now
