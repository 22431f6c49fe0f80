"""Who is using a store. Any number may play on it, but a restore needs it alone."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

try:
    from fcntl import LOCK_EX, LOCK_NB, LOCK_SH, flock
except ImportError:  # Windows, where a folder cannot be locked
    flock = None  # type: ignore[assignment]


@contextmanager
def claimed(folder: Path, alone: bool = False) -> Iterator[None]:
    """Raises BlockingIOError if it cannot be had. The kernel frees it however the process ends."""
    folder.mkdir(parents=True, exist_ok=True)
    if flock is None:
        yield
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        flock(descriptor, (LOCK_EX if alone else LOCK_SH) | LOCK_NB)
        yield
    finally:
        os.close(descriptor)
