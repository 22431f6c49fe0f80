"""Finds the games that a command works on."""

import sys
from collections.abc import Mapping
from pathlib import Path

from consoled.daemon.config import Config
from consoled.plugins.levels import misplaced_levels
from consoled.plugins.library import Library, load_games
from consoled.plugins.open_game import OpenGame, source_of

from .options import game_or_file


def games_of(config: Config) -> Library:
    levels = config.folder(config.console.levels)
    if levels and (fault := misplaced_levels(levels)):
        print(fault, file=sys.stderr)
    return load_games(levels, config.folder(config.console.games))


def open_game(
    written: str,
    config: Config,
    levels: Path | None = None,
    output: int | None = None,
    environment: Mapping[str, str] | None = None,
) -> OpenGame:
    source = source_of(game_or_file(written), config.folder(config.console.games))
    return OpenGame(source, levels or config.folder(config.console.levels), output, environment)
