"""A yard as it is typed in a level file."""

from functools import lru_cache
from typing import NamedTuple

from consoled.engine import SMALL, Cell, Distances, LevelError, LevelFormat, level_lines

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
    name, last = "", 1
    lines: list[int] = []
    tiles: dict[Cell, str] = {}
    starts: dict[str, Cell] = {}
    for last, line in level_lines(text):
        key, colon, value = line.partition(":")
        if colon:
            if key.strip() != "name":
                raise LevelError(last, "the only heading is name, as in `name: The Docks`")
            if SMALL.width(name := " ".join(value.split())) > _NAME_PIXELS:
                raise LevelError(last, "the name is too wide for the panel; keep to about 12 letters")
            continue
        row = "".join(line.split())
        if len(lines) == SIDE:
            raise LevelError(last, f"there are over {SIDE} rows; take this one out")
        if len(row) != SIDE:
            raise LevelError(last, f"this row has {len(row)} tiles; give it {SIDE}")
        for column, letter in enumerate(row):
            if letter in starts:
                raise LevelError(last, f"player {letter} has two starts; keep one")
            if letter in _STARTS:
                starts[letter] = column, len(lines)
            elif letter not in (FLOOR, PILLAR, CRATE, MAYBE_CRATE, KEG):
                raise LevelError(last, f"{letter!r} is not a tile; use . # x ? o 1 2 3 4")
            tiles[column, len(lines)] = FLOOR if letter in _STARTS else letter
        lines.append(last)
    if len(lines) < SIDE:
        raise LevelError(last, f"there are {len(lines)} rows; draw {SIDE}")
    for player in _STARTS:
        if player not in starts:
            raise LevelError(last, f"player {player} has no start; put a {player} on the floor")
    _check_starts(tiles, starts, lines)
    return Layout(name, tiles, [starts[player] for player in _STARTS])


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
