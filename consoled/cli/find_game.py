"""Finds and opens the games that a command works on."""

import sys
from collections.abc import Callable, Container, Mapping
from pathlib import Path

from consoled.daemon.config import Config
from consoled.errors import UserError
from consoled.plugins.fault import GameError
from consoled.plugins.levels import misplaced_levels
from consoled.plugins.library import Library, load_all
from consoled.plugins.open_game import OpenGame, source_of
from consoled.plugins.sources import Sources, find_sources

from .options import game_or_file


def games_of(config: Config, only: Container[str] | None = None) -> Library:
    levels = config.folder(config.console.levels)
    if levels and (fault := misplaced_levels(levels)):
        print(fault, file=sys.stderr)
    found, failures = find_sources(config.folder(config.console.games))
    wanted = {name: source for name, source in found.items() if only is None or name in only}
    return load_all(Sources(wanted, failures), levels)


def open_game(
    written: str,
    config: Config,
    levels: Path | None = None,
    output: int | None = None,
    environment: Mapping[str, str] | None = None,
) -> OpenGame:
    source = source_of(game_or_file(written), config.folder(config.console.games))
    return OpenGame(source, levels or config.folder(config.console.levels), output, environment)


def run_job(game: OpenGame, job: Callable[..., str], *arguments: object) -> str:
    """Raises UserError if the game crashes."""
    try:
        return game.run(job, *arguments)
    except GameError as error:
        raise UserError(f"{error.fault.traceback}\n{game.cartridge.title} crashed: {error}".strip()) from None
