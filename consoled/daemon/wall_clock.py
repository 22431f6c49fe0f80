"""The time of day, if it is right. Most Pis have no clock, and start at the time they were switched off."""

import ctypes
import sys
import time
from datetime import datetime
from functools import cache
from pathlib import Path

from consoled.config.board import Board

_Timex = ctypes.c_long * 64
_CHIPS = Path("/sys/class/rtc")
_UNKNOWN = 16_000_000  # microseconds: the kernel's error for a clock that nothing has set
_AGREEMENT = 300  # seconds


def local_time() -> datetime | None:
    if sys.platform == "linux":
        if _is_a_pi() and not (_synchronised() or any(map(_agrees, _CHIPS.glob("*/since_epoch")))):
            return None
        time.tzset()  # the owner may have chosen another zone since the start
    return datetime.now()


@cache
def _is_a_pi() -> bool:
    """Or a board like it. A PC keeps its time, even where a container hides its clock chip and time service."""
    return Board.detect() != Board()


def _synchronised() -> bool:
    """Any time service tells the kernel its error. Offline, the greatest grows, but the estimate stays."""
    timex = _Timex()  # all zeros asks, and changes nothing
    greatest, estimate = 3, 4
    return bool(_libc().adjtimex(timex) >= 0 and min(timex[greatest], timex[estimate]) < _UNKNOWN)


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None)


@cache  # the read waits for the chip's bus
def _agrees(chip: Path) -> bool:
    """A chip without a battery, as in most Pi 5s, starts in 1970, while the system goes on from its last time."""
    try:
        return abs(int(chip.read_text()) - time.time()) < _AGREEMENT
    except OSError:  # it knows that it has stopped
        return False
