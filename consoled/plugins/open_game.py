"""One game, for a command that waits for its results."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self, TypeVar, get_type_hints

from consoled.engine import Cartridge
from consoled.errors import UserError

from .fault import Fault, GameError
from .library import cartridge_of, load_built_in
from .session import Session
from .sources import GameSource, find_sources, plain_name, script
from .wire import Job
from .worker import Worker

T = TypeVar("T")


def source_of(wanted: str | Path, folder: Path | None) -> GameSource:
    """Of a name or a file. Raises UserError, with the names to choose from."""
    if isinstance(wanted, Path):
        return script(wanted)
    found = find_sources(folder).found
    alike = (source for name, source in found.items() if plain_name(name) == plain_name(wanted))
    if source := found.get(wanted) or next(alike, None):
        return source
    raise UserError(
        f"There is no game called {wanted!r}. Give a .py file, or choose from: {', '.join(found)}."
    )


class OpenGame:
    def __init__(
        self,
        source: GameSource,
        levels: Path | None,
        output: int | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        """Raises UserError. With an `environment`, even a built-in game gets a worker."""
        self._worker = None if source.is_built_in and not environment else Worker(output, environment)
        loaded = _load(self._worker, source, levels) if self._worker else load_built_in(source, levels)
        if isinstance(loaded, Fault):
            self.close()
            raise UserError(f"{loaded.traceback}\nThe game {source.name} failed to load: {loaded}".strip())
        self.cartridge = loaded

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        """Calls `job(cartridge, *arguments)` where the real game is. Raises GameError if that goes wrong."""
        if not self._worker:
            return job(self.cartridge, *arguments)
        kind: Any = get_type_hints(job)["return"]
        result: T = self._worker.result(self._worker.submit(Job(Session.run, (job, *arguments), None), kind))
        return result

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def _load(worker: Worker, source: GameSource, levels: Path | None) -> Cartridge | Fault:
    try:
        return cartridge_of(source, worker.result(worker.load(source, levels)))
    except GameError as error:
        return error.fault
