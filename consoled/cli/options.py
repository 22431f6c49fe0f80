"""Options that several commands take."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from consoled.daemon.config import INSTALLED, Config, load_config
from consoled.engine import STRENGTH, Cartridge
from consoled.errors import UserError

GAME_HELP = "a name from `consoled games`, or a .py file"


def add_cabinet_config(parser: ArgumentParser) -> None:
    """For a command that cannot do without one."""
    parser.add_argument("--config", type=Path, default=INSTALLED, metavar="FILE", help="default: %(default)s")


def add_games_config(parser: ArgumentParser) -> None:
    """For a command that wants only its folders. Read it with `config_at`."""
    words = f"for its games and levels; default: {INSTALLED}, if it exists"
    parser.add_argument("--config", type=Path, metavar="FILE", help=words)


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


def chosen_settings(cartridge: Cartridge, pairs: list[str]) -> dict[str, str]:
    known = {setting.key: setting.choices for setting in (STRENGTH, *cartridge.settings)}
    choices = {f"{key}={word}".lower(): (key, word) for key, words in known.items() for word in words}
    for pair in pairs:
        if pair.lower() not in choices:
            offer = "; ".join(f"{key}={'|'.join(words)}" for key, words in known.items())
            raise UserError(f"{cartridge.title} has no setting {pair}. It has: {offer}")
    return dict(choices[pair.lower()] for pair in pairs)


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("it must be a whole number, 1 or more")
    return int(text)
