"""The rack and its rules. A set of cells is an int with a bit for each, so that the computer can think fast."""

from typing import NamedTuple

COLUMNS, ROWS = 7, 6  # row 0 is the bottom
_STRIDE = ROWS + 1  # a spare bit above each column keeps lines from wrapping
_STEPS = (1, _STRIDE, _STRIDE - 1, _STRIDE + 1)  # up, across and the two diagonals
IN_COLUMN = tuple(((1 << ROWS) - 1) << _STRIDE * column for column in range(COLUMNS))
BOTTOM_ROW = sum(1 << _STRIDE * column for column in range(COLUMNS))
EVERY_CELL = sum(IN_COLUMN)


def cell_at(column: int, row: int) -> int:
    return 1 << _STRIDE * column + row


def places(cells: int) -> list[tuple[int, int]]:
    """Each one's column and row, from left to right and then upwards."""
    return [divmod(bit, _STRIDE) for bit in range(cells.bit_length()) if cells >> bit & 1]


def threats(discs: int) -> int:
    """The cells, empty or not, that would make a line with three of `discs`."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in _STEPS[1:]:
        before, after = discs << step, discs >> step
        found |= before & before << step & (discs << 3 * step | after)
        found |= after & after >> step & (discs >> 3 * step | before)
    return found & EVERY_CELL


class Line(NamedTuple):
    seat: int
    cells: int  # four or more


class Fall(NamedTuple):
    seat: int
    column: int
    start: int  # rows
    end: int


class Rack(NamedTuple):
    discs: tuple[int, int] = (0, 0)  # by seat

    @property
    def filled(self) -> int:
        return self.discs[0] | self.discs[1]

    def height(self, column: int) -> int:
        return (self.filled & IN_COLUMN[column]).bit_count()

    def open_columns(self) -> list[int]:
        return [column for column in range(COLUMNS) if self.height(column) < ROWS]

    def with_disc(self, seat: int, column: int) -> "Rack":
        cell, (first, second) = cell_at(column, self.height(column)), self.discs
        return Rack((first, second | cell) if seat else (first | cell, second))

    def lines(self) -> list[Line]:
        lines = []
        for seat, discs in enumerate(self.discs):
            for step in _STEPS:
                starts = discs & discs >> step & discs >> 2 * step & discs >> 3 * step & ~(discs << step)
                for place in places(starts):
                    cell, cells = cell_at(*place), 0
                    while cell & discs:
                        cell, cells = cell << step, cells | cell
                    lines.append(Line(seat, cells))
        return lines

    def blast(self, lines: list[Line]) -> int:
        """The discs that burst: the lines' own, and their rival's that touch them side on."""
        cells = 0
        for seat, line in lines:
            beside = line << 1 | line >> 1 | line << _STRIDE | line >> _STRIDE
            cells |= line | beside & self.discs[1 - seat]
        return cells

    def without(self, cells: int) -> tuple["Rack", list[Fall]]:
        """The rack once those discs have gone and the rest have settled, and how they fell."""
        discs, heights, falls = [0, 0], [0] * COLUMNS, []
        for column, row in places(self.filled & ~cells):
            seat, end = int(bool(self.discs[1] & cell_at(column, row))), heights[column]
            discs[seat] |= cell_at(column, end)
            heights[column] += 1
            if end != row:
                falls.append(Fall(seat, column, row, end))
        return Rack((discs[0], discs[1])), falls


def cells_of(lines: list[Line]) -> int:
    cells = 0
    for line in lines:
        cells |= line.cells
    return cells
