"""The grid, whose opposite edges are joined, and the arenas that are drawn on it as text."""

from functools import cache, lru_cache
from typing import NamedTuple

from consoled.engine import WAYS, Cell, Distances, LevelError, level_lines

COLUMNS, ROWS, SEATS = 16, 14, 4
RINGS = ROWS // 2
_STARTS = dict(zip("^<v>", WAYS, strict=True))
_RUN_UP, _LONGEST_NAME = 3, 12


class Arena(NamedTuple):
    name: str
    rocks: frozenset[Cell]
    starts: tuple[tuple[Cell, Cell], ...]  # a cell, and the way out of it


def beside(cell: Cell, way: Cell, steps: int = 1) -> Cell:
    return (cell[0] + way[0] * steps) % COLUMNS, (cell[1] + way[1] * steps) % ROWS


def offset(start: Cell, end: Cell) -> Cell:
    """From one cell to another, the short way round."""
    across, down = end[0] - start[0] + COLUMNS // 2, end[1] - start[1] + ROWS // 2
    return across % COLUMNS - COLUMNS // 2, down % ROWS - ROWS // 2


@cache
def neighbours() -> dict[Cell, tuple[Cell, ...]]:
    """Every cell, in reading order, with the four beside it."""
    cells = ((column, row) for row in range(ROWS) for column in range(COLUMNS))
    return {cell: tuple(beside(cell, way) for way in WAYS) for cell in cells}


@cache
def rim(rings: int) -> frozenset[Cell]:
    """The cells of that many rings, from the edge inwards."""
    return frozenset((x, y) for x, y in neighbours() if min(x, y, COLUMNS - 1 - x, ROWS - 1 - y) < rings)


def read_arena(text: str) -> Arena:
    lines, name = level_lines(text), ""
    if lines and lines[0][1].partition(":")[0].strip() == "name":
        number, line = lines.pop(0)
        if len(name := line.partition(":")[2].strip()) > _LONGEST_NAME:
            raise LevelError(number, f"the name is too long: keep it to {_LONGEST_NAME} letters")
    lines = [(number, "".join(line.split())) for number, line in lines]
    for number, line in lines[:ROWS]:
        if unknown := next((letter for letter in line if letter not in ".#^<v>"), None):
            raise LevelError(number, f"{unknown!r} is not a tile: use . for water, # for rock, or ^ v < >")
        if len(line) != COLUMNS:
            raise LevelError(number, f"this row has {len(line)} tiles: give it {COLUMNS}")
    if len(lines) != ROWS:
        last = lines[: ROWS + 1][-1][0] if lines else 1
        raise LevelError(last, f"the arena has {len(lines)} rows: give it {ROWS}")
    tiles = {(x, y): tile for y, (_, line) in enumerate(lines) for x, tile in enumerate(line)}
    arena = Arena(
        name,
        frozenset(cell for cell, tile in tiles.items() if tile == "#"),
        tuple((cell, _STARTS[tile]) for cell, tile in tiles.items() if tile in _STARTS),
    )
    _check(arena, tiles, [number for number, _ in lines])
    return arena


@lru_cache(maxsize=4)
def distances(rocks: frozenset[Cell], goals: tuple[Cell, ...]) -> Distances:
    return Distances(COLUMNS, ROWS, goals, rocks, wrap=True)


def _check(arena: Arena, tiles: dict[Cell, str], line_of: list[int]) -> None:
    if len(arena.starts) != SEATS:
        raise LevelError(line_of[-1], f"there are {len(arena.starts)} starts: mark {SEATS} with ^ v < or >")
    for cell, way in arena.starts:
        if any(tiles[beside(cell, way, steps + 1)] != "." for steps in range(_RUN_UP)):
            raise LevelError(line_of[cell[1]], f"a start is blocked: leave {_RUN_UP} tiles of water ahead")
    open_water = Distances(COLUMNS, ROWS, [arena.starts[0][0]], arena.rocks, wrap=True)
    if len(open_water) + len(arena.rocks) < len(tiles):
        x, y = next(cell for cell, tile in tiles.items() if tile != "#" and cell not in open_water)
        raise LevelError(line_of[y], f"the water in column {x + 1} is cut off: open a way to it, or fill it")
