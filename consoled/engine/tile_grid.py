"""A grid of lettered tiles: what is where, and what stands in the way."""

from collections.abc import Iterable
from math import floor

from .collide import Box, Edges
from .paths import Cell, Distances
from .tile_text import EMPTY

GRAZE = 1e-6  # an overlap this small is rounding, and does not count


class TileGrid:
    """A `TileMap` without its pictures. A cell is (column, row), and beyond the edges all is empty."""

    def __init__(self, letters: list[list[str]], size: int, solid: str, ledges: str) -> None:
        self._letters, self._solid, self._floors = letters, solid, solid + ledges
        self.size, self.columns, self.rows = size, len(letters[0]), len(letters)
        self.box = Box(0, 0, self.columns * size, self.rows * size)
        self._walls = int("".join("01"[letter in solid] for row in letters for letter in row)[::-1], 2)

    def __getitem__(self, cell: Cell) -> str:
        column, row = cell
        return self._letters[row][column] if cell in self else EMPTY

    def __setitem__(self, cell: Cell, letter: str) -> None:
        if cell in self:
            column, row = cell
            if self.is_solid(cell) != (letter in self._solid):
                self._walls ^= 1 << row * self.columns + column
            self._letters[row][column] = letter

    def __contains__(self, cell: Cell) -> bool:
        column, row = cell
        if not (isinstance(column, int) and isinstance(row, int)):
            raise TypeError(
                f"{cell!r:.60} is not a cell: two whole numbers. For a position, use cell_at(x, y)."
            )
        return 0 <= column < self.columns and 0 <= row < self.rows

    def is_solid(self, cell: Cell) -> bool:
        return self[cell] in self._solid

    def cell_at(self, x: float, y: float) -> Cell:
        return floor(x / self.size), floor(y / self.size)

    def centre_of(self, cell: Cell) -> tuple[float, float]:
        return (cell[0] + 0.5) * self.size, (cell[1] + 0.5) * self.size

    def box_of(self, cell: Cell) -> Box:
        return Box.at(cell[0] * self.size, cell[1] * self.size, self.size, self.size)

    def find(self, letters: str) -> list[Cell]:
        """The cells that hold any of `letters`, in reading order."""
        return self._find(letters, range(self.columns), range(self.rows))

    def count(self, letters: str) -> int:
        return sum(row.count(letter) for letter in set(letters) for row in self._letters)

    def touching(self, thing: Edges, letters: str) -> list[Cell]:
        """The cells with any of `letters` that a box or a body overlaps."""
        columns = span(thing.left, thing.right, self.size, self.columns)
        return self._find(letters, columns, span(thing.top, thing.bottom, self.size, self.rows))

    def collect(self, thing: Edges, letters: str) -> list[Cell]:
        """As `touching`, and empties those cells."""
        cells = self.touching(thing, letters)
        for cell in cells:
            self[cell] = EMPTY
        return cells

    def distances(self, *goals: Cell, blocked: Iterable[Cell] = (), wrap: bool = False) -> Distances:
        """The way to the nearest goal from every cell, round the solid tiles and `blocked`."""
        return Distances(self.columns, self.rows, goals, blocked, wrap, self._walls)

    def _find(self, letters: str, columns: range, rows: range) -> list[Cell]:
        return [(column, row) for row in rows for column in columns if self._letters[row][column] in letters]

    def _entered(self, start: float, end: float, length: float, count: int) -> range:
        """The columns or rows that something enters, in turn, as its low edge goes from `start` to `end`."""
        size = self.size
        if end > start:
            here, there = floor((start + length - GRAZE) / size), floor((end + length - GRAZE) / size)
            return range(0) if here == there else range(max(here + 1, 0), min(there + 1, count))
        here, there = floor((start + GRAZE) / size), floor((end + GRAZE) / size)
        return range(0) if here == there else range(min(here, count) - 1, max(there, 0) - 1, -1)

    def _stop_x(self, x: float, y: float, width: float, height: float, to: float) -> float | None:
        """The x at which a box on its way to `to` is stopped, if it is. Tiles that it is in let it out."""
        for column in self._entered(x, to, width, self.columns):
            for row in span(y, y + height, self.size, self.rows):
                if self._letters[row][column] in self._solid:
                    return column * self.size - width if to > x else (column + 1) * self.size
        return None

    def _stop_y(self, x: float, y: float, width: float, height: float, to: float, drop: bool) -> float | None:
        firm = self._floors if to > y and not drop else self._solid
        for row in self._entered(y, to, height, self.rows):
            for column in span(x, x + width, self.size, self.columns):
                if self._letters[row][column] in firm:
                    return row * self.size - height if to > y else (row + 1) * self.size
        return None


def span(low: float, high: float, size: int, count: int) -> range:
    """Which of `count` cells in a line, each of `size`, lie partly between `low` and `high`."""
    first, last = floor((low + GRAZE) / size), floor((high - GRAZE) / size)
    return range(first if first > 0 else 0, last + 1 if last < count else count)
