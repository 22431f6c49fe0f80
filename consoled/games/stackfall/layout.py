"""Where each well and its figures stand, on each display."""

from functools import cache
from typing import NamedTuple

from consoled.engine import HALF_PANEL, PANEL, WIDE_PANEL, Size

from .stack import COLUMNS, RIM, ROWS

Point = tuple[int, int]


class Station(NamedTuple):
    """One player's part of the display. A figure's point is the middle of its top."""

    left: int  # of the well
    top: int
    cell: int
    next: tuple[int, int, int] | None = None  # its middle, and the side of a cell
    heat: tuple[int, int, int, int] | None = None  # a rectangle
    mark: Point | None = None
    score: Point | None = None
    speed: Point | None = None
    rows: Point | None = None
    labelled: bool = False  # there is room for words

    @property
    def width(self) -> int:
        return COLUMNS * self.cell

    @property
    def height(self) -> int:
        return ROWS * self.cell

    @property
    def origin(self) -> Point:
        """Where the stack's first cell would be."""
        return self.left, self.top - RIM * self.cell


def _large(left: int, side: int) -> Station:
    """With its figures in a column, whose middle is `side`."""
    figures = (side, 1), (side, 30), (side, 57), (side, 44)
    return Station(left, 0, 4, (side, 13, 4), (side - 10, 20, 20, 2), *figures, labelled=True)


def _medium(left: int) -> Station:
    return Station(left, 15, 3, (left + 15, 10, 3), (left, 14, 30, 1), (left + 3, 1), (left + 17, 1))


def _small(left: int, side: int, speed: bool = True) -> Station:
    heat = side - 5, 7, 10, 1
    return Station(left, 0, 2, (side, 3, 2), heat, None, (side - 1, 9), (side, 26) if speed else None)


def _tiny(left: int) -> Station:
    return Station(left, 15, 1, (left + 5, 10, 2), (left, 14, 10, 1), None, (left + 5, 1))


@cache
def stations(size: Size, seats: tuple[int, ...], people: tuple[int, ...]) -> dict[int, Station]:
    if len(seats) == 1:
        if size == WIDE_PANEL:
            figures = (21, 4), (21, 22), (106, 46), (21, 46)
            return {seats[0]: Station(44, 0, 4, (106, 8, 4), (91, 22, 30, 5), *figures, labelled=True)}
        left = (size.width - size.height) // 2
        return {seats[0]: _large(1, 53) if size == PANEL else _small(left, left + 27)}
    if size == WIDE_PANEL:
        return {0: _large(23, 11), 1: _large(65, 117)}
    if size == PANEL:
        return {0: _medium(1), 1: _medium(33)}
    if size == HALF_PANEL:
        return {0: _small(11, 5)._replace(score=(5, 9)), 1: _small(33, 59)}
    if len(people) == 2:
        return {0: _tiny(3), 1: _tiny(19)}
    own = people[0] if people else 0  # the computer needs no room to see
    return {own: _small(0, 27, speed=False), 1 - own: Station(21, 16, 1)}
