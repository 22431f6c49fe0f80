"""Where games and scenes come from: entry points, and single files. Finding one runs none of its code."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .entry_points import entry_points
from .fault import Fault

GROUPS = ("consoled.games", "consoled.scenes")
# These lead the menu, and the other games follow by name.
MENU_ORDER = ("soccer-pong", "wallbreaker", "breakout", "tennis", "nokius-pong", "breakin")
LARGEST_SCRIPT = 2**20
_HOLDS_A_GAME = re.compile(rb"^class \w+\((?:[\w.]+, *)*[\w.]*(?:Game|Scene)\)", re.MULTILINE)
_NOT_GAMES = (".", "_", "#", "test_", "conftest.py", "setup.py")


class GameSource(NamedTuple):
    name: str
    script: Path | None = None
    entry_point: str = ""  # of an installed game, such as "snake:Snake"
    level: Path | None = None  # one that is being made, to play in place of all others

    @property
    def is_built_in(self) -> bool:
        return self.entry_point.startswith(("consoled.games.", "consoled.scenes."))


class Sources(NamedTuple):
    found: dict[str, GameSource]  # in the menu's order
    failures: dict[str, Fault]


def plain_name(written: str) -> str:
    """A name as people type it: `soccer-pong` for "Soccer Pong" and for `Soccer_Pong`."""
    return "-".join(written.lower().replace("_", " ").split())


def find_sources(folder: Path | None = None) -> Sources:
    """Every game that is installed or in `folder`. Of two with one name, the first is kept.

    A built-in game that the first release lacked gives way, as scores are kept by name and the owner's had it first.
    """
    installed = [GameSource(name, None, value) for name, value in entry_points(GROUPS)]
    sources, scripts = Sources({}, {}), []
    try:
        files = sorted(folder.iterdir()) if folder else []
        scripts = [script(path) for path in files if _may_be_a_game(path.name.lower())]
        scripts += [game for path in files for game in _games_of_a_project(path)]
    except OSError as error:
        sources.failures["folder"] = Fault(f"{folder}: {error.strerror}. Create it, or mend the config.")
    for source in (*sorted(installed, key=_menu_place), *scripts):
        first = sources.found.setdefault(source.name, source)
        if first.is_built_in and not source.is_built_in and source.name not in MENU_ORDER:
            sources.found[source.name] = source
            sources.failures[f"{source.name} (built in)"] = Fault(
                f"{source.script or f'the installed {source.entry_point}'} has the same name, and plays in its "
                "place. To have both, rename yours. Scores and settings stay with the name."
            )
        elif first is not source:
            sources.failures[f"{source.name} ({source.script or source.entry_point})"] = Fault(
                f"{first.script or f'the installed {first.entry_point}'} has the same name. "
                "Rename or remove one of them."
            )
    return sources


def script(path: Path) -> GameSource:
    # A name that is not UTF-8 could be neither stored nor printed.
    return GameSource(plain_name(path.stem).encode(errors="replace").decode(), Path(os.path.abspath(path)))


def games_in(folder: Path) -> list[GameSource]:
    with suppress(OSError):
        files = sorted(folder.iterdir())
        return [script(path) for path in files if _may_be_a_game(path.name.lower()) and holds_a_game(path)]
    return []


def holds_a_game(file: Path) -> bool:
    return bool(_HOLDS_A_GAME.search(script_text(file)))


def script_text(file: Path) -> bytes:
    """Empty if it is too large, not an ordinary file, or unreadable."""
    with suppress(OSError):
        if file.is_file() and file.stat().st_size <= LARGEST_SCRIPT:
            return file.read_bytes()
    return b""


def _games_of_a_project(folder: Path) -> list[GameSource]:
    """Of a folder as `new-game` writes it, or one that is named after its game. Any other holds helpers."""
    if folder.name.startswith(_NOT_GAMES) or os.path.exists(folder / "__init__.py"):
        return []
    is_a_project = os.path.exists(folder / "pyproject.toml")
    return [game for game in games_in(folder) if is_a_project or game.name == plain_name(folder.name)]


def _may_be_a_game(file: str) -> bool:
    return file.endswith((".py", ".py.txt")) and not file.startswith(_NOT_GAMES)


def _menu_place(source: GameSource) -> tuple[int, bool, str]:
    place = MENU_ORDER.index(source.name) if source.name in MENU_ORDER else len(MENU_ORDER)
    return place, not source.is_built_in, source.name
