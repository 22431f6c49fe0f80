"""Keeps the store's memory and its file in step, on a thread of its own, and never gives up.

A change is made in memory at once, and later made again to whatever the file then holds. So a file that
opens late, or that another process has written, loses nothing and overrules nothing.
"""

import logging
import time
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from pathlib import Path
from threading import Event, Lock, Thread

from . import file, recovery
from .claim import claimed
from .contents import Contents, Rows

log = logging.getLogger(__name__)
Change = Callable[[Contents], object]
COPY_AFTER = 30.0  # seconds from a change to the good copy: a minute leaves room for a second try
_FIRST_RETRY, _SLOWEST_RETRY = 0.05, 5.0
_LONGEST_START, _LONGEST_STOP = 1.0, 5.0
_WRITE = "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE"  # the cabinet is switched off at the wall


class Saver:
    def __init__(self, folder: Path | None) -> None:
        """Without a folder, it lives in memory alone."""
        self._contents = Contents({})
        self.saving = not folder  # False until the file is open, and while the last write has failed
        self._lock = Lock()  # never held while the disk is used
        self._waiting: dict[Hashable, tuple[int, Change]] = {}
        self._asked = self._answered = 0
        self._last_read: Rows | None = None
        self._last_written: tuple[Rows, int] = ({}, 0)  # with how many changes had been asked for
        self._copy_due: float | None = 0.0
        self._wanted, self._tried = Event(), Event()
        self._closing = self._copy_failed = False
        self._thread = folder and Thread(target=self._run, args=(folder,), name="store", daemon=True)
        if self._thread:
            self._thread.start()
            self._tried.wait(_LONGEST_START)

    @property
    def settled(self) -> bool:
        """True once each change so far is on the disk, or has failed to get there."""
        return self._answered >= self._asked

    @property
    def opened(self) -> bool:
        """False until the file has been read once."""
        return not self._thread or self._last_read is not None

    def _change(self, change: Change, of: Hashable = None) -> None:
        """It takes the place of a waiting change `of` the same thing, so few wait however long a disk is full."""
        with self._lock:
            change(self._contents)
            if self._thread:
                self._asked += 1
                self._waiting.pop(of, None)
                self._waiting[of or self._asked] = self._asked, change
                self._wanted.set()

    def close(self) -> None:
        self._closing = True
        self._wanted.set()
        if self._thread:
            self._thread.join(_LONGEST_STOP)

    def _run(self, folder: Path) -> None:
        path, retry = folder / file.FILE_NAME, 0.0
        with ExitStack() as claim:
            while True:
                self._wanted.clear()
                closing, asked = self._closing, self._asked
                try:
                    if self._last_read is None:
                        claim.close()
                        claim.enter_context(claimed(folder))
                    self._save(path)
                    if retry:
                        log.info("Scores and settings are being saved again")
                    retry = 0
                except Exception as error:
                    if not retry:
                        _report(path, error)
                    closing = closing and bool(retry)  # the next try may mend the file
                    retry = min(2 * retry or _FIRST_RETRY, _SLOWEST_RETRY)
                self.saving, self._answered = not retry, asked
                self._tried.set()
                copy_in = None if retry else self._copy_if_due(path, closing)
                if closing:
                    return
                self._wanted.wait(retry or copy_in)

    def _save(self, path: Path) -> None:
        timeout = 2 if self._tried.is_set() else 0.2  # the first picture waits for the first try
        sealed = True
        if not self.saving or self._copy_failed:
            rows, sealed = recovery.read_or_mend(path, self._last_read, timeout)
            self._adopt(rows)
        if self._waiting or not sealed:
            with self._lock:
                asked, changes = self._asked, list(self._waiting.values())
            with file.transaction(path, _WRITE, timeout) as connection:
                contents = Contents(old := file.read(connection).rows)
                for _, change in changes:
                    change(contents)
                self._last_written = file.write(connection, old, contents.rows()), asked
            self._adopt(self._last_written[0])

    def _adopt(self, rows: Rows) -> None:
        contents, (written, asked) = Contents(rows), self._last_written
        done = asked if rows == written else 0  # a commit can fail after it has reached the disk
        with self._lock:
            self._waiting = {of: waiting for of, waiting in self._waiting.items() if waiting[0] > done}
            for _, change in self._waiting.values():
                change(contents)
            self._contents, self._last_read = contents, rows
        if self._copy_due is None:
            self._copy_due = time.monotonic() + COPY_AFTER

    def _copy_if_due(self, path: Path, closing: bool) -> float | None:
        """Returns the seconds until the next one is due."""
        if self._copy_due is not None and (closing or time.monotonic() >= self._copy_due):
            try:
                recovery.refresh_good_copy(path)
                self._copy_due, self._copy_failed = None, False
            except Exception as error:
                if not self._copy_failed:
                    log.warning("The store's good copy cannot be brought up to date: %s.", error)
                    self._wanted.set()  # the cause may be damage to the file itself
                self._copy_due, self._copy_failed = time.monotonic() + COPY_AFTER, True
        return self._copy_due and self._copy_due - time.monotonic()


def _report(path: Path, error: Exception) -> None:
    if isinstance(error, file.NewerReleaseError):
        log.error("%s is from a newer release, so it is left alone and nothing is saved. Upgrade.", path)
    else:
        log.error(
            "Scores and settings cannot be saved in %s: %s. Play goes on, and they are saved as soon as they "
            "can be. Check that the disk has room and is writable.",
            path,
            error,
        )
