"""Where games come from: entry points, and single files. Finding one runs none of its code."""

import os
from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple

from .fault import Fault

GROUP = "consoled.games"
MENU_ORDER = ("soccer-pong", "wallbreaker", "breakout", "tennis", "nokius-pong", "breakin")
_NOT_GAMES = (".", "_", "#", "test_", "conftest.py", "setup.py")


class GameSource(NamedTuple):
    name: str
    script: Path | None = None
    entry_point: str = ""  # of an installed game, such as "snake:Snake"

    @property
    def is_built_in(self) -> bool:
        return self.entry_point.startswith("consoled.games.")


class Sources(NamedTuple):
    found: dict[str, GameSource]  # in the menu's order
    failures: dict[str, Fault]


def plain_name(written: str) -> str:
    """A name as people type it: `soccer-pong` for "Soccer Pong" and for `Soccer_Pong`."""
    return "-".join(written.lower().replace("_", " ").split())


def find_sources(folder: Path | None = None) -> Sources:
    """Every game that is installed or in `folder`. Of two with one name, the first is kept."""
    installed = [GameSource(entry.name, None, entry.value) for entry in entry_points(group=GROUP)]
    sources, scripts = Sources({}, {}), []
    try:
        files = sorted(folder.iterdir()) if folder else []
        scripts = [script(path) for path in files if _may_be_a_game(path.name.lower())]
    except OSError as error:
        sources.failures["folder"] = Fault(f"{folder}: {error.strerror}. Create it, or mend the config.")
    for source in (*sorted(installed, key=_menu_place), *scripts):
        if (first := sources.found.setdefault(source.name, source)) is not source:
            sources.failures[f"{source.name} ({source.script or source.entry_point})"] = Fault(
                f"{first.script or f'the installed {first.entry_point}'} has the same name. "
                "Rename or remove one of them."
            )
    return sources


def script(path: Path) -> GameSource:
    # A name that is not UTF-8 could be neither stored nor printed.
    return GameSource(plain_name(path.stem).encode(errors="replace").decode(), Path(os.path.abspath(path)))


def _may_be_a_game(file: str) -> bool:
    return file.endswith((".py", ".py.txt")) and not file.startswith(_NOT_GAMES)


def _menu_place(source: GameSource) -> tuple[int, bool, str]:
    place = MENU_ORDER.index(source.name) if source.name in MENU_ORDER else len(MENU_ORDER)
    return place, not source.is_built_in, source.name
