"""The seven shapes, how they turn, and the bag that deals them."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from consoled.engine import Cell

# Each turns within its square.
_SHAPES = {
    "i": ".... #### .... ....",
    "o": "## ##",
    "t": ".#. ### ...",
    "s": ".## ##. ...",
    "z": "##. .## ...",
    "j": "#.. ### ...",
    "l": "..# ### ...",
}


@cache
def cells_of(shape: str, turns: int = 0) -> tuple[Cell, ...]:
    rows = _SHAPES[shape].split()
    cells = [(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter == "#"]
    for _ in range(turns):
        cells = [(len(rows) - 1 - y, x) for x, y in cells]
    return tuple(cells)


class Piece(NamedTuple):
    shape: str
    x: int  # its square's top left cell
    y: int
    turns: int = 0  # clockwise, from 0 to 3
    molten: bool = False

    @property
    def cells(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for x, y in cells_of(self.shape, self.turns)]

    def moved(self, dx: int, dy: int, turns: int = 0) -> "Piece":
        return Piece(self.shape, self.x + dx, self.y + dy, (self.turns + turns) % 4, self.molten)


def bags(random: Random) -> Iterator[str]:
    """All seven shapes in a random order, again and again, so that none is ever long in coming."""
    while True:
        bag = list(_SHAPES)
        random.shuffle(bag)
        yield from bag
