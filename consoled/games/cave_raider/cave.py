"""The rock, as it scrolls by. Positions are pixels of a 64x64 panel, whatever the display."""

from functools import cache
from itertools import pairwise

from .stage import Slice, Stage

WIDTH, TOP, BOTTOM = 64, 8, 64  # where the fight is
HORIZON = 104  # things appear here, as a wide display sees further
TICKS_A_COLUMN = 5
_CELL, _SLICE = 4, 16
_MOUTH = (Slice(1, 2), Slice(2, 1), Slice(1, 1), Slice(2, 2), Slice(1, 2), Slice(1, 1), Slice(2, 2))
_LAIR = (Slice(1, 1), Slice(1, 2), Slice(1, 1), Slice(2, 1)) * 26  # outlasts the longest fight
_CRAGS = (
    (0, 0, 1, 1, 0, 0, -1, -1, 0, 1, 2, 1, 0, 0, -1, 0),
    (0, -1, -1, 0, 1, 1, 1, 0, 0, -1, 0, 0, 1, 1, 0, 0),
    (0, 1, 2, 1, 0, -1, -1, -1, 0, 0, 1, 0, -1, -1, 0, 0),
)


class Cave:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.scroll = 0  # the column at the left edge
        self.roof: list[int] = []  # for each column, the first open pixel
        self.floor: list[int] = []  # and the first of the rock below
        slices = (*_MOUTH, *stage.slices, *_LAIR)
        for index, (here, ahead) in enumerate(pairwise(slices)):
            self.roof += _slope(TOP + here.roof * _CELL - 1, TOP + ahead.roof * _CELL - 1, index % 3, 1)
            self.floor += _slope(
                BOTTOM - here.floor * _CELL + 1, BOTTOM - ahead.floor * _CELL + 1, (index + 1) % 3, -1
            )
        self._rooms: dict[tuple[int, int], tuple[int, int]] = {}  # ships ask on every tick
        self.end = (len(_MOUTH) + len(stage.slices)) * _SLICE  # the scroll at which the boss comes
        self._things = {index * _SLICE: each.things for index, each in enumerate(slices) if each.things}

    def advance(self) -> list[tuple[str, int]]:
        """Scrolls by a column. Returns the letter and height of each thing that comes over the horizon."""
        self.scroll += 1
        self._rooms.clear()
        things = self._things.get(self.scroll + HORIZON, ())
        return [(letter, TOP + cell * _CELL + _CELL // 2) for cell, letter in things]

    def gap(self, x: float) -> tuple[int, int]:
        column = self.scroll + int(x)
        return self.roof[column], self.floor[column]

    def room(self, x: float, reach: int) -> tuple[int, int]:
        """The gap that is open from `reach` before x to `reach` after it."""
        column = self.scroll + int(x)
        if not (room := self._rooms.get((column, reach))):
            span = slice(column - reach, column + reach + 1)
            room = self._rooms[column, reach] = max(self.roof[span]), min(self.floor[span])
        return room


@cache
def _slope(start: int, end: int, crags: int, inward: int) -> tuple[int, ...]:
    return tuple(
        start + (end - start) * step // _SLICE + crag * inward for step, crag in enumerate(_CRAGS[crags])
    )
