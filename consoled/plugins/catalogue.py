"""Keeps a library up to date on a thread of its own, as files are added, changed and removed."""

import logging
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from pathlib import Path
from threading import Event, Thread

from .built_in import DescriptionCache
from .fault import Fault
from .folder_watch import FolderWatch
from .library import Library, loading
from .prints import LOG
from .sources import Sources

log = logging.getLogger(__name__)


class Catalogue:
    def __init__(
        self,
        find: Callable[[], Sources],
        levels: Path | None,
        watched: Sequence[Path],
        look_every: float,
        cache: DescriptionCache | None = None,
    ) -> None:
        """The built-in games are in `library` when this returns."""
        self.library = Library({}, {})  # replaced, never changed
        self.loads = 0  # how often all has been loaded
        self._find, self._levels, self._look_every = find, levels, look_every
        self._cache = cache
        self._watch = FolderWatch(*watched) if watched else None
        self._logged: dict[str, Fault] = {}
        self._closing = Event()
        self._thread = Thread(target=self._run, args=(self._begin(),), name="catalogue", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(1)

    def _begin(self) -> Generator[Library, None, None]:
        steps = loading(self._find(), self._levels, LOG, self.library, self._cache)
        self.library = next(steps)
        return steps

    def _run(self, steps: Generator[Library, None, None]) -> None:
        while True:
            if self._load(steps):
                self._log_failures()
                self.loads += 1
                if self._cache:
                    self._cache.save()
                if not self._watch:
                    return
                while not self._is_interrupted(self._look_every):
                    pass
            if self._closing.is_set():
                return
            steps = self._begin()

    def _load(self, steps: Generator[Library, None, None]) -> bool:
        """False if it was cut short."""
        with closing(steps):
            for self.library in steps:
                if self._is_interrupted(0):
                    return False
        return True

    def _is_interrupted(self, wait: float) -> bool:
        return self._closing.wait(wait) or bool(self._watch and self._watch.changed())

    def _log_failures(self) -> None:
        for name, fault in self.library.failures.items():
            if fault != self._logged.get(name):
                words = f"{fault}\n{fault.traceback}".strip()
                log.error("Game %s is left out: %s", name, words, extra={"game": name})
        self._logged = self.library.failures
