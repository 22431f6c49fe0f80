"""Finds a game's level files: its own, then the owner's."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

from consoled.engine import Cartridge, Game, LevelError, LevelFormat

from .fault import Fault, GameError
from .sources import GameSource, plain_name

LARGEST_LEVEL = 16 * 1024
MOST_LEVELS = 200
NO_LEVELS = Fault("the game has no levels. Give its class a `level_format`.")


def with_levels(
    source: GameSource, game: type[Game], owner_folder: Path | None, warn: Callable[[str], None]
) -> Cartridge:
    """The owner's levels are the `.txt` files in `owner_folder/<game>`."""
    level_format = game.level_format
    if source.level:
        return Cartridge(source.name, game, (_read_trial(source.level, level_format),), trial=True)
    if not level_format:
        return Cartridge(source.name, game)
    author = next(one for one in game.__mro__ if "level_format" in vars(one))
    folder = Path(sys.modules[author.__module__].__file__ or "").parent / level_format.folder
    own = read_levels([folder], level_format, warn)
    owners = read_levels(owners_folders(source.name, owner_folder), level_format, warn)
    if not (own or owners):
        warn(f"{source.name} has no levels: there is no good .txt file in {folder}")
    return Cartridge(source.name, game, own + owners, len(owners))


def read_levels(
    folders: list[Path], level_format: LevelFormat, warn: Callable[[str], None]
) -> tuple[str, ...]:
    """The text of each good level."""
    texts = []
    for folder in folders:
        for path in _level_files(folder, warn):
            try:
                texts.append(_read(path, level_format))
            except Exception as error:  # whatever a game's reader makes of a file, the rest still play
                warn(f"Level {path} is skipped: {error}")
    return tuple(texts)


def misplaced_levels(owner_folder: Path) -> str:
    """Why the owner's levels would not be found, if they would not."""
    if not os.path.isdir(owner_folder):
        return f"The levels folder {owner_folder} does not exist. Create it, or mend its name."
    if stray := next(owner_folder.glob("*.[tT][xX][tT]"), None):
        return (
            f"{stray} is not played: the levels folder holds a folder for each game, such as breakout. "
            "Move the file into one, or if it is in one, name the folder above."
        )
    return ""


def owners_folders(game: str, owner_folder: Path | None) -> list[Path]:
    if not owner_folder:
        return []
    try:
        return sorted(path for path in owner_folder.iterdir() if plain_name(path.name) == plain_name(game))
    except FileNotFoundError:
        return []
    except OSError:
        return [owner_folder / game]  # reading it gives the cause


def _level_files(folder: Path, warn: Callable[[str], None]) -> list[Path]:
    try:
        found = [path for path in folder.iterdir() if path.name[0] != "." and path.name[-1] != "~"]
    except FileNotFoundError:
        return []
    except OSError as error:
        warn(f"The levels in {folder} are skipped: {error}")
        return []
    if len(found) > MOST_LEVELS:
        warn(f"Only the first {MOST_LEVELS} files in {folder} are read")
    return sorted(found, key=_as_people_count)[:MOST_LEVELS]


def _as_people_count(path: Path) -> tuple[list[str | int], str]:
    """Puts stage2 before Stage10."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], path.name


def _read_trial(path: Path, level_format: LevelFormat | None) -> str:
    if not level_format:
        raise GameError(NO_LEVELS)
    try:
        return _read(path, level_format)
    except LevelError as error:
        line, _, cause = str(error).partition(": ")
        raise GameError(Fault(cause, f"{path.name}, {line}")) from None
    except (OSError, ValueError) as error:
        raise GameError(Fault(str(error), path.name)) from None


def _read(path: Path, level_format: LevelFormat) -> str:
    if not os.path.lexists(path):
        raise ValueError("it is gone; if you renamed it, start again with its new name")
    if not path.is_file():
        raise ValueError("it is not an ordinary file")
    if path.suffix.lower() != ".txt":
        raise ValueError("its name does not end in .txt; save it as plain text")
    if path.stat().st_size > LARGEST_LEVEL:
        raise ValueError(f"it is larger than {LARGEST_LEVEL // 1024} KiB; a level is a few short lines")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise LevelError(line, "it is not UTF-8 text; save it as UTF-8") from None
    level_format.parse(text)
    return text
