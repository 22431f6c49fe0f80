"""What a worker prints. It goes to the log, a few lines a second."""

import logging
from collections.abc import Callable
from subprocess import PIPE
from time import monotonic
from typing import IO

log = logging.getLogger(__name__)
LOG = PIPE  # as a worker's `output`; or None for our own standard error, or subprocess.DEVNULL
LINES_A_SECOND, FLOOD = 10, 10_000
_LONGEST_LINE = 500  # a longer one counts as several


def log_prints(pipe: IO[bytes], game: Callable[[], str], clock: Callable[[], float] = monotonic) -> bool:
    """Reads to the end, or returns True at a flood."""
    second = lines = dropped = 0
    while line := pipe.readline(_LONGEST_LINE):
        if (now := int(clock())) != second:
            second, lines = now, 0
        lines += 1
        if lines > FLOOD:
            return True
        if lines > LINES_A_SECOND:
            dropped += 1
            continue
        gap = f" (after {dropped} lines that are not shown)" if dropped else ""
        log.info("%s: %s%s", game(), line.decode(errors="replace").rstrip(), gap, extra={"game": game()})
        dropped = 0
    return False
