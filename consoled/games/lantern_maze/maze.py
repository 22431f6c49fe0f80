"""A maze, and how it is read from its text file."""

from functools import lru_cache
from typing import NamedTuple

from consoled.engine import WAYS, Cell, Colour, Distances, LevelError
from consoled.engine.tile_grid import TileGrid

from ..level_text import Rows, read_grid

MOST_COLUMNS, MOST_ROWS, LONGEST_NAME = 21, 19, 10
WALL, LANE, OIL, START, NESTS = "#", ".", "o", "l", "hbsm"
_ONE_EACH = dict(zip(START + NESTS, ("lantern", "hound", "bat", "spider", "moth"), strict=True))
LIGHTS: dict[str, Colour] = {
    "amber": (255, 140, 20),
    "gold": (215, 200, 30),
    "teal": (20, 205, 175),
    "rose": (255, 105, 130),
    "ice": (130, 190, 255),
    "ember": (255, 110, 50),
}


class Maze(NamedTuple):
    name: str
    light: Colour  # of its walls, once they are lit
    size: Cell
    walls: frozenset[Cell]
    lanes: dict[Cell, dict[Cell, Cell]]  # for each open cell, where each way out of it leads
    start: Cell
    nests: tuple[Cell, ...]
    flasks: tuple[Cell, ...]

    def distances(self, *goals: Cell) -> Distances:
        return _grid(self.size, self.walls).distances(*goals, wrap=True)


@lru_cache(maxsize=2)
def _grid(size: Cell, walls: frozenset[Cell]) -> TileGrid:
    """It keeps the walls in the form that a search wants."""
    rows = [[WALL if (x, y) in walls else LANE for x in range(size[0])] for y in range(size[1])]
    return TileGrid(rows, size=1, solid=WALL, ledges="")


@lru_cache(maxsize=2)
def read_maze(text: str) -> Maze:
    heading, rows = read_grid(text, _check_heading)
    _check_rows(rows)
    columns, count = size = len(rows[0][1]), len(rows)
    tiles = {(x, y): tile for y, (_, row) in enumerate(rows) for x, tile in enumerate(row)}
    lanes = {
        (x, y): {
            way: to for way in WAYS if tiles[to := ((x + way[0]) % columns, (y + way[1]) % count)] != WALL
        }
        for (x, y), tile in tiles.items()
        if tile != WALL
    }
    where = {tile: cell for cell, tile in tiles.items()}
    maze = Maze(
        heading.get("name", ""),
        LIGHTS[heading.get("light", "amber")],
        size,
        frozenset(tiles.keys() - lanes.keys()),
        lanes,
        where[START],
        tuple(where[nest] for nest in NESTS),
        tuple(cell for cell in lanes if tiles[cell] == OIL),
    )
    if len(reached := maze.distances(maze.start)) < len(lanes):
        x, y = next(cell for cell in lanes if cell not in reached)
        raise LevelError(rows[y][0], f"the lantern cannot reach column {x + 1}; open a way, or wall it up")
    return maze


def _check_heading(number: int, key: str, value: str) -> None:
    if key not in ("name", "light"):
        raise LevelError(number, f"{key[:12]!r} is not a heading; use name or light")
    if key == "name" and len(value) > LONGEST_NAME:
        raise LevelError(number, f"the name is too long; use up to {LONGEST_NAME} letters")
    if key == "light" and value not in LIGHTS:
        raise LevelError(number, f"{value[:12]!r} is not a light; use {', '.join(LIGHTS)}")


def _check_rows(rows: Rows) -> None:
    if not rows:
        raise LevelError(1, "there is no maze; draw one in rows of # and .")
    missing, columns = dict(_ONE_EACH), len(rows[0][1])
    if min(columns, len(rows)) < 3:
        raise LevelError(rows[0][0], "the maze is too small; make it at least 3 wide and 3 high")
    for index, (number, row) in enumerate(rows):
        if index == MOST_ROWS or len(row) > MOST_COLUMNS:
            raise LevelError(number, f"the maze is over {MOST_COLUMNS} wide or {MOST_ROWS} high; trim it")
        if len(row) != columns:
            raise LevelError(
                number, f"this row has {len(row)} tiles and the first {columns}; make them alike"
            )
        for tile in row:
            if tile in _ONE_EACH:
                if not missing.pop(tile, None):
                    raise LevelError(number, f"this is a second {_ONE_EACH[tile]}; keep one {tile.upper()}")
            elif tile not in (WALL, LANE, OIL):
                raise LevelError(number, f"{tile!r} is not a tile; use # . o L H B S M")
    for tile, name in missing.items():
        raise LevelError(rows[-1][0], f"the maze has no {name}; mark its place with {tile.upper()}")
