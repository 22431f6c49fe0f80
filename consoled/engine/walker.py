"""Walking the lanes of a grid, with turns that forgive a stick that is pushed early or late."""

from collections.abc import Callable, Sequence

from .controls import Pad
from .paths import WAYS, Cell

_STILL = (0, 0)
_LEAN = 0.15  # of a cell: so far towards a neighbour, a walker is helped round that one's corner


class Walker:
    """Someone who keeps to the lines between cells' centres. Positions are in cells, and speeds in cells a tick.

    `is_open(cell)` says where it may go. With `wrap`, the grid's (columns, rows), opposite edges are joined.
    """

    __slots__ = ("_is_open", "_off_x", "_off_y", "_wrap", "cell", "moving", "queued", "way")

    def __init__(
        self, cell: Cell, is_open: Callable[[Cell], bool], way: Cell = _STILL, wrap: Cell | None = None
    ) -> None:
        self.cell = cell  # the nearest
        self.way = way  # in which it last went
        self.queued: Sequence[Cell] = ()  # what `run` was last asked for
        self.moving = False
        self._is_open, self._wrap = is_open, wrap
        self._off_x = self._off_y = 0.0  # from the cell's centre; one of them is always 0

    @property
    def x(self) -> float:
        return self.cell[0] + 0.5 + self._off_x

    @property
    def y(self) -> float:
        return self.cell[1] + 0.5 + self._off_y

    def beside(self, way: Cell) -> Cell:
        column, row = self.cell[0] + way[0], self.cell[1] + way[1]
        return (column % self._wrap[0], row % self._wrap[1]) if self._wrap else (column, row)

    def walk(self, speed: float, ways: Sequence[Cell]) -> None:
        """Goes in the first of `ways` that is open, and slides round a corner that it is nearly at."""
        self.moving = False
        while speed > 0 and ways and (way := self._towards(ways) or self._round_corner(ways)):
            speed = self._advance(way, speed)

    def run(self, speed: float, ways: Sequence[Cell] = ()) -> None:
        """Keeps going until a wall. The last `ways` that it was given wait for their first opening."""
        self.queued = ways or self.queued
        self.moving = False
        while speed > 0 and (way := self._towards(self.queued, False) or self._towards((self.way,))):
            speed = self._advance(way, speed)

    def roam(self, speed: float, choose: Callable[[Cell], Cell]) -> None:
        """Keeps going, and at each cell's centre takes the way that `choose(cell)` gives, if that is open."""
        self.moving = False
        while speed > 0:
            between = self._off_x or self._off_y
            if not (way := self._towards((self.way if between else choose(self.cell),))):
                if not between:
                    return
                way = self._to_centre()  # the cell ahead has closed
            speed = self._advance(way, speed)

    def turn_back(self) -> None:
        self.way = -self.way[0], -self.way[1]

    def _towards(self, ways: Sequence[Cell], up_to_walls: bool = True) -> Cell | None:
        """The step that serves the first of `ways` that can be served. A turn begins at the cell's centre."""
        for way in ways:
            if way != _STILL and self._is_open(self.beside(way)):
                return self._to_centre() if (self._off_y if way[0] else self._off_x) else way
        if up_to_walls:
            for way in ways:
                if way[0] * self._off_x + way[1] * self._off_y < 0:
                    return way
        return None

    def _round_corner(self, ways: Sequence[Cell]) -> Cell | None:
        if abs(self._off_x + self._off_y) >= _LEAN:
            back_x, back_y = self._to_centre()
            if self._is_open(self.beside(lean := (-back_x, -back_y))):
                for dx, dy in ways:
                    if (dx if back_y else dy) and self._is_open(self.beside((dx - back_x, dy - back_y))):
                        return lean
        return None

    def _to_centre(self) -> Cell:
        return (self._off_x < 0) - (self._off_x > 0), (self._off_y < 0) - (self._off_y > 0)

    def _advance(self, way: Cell, speed: float) -> float:
        """Moves on, no further than the next cell's centre, and returns the speed that is left."""
        self.way, self.moving = way, True
        along = way[0] * self._off_x + way[1] * self._off_y
        room = -along if along < 0 else 1 - along
        along = along + speed if speed < room else float(along >= 0)
        if along > 0.5:
            self.cell, along = self.beside(way), along - 1
        self._off_x, self._off_y = way[0] * along, way[1] * along
        return speed - room


def ways_pushed(pad: Pad) -> list[Cell]:
    """The ways in which the stick is pushed. Of a diagonal's two, the newer is first."""
    if not (pad.x or pad.y):
        return []
    up, left, down, right = WAYS
    across, level = (left, pad.left.ticks) if pad.x < 0 else (right, pad.right.ticks)
    along, upright = (up, pad.up.ticks) if pad.y < 0 else (down, pad.down.ticks)
    if level and upright:
        return [across, along] if level < upright else [along, across]
    return [across] if level else [along] if upright else []
