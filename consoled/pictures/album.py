"""Keeps the owner's next picture ready, on a thread of its own, as files are added, changed and removed."""

import logging
import os
import time
from collections import deque
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from consoled.engine.picture import Picture, PictureSource
from consoled.files import stamp_of

from .decoder import Decoder
from .limits import CACHE_MEMORY, PictureError
from .listing import ENDINGS, list_pictures

log = logging.getLogger(__name__)

_LOOK_EVERY = 3.0  # seconds
_MOST_CPU = 0.003  # a share, for which a large folder is looked at less often
_RETRY_AFTER = 3600  # seconds: the fault may have been the disk's, or a want of memory
_LINES_A_LOOK = 3  # the journal drops a flood, and all that follows it

Stamp = tuple[int, ...]


class _Decoded(NamedTuple):
    file: str
    stamp: Stamp
    picture: Picture


class _Failure(NamedTuple):
    stamp: Stamp
    cause: str
    when: float


class Album(PictureSource):
    """Nothing is decoded until a picture is asked for."""

    def __init__(self, folder: Path, look_every: float = _LOOK_EVERY) -> None:
        self.has_pictures = False  # there is a file that is not known to be bad
        self._folder, self._look_every = folder, look_every
        self._size: tuple[int, int] | None = None
        self._ready: deque[_Decoded] = deque(maxlen=1)
        self._ready_at = 0.0
        self._files: list[str] = []
        self._folder_faults: list[str] = []
        self._round: deque[str] = deque()  # the files whose turn is still to come
        self._cache: dict[str, _Decoded] = {}
        self._cached_weight = 0
        self._failures: dict[str, _Failure] = {}
        self._unlogged: dict[str, _Failure] = {}
        self._decoder, self._wake, self._closed = Decoder(), Event(), False
        self._thread = Thread(target=self._run, name="pictures", daemon=True)
        self._thread.start()

    def next_picture(self, size: tuple[int, int]) -> Picture | None:
        picture = None
        with suppress(IndexError):
            picture = self._ready.pop().picture
        if picture or size != self._size:
            self._size = size
            self._wake.set()
        return picture if picture and picture.size == size else None

    def close(self) -> None:
        self._closed = True
        self._decoder.close()
        self._wake.set()
        self._thread.join(1)

    def _run(self) -> None:
        next_look = 0.0
        while not self._closed:
            if time.monotonic() >= next_look:
                began = time.thread_time()
                self._look()
                next_look = time.monotonic() + max(self._look_every, (time.thread_time() - began) / _MOST_CPU)
            if self._size and self.has_pictures and not self._ready:
                self._prepare_next(self._size)
            else:
                self._wake.wait(next_look - time.monotonic())
                self._wake.clear()

    def _look(self) -> None:
        files, faults = list_pictures(self._folder)
        for fault in [fault for fault in faults if fault not in self._folder_faults][:_LINES_A_LOOK]:
            log.warning("[console] pictures: %s", fault)
        self._folder_faults = faults
        if files != self._files:
            self._take_stock(files)
        for file, failure in [*self._failures.items()]:
            if _stamp(file) != failure.stamp:  # mended, gone, or still being copied
                del self._failures[file]
                self._unlogged.pop(file, None)
        self._log_failures()
        for ready in [*self._ready]:
            if _stamp(ready.file) != ready.stamp:
                self._ready.clear()
        self.has_pictures = not all(map(self._is_bad, files))

    def _take_stock(self, files: list[str]) -> None:
        """New files go first, as their owner is watching for them."""
        known, present = set(self._files), set(files)
        new = [file for file in files if file not in known]
        # One that has only just been decoded keeps its turn, or a long copy would let none be shown.
        if new and time.monotonic() - self._ready_at >= self._look_every:
            with suppress(IndexError):
                self._round.appendleft(self._ready.pop().file)
        self._round = deque(new + [file for file in self._round if file in present])
        self._files = files
        for file in known - present:
            self._uncache(file)

    def _log_failures(self) -> None:
        """Only a file that has stood unchanged for a look is blamed."""
        for file, failure in [*islice(self._unlogged.items(), _LINES_A_LOOK)]:
            if time.monotonic() - failure.when >= self._look_every:
                log.warning("The picture %s is skipped: %s", file, failure.cause)
                del self._unlogged[file]

    def _is_bad(self, file: str) -> bool:
        failure = self._failures.get(file)
        return failure is not None and time.monotonic() < failure.when + _RETRY_AFTER

    def _prepare_next(self, size: tuple[int, int]) -> None:
        if not self._round:
            self._round.extend(file for file in self._files if not self._is_bad(file))
            self.has_pictures = bool(self._round)
        elif not self._is_bad(file := self._round.popleft()):
            stamp = _stamp(file)
            try:
                self._ready.append(self._decoded(file, stamp, size))
                self._ready_at = time.monotonic()
            except PictureError as error:
                failure = _Failure(stamp, str(error), time.monotonic())
                if file not in self._failures:
                    self._unlogged[file] = failure
                self._failures[file] = failure

    def _decoded(self, file: str, stamp: Stamp, size: tuple[int, int]) -> _Decoded:
        if (cached := self._cache.get(file)) and (cached.stamp, cached.picture.size) == (stamp, size):
            return cached
        self._uncache(file)
        if not os.path.isfile(file):
            raise PictureError(
                "it is no ordinary file, or is out of reach. Remove it, or run `chmod a+rx` on its folder."
            )
        if not file.lower().endswith(ENDINGS):
            raise PictureError("the console cannot read its kind. Save it as PNG, GIF, JPEG or WebP.")
        decoded = _Decoded(file, stamp, self._decoder.decode(file, size))
        # A full cache keeps what it has. Pictures come in turn, so the oldest is the next to be needed.
        if self._cached_weight + decoded.picture.weight <= CACHE_MEMORY:
            self._cache[file] = decoded
            self._cached_weight += decoded.picture.weight
        return decoded

    def _uncache(self, file: str) -> None:
        if cached := self._cache.pop(file, None):
            self._cached_weight -= cached.picture.weight


def _stamp(file: str) -> Stamp:
    try:
        return stamp_of(os.stat(file))
    except OSError:
        return ()
