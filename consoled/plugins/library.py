"""The loaded games and scenes: built-in ones, and stand-ins for all others."""

import logging
import re
from collections.abc import Generator, Iterable, Mapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from consoled.engine import Cartridge

from .built_in import DescriptionCache
from .fault import Fault, fault_of
from .importing import load_cartridge
from .messages import Description
from .sources import GameSource, Sources, find_sources, script_text
from .stand_in import WorkerCartridge

log = logging.getLogger(__name__)


class Library(NamedTuple):
    games: dict[str, Cartridge]
    failures: dict[str, Fault]  # why each missing game or scene is missing
    scenes: Mapping[str, Cartridge] = {}

    @property
    def cartridges(self) -> dict[str, Cartridge]:
        return {**self.games, **self.scenes}


def load_games(levels: Path | None = None, folder: Path | None = None) -> Library:
    """Every game that is installed or in `folder`. One that fails is left out, and the rest load."""
    return load_all(find_sources(folder), levels)


def load_all(sources: Sources, levels: Path | None) -> Library:
    *_, library = loading(sources, levels, None, Library({}, {}))
    return library


def loading(
    sources: Sources,
    levels: Path | None,
    output: int | None,
    before: Library,
    cache: DescriptionCache | None = None,
) -> Generator[Library, None, None]:
    """Yields the library as it fills, and first without waiting. A game from `before` stays until it is replaced."""
    known = before.cartridges
    games: dict[str, Cartridge | Fault | None] = {name: known.get(name) for name in sources.found}
    for name, source in sources.found.items():
        if source.is_built_in and (source.level or isinstance(games[name], WorkerCartridge | None)):
            games[name] = load_built_in(source, levels, cache)

    def so_far() -> Library:
        loaded = {name: game for name, game in games.items() if isinstance(game, Cartridge)}
        return Library(
            {name: game for name, game in loaded.items() if not game.is_scene},
            sources.failures | {name: game for name, game in games.items() if isinstance(game, Fault)},
            {name: scene for name, scene in loaded.items() if scene.is_scene},
        )

    yield (library := so_far())
    others = [source for source in sources.found.values() if not source.is_built_in]
    if not others:
        return
    from .scan import scan  # a cabinet without games of its owner's does not pay for the worker

    with closing(scan(sorted(others, key=_saved_at, reverse=True), levels, output)) as scanning:
        for news in scanning:
            for source, told in news.items():
                is_a_helper = isinstance(told, str) and _is_imported(source, others)
                games[source.name] = None if is_a_helper else cartridge_of(source, told)
            yield (library := so_far() if news else library)


def load_built_in(
    source: GameSource, levels: Path | None, cache: DescriptionCache | None = None
) -> Cartridge | Fault:
    try:
        return (cache.cartridge if cache else load_cartridge)(source, levels, partial(_warn, source))
    except Exception as error:
        return fault_of(error)


def cartridge_of(source: GameSource, told: Description | str | Fault) -> Cartridge | Fault:
    """From what a worker said of a game."""
    if isinstance(told, Fault):
        return told
    if isinstance(told, str):
        return Fault(told, source.script.name if source.script else "")
    for warning in told.warnings:
        _warn(source, warning)
    try:
        return WorkerCartridge(source, told)
    except (TypeError, ValueError) as error:
        return Fault(f"its worker described it in a way that the console cannot use: {error}")


def _warn(source: GameSource, warning: str) -> None:
    log.warning("%s", warning, extra={"game": source.name})


def _saved_at(source: GameSource) -> float:
    with suppress(OSError):
        return source.script.stat().st_mtime if source.script else 0
    return 0


def _is_imported(helper: GameSource, sources: Iterable[GameSource]) -> bool:
    stem = helper.script.stem if helper.script else ""
    importing = re.compile(rf"\b(?:import|from)\b.{{0,200}}\b{re.escape(stem)}\b".encode(errors="replace"))
    others = (source.script for source in sources if source.script and source != helper)
    return any(importing.search(script_text(script)) for script in others)
