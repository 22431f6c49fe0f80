"""A yard as it is typed in a level file."""

from functools import lru_cache
from typing import NamedTuple

from consoled.engine import SMALL, Cell, Distances, LevelError, LevelFormat

from ..level_text import last_line, read_grid

SIDE = 11
FLOOR, PILLAR, CRATE, MAYBE_CRATE, KEG = ".#x?o"
_STARTS = "1234"
_NAME_PIXELS = 52


class Layout(NamedTuple):
    name: str
    tiles: dict[Cell, str]  # in reading order
    starts: list[Cell]


@lru_cache(maxsize=8)
def parse(text: str) -> Layout:
    heading, rows = read_grid(text, _check_heading)
    lines: list[int] = []
    tiles: dict[Cell, str] = {}
    starts: dict[str, Cell] = {}
    for number, row in rows:
        if len(lines) == SIDE:
            raise LevelError(number, f"there are over {SIDE} rows; take this one out")
        if len(row) != SIDE:
            raise LevelError(number, f"this row has {len(row)} tiles; give it {SIDE}")
        for column, letter in enumerate(row):
            if letter in starts:
                raise LevelError(number, f"player {letter} has two starts; keep one")
            if letter in _STARTS:
                starts[letter] = column, len(lines)
            elif letter not in (FLOOR, PILLAR, CRATE, MAYBE_CRATE, KEG):
                raise LevelError(number, f"{letter!r} is not a tile; use . # x ? o 1 2 3 4")
            tiles[column, len(lines)] = FLOOR if letter in _STARTS else letter
        lines.append(number)
    if len(lines) < SIDE:
        raise LevelError(last_line(text), f"there are {len(lines)} rows; draw {SIDE}")
    for player in _STARTS:
        if player not in starts:
            raise LevelError(last_line(text), f"player {player} has no start; put a {player} on the floor")
    _check_starts(tiles, starts, lines)
    name = " ".join(heading.get("name", "").split())
    return Layout(name, tiles, [starts[player] for player in _STARTS])


def _check_heading(number: int, key: str, value: str) -> None:
    if key != "name":
        raise LevelError(number, "the only heading is name, as in `name: The Docks`")
    if SMALL.width(" ".join(value.split())) > _NAME_PIXELS:
        raise LevelError(number, "the name is too wide for the panel; keep to about 12 letters")


def _check_starts(tiles: dict[Cell, str], starts: dict[str, Cell], lines: list[int]) -> None:
    joined = Distances(SIDE, SIDE, [starts["1"]], [cell for cell in tiles if tiles[cell] == PILLAR])
    filled = [cell for cell in tiles if tiles[cell] != FLOOR]
    for player, (column, row) in starts.items():
        if (column, row) not in joined:
            raise LevelError(lines[row], f"pillars part player {player} from player 1; open a way")
        room = Distances(SIDE, SIDE, [(column, row)], filled)
        floor = [cell for cell in tiles if cell in room]
        if len({x for x, _ in floor}) == 1 or len({y for _, y in floor}) == 1:
            raise LevelError(lines[row], f"player {player} cannot hide from a bomb; clear a corner of floor")


FORMAT = LevelFormat("levels", parse)
