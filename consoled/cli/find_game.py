"""Finds the game that a command names, and runs it without letting it hang the command."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from consoled.config.load import Config
from consoled.engine import Cartridge
from consoled.errors import UserError
from consoled.plugins import LoadError, game_called, load
from consoled.plugins.blame import Blame
from consoled.plugins.guarded import GameCrashError
from consoled.plugins.sources import script
from consoled.plugins.watch import watching

from .options import game_or_file


def find_game(written: str, levels: Path | None = None, config: Config | None = None) -> Cartridge:
    """A game that the cabinet has barred is tried all the same, so that it can be studied."""
    wanted, config = game_or_file(written), config or Config()
    if isinstance(wanted, str):
        return game_called(wanted, config, levels=levels)
    try:
        return load(script(wanted), levels or config.folder(config.console.levels))
    except LoadError as error:
        raise UserError(f"{error.traceback}\nThe game failed to load: {error}".strip()) from None


@contextmanager
def quiet_games() -> Iterator[None]:
    """What games print stays out of the results, and why one is left out is for the command to say."""
    log = logging.getLogger("consoled.plugins.loader")
    log.disabled = True
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        log.disabled = False


@contextmanager
def running_games() -> Iterator[None]:
    """A game that hangs is stopped, and one that crashes is a UserError."""
    try:
        with watching(), quiet_games():
            yield
    except GameCrashError as crash:
        blame = Blame.of(crash)
        title = crash.match.cartridge.title
        raise UserError(f"{blame.traceback}\n{title} crashed: {blame.summary}") from None
