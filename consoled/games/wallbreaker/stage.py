"""A stage, and the text file that describes it."""

import re
from functools import lru_cache
from typing import NamedTuple

from consoled.engine import Distances, LevelError, level_lines

COLUMNS, ROWS = 10, 14
MOST_BALLS = 5
LONGEST_NAME = 12
EMPTY, WALL, SOLID = ".", "#", "s"
BRICKS = "rgbvy" + SOLID
Lines = list[tuple[int, str]]


class Side(NamedTuple):
    """An edge of the field, with the way that it faces."""

    name: str
    normal_x: int
    normal_y: int


BOTTOM, TOP, LEFT, RIGHT = SIDES = (
    Side("bottom", 0, -1),
    Side("top", 0, 1),
    Side("left", 1, 0),
    Side("right", -1, 0),
)
_LANES = {
    BOTTOM: [(column, ROWS - 1) for column in range(COLUMNS)],
    TOP: [(column, 0) for column in range(COLUMNS)],
    LEFT: [(0, row) for row in range(ROWS)],
    RIGHT: [(COLUMNS - 1, row) for row in range(ROWS)],
}
_DEFAULTS = {"name": "", "bats": "bottom", "balls": "1"}


class Stage(NamedTuple):
    name: str
    bats: tuple[Side, ...]  # in the order of SIDES
    balls: int
    rows: tuple[str, ...]


@lru_cache(maxsize=32)
def read_stage(text: str) -> Stage:
    """Lines such as `bats: bottom top`, and 14 rows of 10 tiles."""
    lines = level_lines(text)
    heading = _read_heading([(number, line) for number, line in lines if ":" in line])
    grid = [(number, "".join(line.split())) for number, line in lines if ":" not in line]
    _check_shape(grid, lines[-1][0] if lines else 1)
    bats = _read_bats(*heading["bats"])
    _check_lanes(grid, bats)
    _check_reach(grid, bats[0])
    rows = tuple(row for _, row in grid)
    return Stage(_read_name(*heading["name"]), bats, _read_balls(*heading["balls"]), rows)


def _read_heading(lines: Lines) -> dict[str, tuple[int, str]]:
    heading: dict[str, tuple[int, str]] = {}
    for number, line in lines:
        key, value = (part.strip() for part in line.split(":", 1))
        if key not in _DEFAULTS:
            raise LevelError(number, f"{key[:20]!r} is not name, bats or balls; start a comment with ;")
        if key in heading:
            raise LevelError(number, f"{key} is also on line {heading[key][0]}; keep one")
        heading[key] = number, value
    return {key: heading.get(key, (1, default)) for key, default in _DEFAULTS.items()}


def _read_name(number: int, name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise LevelError(number, f"the name has {len(name)} letters; shorten it to {LONGEST_NAME}")
    return name


def _read_bats(number: int, value: str) -> tuple[Side, ...]:
    names = set(re.findall(r"[^\s,]+", value))
    bats = tuple(side for side in SIDES if side.name in names)
    if not bats or len(bats) < len(names):
        raise LevelError(number, f"bats is {value[:30]!r}; list one or more of bottom, top, left and right")
    return bats


def _read_balls(number: int, value: str) -> int:
    if value not in map(str, range(1, MOST_BALLS + 1)):
        raise LevelError(number, f"balls is {value[:20]!r}; write a number from 1 to {MOST_BALLS}")
    return int(value)


def _check_shape(grid: Lines, last_line: int) -> None:
    for number, row in grid:
        if strange := [tile for tile in row if tile not in EMPTY + WALL + BRICKS]:
            raise LevelError(
                number, f"{strange[0]!r} is not a tile; use . # s r g b v y, or start a comment with ;"
            )
        if len(row) != COLUMNS:
            raise LevelError(number, f"this row needs {COLUMNS} tiles and has {len(row)}; a dot is empty")
    if len(grid) != ROWS:
        number = grid[ROWS][0] if len(grid) > ROWS else last_line
        raise LevelError(number, f"a stage needs {ROWS} rows and this has {len(grid)}; an empty row is dots")


def _check_lanes(grid: Lines, bats: tuple[Side, ...]) -> None:
    for side in bats:
        for column, row in _LANES[side]:
            number, tiles = grid[row]
            if tiles[column] != EMPTY:
                raise LevelError(number, f"tile {column + 1} is in the {side.name} bat's lane; make it a dot")


def _check_reach(grid: Lines, server: Side) -> None:
    """A brick that the first bat's ball cannot get to would make the stage endless."""
    rows = [*(tiles for _, tiles in grid), EMPTY * COLUMNS]  # there is room for a ball below the last row
    tiles = {(column, row): tile for row, line in enumerate(rows) for column, tile in enumerate(line)}
    bricks = [cell for cell, tile in tiles.items() if tile in BRICKS]
    if not bricks:
        raise LevelError(grid[0][0], "there is nothing to break; add a brick (r g b v y or s)")
    walls = [cell for cell, tile in tiles.items() if tile == WALL]
    reached = Distances(COLUMNS, len(rows), _LANES[server], walls)
    for column, row in bricks:
        if (column, row) not in reached:
            raise LevelError(grid[row][0], f"walls shut tile {column + 1} off from the ball; open a way in")
