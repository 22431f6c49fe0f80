"""Three shields of small blocks. Bombs crumble them, and fallen invaders mend them."""

from consoled.engine import Cell

BLOCK = 2
TOP, BOTTOM = 48, 54
SOUND, CRACKED = 2, 1
_ARCH = (".####.", "######", "##..##")
# From the ground up, which is the order in which they are mended.
_PLACES = [
    (left + column, TOP // BLOCK + row)
    for row in (2, 1, 0)
    for left in (2, 13, 24)
    for column, letter in enumerate(_ARCH[row])
    if letter == "#"
]


class Shields:
    def __init__(self) -> None:
        self.blocks: dict[Cell, int] = dict.fromkeys(_PLACES, SOUND)
        self.changes = 0  # so that a view knows when to draw them afresh

    def stop(self, x: float, y: float) -> bool:
        """Whether there is a block here. If so it breaks, and its neighbours crack or crumble."""
        column, row = int(x // BLOCK), int(y // BLOCK)
        if not self.blocks.pop((column, row), None):
            return False
        for cell in (column - 1, row), (column + 1, row), (column, row + 1):
            if self.blocks.pop(cell, None) == SOUND:
                self.blocks[cell] = CRACKED
        self.changes += 1
        return True

    def crush(self, down_to: float) -> None:
        self.blocks = {cell: state for cell, state in self.blocks.items() if cell[1] * BLOCK >= down_to}
        self.changes += 1

    def mend(self, x: float) -> bool:
        """Makes good the nearest block that needs it, and returns whether there was one."""
        damaged = [cell for cell in _PLACES if self.blocks.get(cell) != SOUND]
        if not damaged:
            return False
        cell = min(damaged, key=lambda cell: abs(cell[0] * BLOCK + 1 - x))
        self.blocks[cell] = SOUND
        self.changes += 1
        return True
