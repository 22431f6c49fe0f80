"""Turns a game's name or file on the command line into the game."""

import logging
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from consoled.daemon.config import INSTALLED, Config, load_config
from consoled.engine import Cartridge
from consoled.errors import UserError

GAME_HELP = "a name from `consoled games`, or a .py file"


def add_config_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help=f"for its games and levels; default: {INSTALLED}, if it exists",
    )


def config_at(path: Path | None) -> Config:
    return load_config(path or INSTALLED) if path or INSTALLED.exists() else Config()


def game_or_file(written: str) -> str | Path:
    path = Path(os.path.expanduser(written))
    if path.suffix.lower() != ".py":
        return written
    if not path.is_file():
        raise UserError(
            f"There is no file {path.absolute()}. `consoled new-game NAME` writes one to start from."
        )
    return path


def find_game(written: str, levels: Path | None = None, config: Config | None = None) -> Cartridge:
    """A game that the cabinet has barred is tried all the same, so that it can be studied."""
    # `run` shows its first frame without these.
    from consoled.daemon.plugins import LoadError, game_called, load
    from consoled.daemon.plugins.sources import script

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
    log = logging.getLogger("consoled.daemon.plugins.loader")
    log.disabled = True
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        log.disabled = False


@contextmanager
def running_games() -> Iterator[None]:
    """A game that hangs is stopped, and one that crashes is a UserError."""
    from consoled.daemon.plugins.watch import watching
    from consoled.shell.guarded import GameCrashError

    try:
        with watching(), quiet_games():
            yield
    except GameCrashError as crash:
        from consoled.daemon.plugins.blame import Blame

        blame = Blame.of(crash)
        raise UserError(
            f"{blame.traceback}\n{crash.match.cartridge.title} crashed: {blame.summary}"
        ) from None
