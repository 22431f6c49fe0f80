"""Finding the way on a grid.

A set of cells is one whole number with a bit for each, so a few shifts move a whole wave of the search on.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

Cell = tuple[int, int]  # column, row
WAYS = ((0, -1), (-1, 0), (0, 1), (1, 0))  # of equally good ways, the earlier is taken


class Distances:
    """How many steps each cell is from the nearest of `goals`. With `wrap`, opposite edges are joined."""

    def __init__(
        self,
        columns: int,
        rows: int,
        goals: Iterable[Cell],
        blocked: Iterable[Cell] = (),
        wrap: bool = False,
        _walls: int = 0,
    ) -> None:
        self._columns, self._rows, self._wrap = columns, rows, wrap
        self._waves = _flood(columns, rows, self._bits(goals), self._bits(blocked) | _walls, wrap)

    def __getitem__(self, cell: Cell) -> int | None:
        """The number of steps, or None if there is no way."""
        bit = self._bit(cell)
        return bisect_left(self._waves, bit, key=bit.__and__) if self._waves[-1] & bit else None

    def __contains__(self, cell: Cell) -> bool:
        return bool(self._waves[-1] & self._bit(cell))

    def __len__(self) -> int:
        """How many cells have a way to a goal, with the goals."""
        return self._waves[-1].bit_count()

    def ways(self, cell: Cell) -> list[Cell]:
        """Each open (dx, dy) from `cell`, the best first. The last is the one by which to flee."""
        steps = {way: far for way in WAYS if (far := self[self._beside(cell, way)]) is not None}
        return sorted(steps, key=steps.__getitem__)

    def way(self, cell: Cell) -> Cell:
        """The (dx, dy) of the best step, even from a blocked cell. At a goal, or with no way, it is (0, 0)."""
        ways = [] if self._waves[0] & self._bit(cell) else self.ways(cell)
        return ways[0] if ways else (0, 0)

    def path(self, cell: Cell) -> list[Cell]:
        """The cells after `cell`, up to the goal."""
        cells = []
        while (way := self.way(cell)) != (0, 0):
            cells.append(cell := self._beside(cell, way))
        return cells

    def _beside(self, cell: Cell, way: Cell) -> Cell:
        column, row = cell[0] + way[0], cell[1] + way[1]
        return (column % self._columns, row % self._rows) if self._wrap else (column, row)

    def _bit(self, cell: Cell) -> int:
        try:
            column, row = cell
            inside = 0 <= column < self._columns and 0 <= row < self._rows
            return 1 << row * self._columns + column if inside else 0
        except TypeError:
            raise TypeError(
                f"{cell!r:.60} is not a cell: two whole numbers, (column, row). "
                "Goals are a list of cells, and a map's cell_at(x, y) gives the cell at a position."
            ) from None

    def _bits(self, cells: Iterable[Cell]) -> int:
        return sum(set(map(self._bit, cells)))


@lru_cache(maxsize=8)
def _flood(columns: int, rows: int, goals: int, walls: int, wrap: bool) -> list[int]:
    """The cells within no steps of a goal, within one, within two..."""
    everywhere, to_last_row = (1 << columns * rows) - 1, columns * (rows - 1)
    first_column = everywhere // ((1 << columns) - 1)
    last_column = first_column << columns - 1
    free, reached, waves = everywhere & ~walls, goals, [goals]
    while True:
        leftmost, rightmost = reached & first_column, reached & last_column
        near = (
            (reached ^ leftmost) >> 1 | (reached ^ rightmost) << 1 | reached << columns | reached >> columns
        )
        if wrap:
            near |= leftmost << columns - 1 | rightmost >> columns - 1
            near |= reached << to_last_row | reached >> to_last_row
        reached |= near & free
        if reached == waves[-1]:
            return waves
        waves.append(reached)
