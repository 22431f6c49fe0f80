"""The blocks that have come to rest."""

from collections import Counter
from collections.abc import Iterable

from consoled.engine import Cell

from .pieces import Piece, cells_of

COLUMNS, ROWS = 10, 16
RIM = 3  # the first row in the well: those above it give a new piece room to turn
FLOOR = RIM + ROWS
EMPTY, RUBBLE, MELT = ".", "#", "*"  # any other block is its shape's letter
EMPTY_ROW = EMPTY * COLUMNS


class Stack:
    def __init__(self) -> None:
        self.rows = (EMPTY_ROW,) * FLOOR

    @property
    def height(self) -> int:
        return FLOOR - next((y for y, row in enumerate(self.rows) if row != EMPTY_ROW), FLOOR)

    def fits(self, piece: Piece, down: int = 0) -> bool:
        left, top = piece.x, piece.y + down
        for x, y in cells_of(piece.shape, piece.turns):
            x, y = left + x, top + y
            if not (0 <= x < COLUMNS and 0 <= y < FLOOR and self.rows[y][x] == EMPTY):
                return False
        return True

    def landing(self, piece: Piece) -> Piece:
        down = 0
        while self.fits(piece, down + 1):
            down += 1
        return piece.moved(0, down)

    def gaps_under(self, piece: Piece) -> list[Cell]:
        """Where a molten piece ends up: each block runs to the deepest gap in its column."""
        gaps = []
        for x, count in Counter(x for x, _ in piece.cells).items():
            gaps += [(x, y) for y in reversed(range(FLOOR)) if self.rows[y][x] == EMPTY][:count]
        return gaps

    def fill(self, cells: Iterable[Cell], block: str) -> None:
        rows = list(self.rows)
        for x, y in cells:
            rows[y] = rows[y][:x] + block + rows[y][x + 1 :]
        self.rows = tuple(rows)

    def full_rows(self) -> list[int]:
        return [y for y, row in enumerate(self.rows) if EMPTY not in row]

    def remove_full_rows(self) -> None:
        kept = tuple(row for row in self.rows if EMPTY in row)
        self.rows = (EMPTY_ROW,) * (FLOOR - len(kept)) + kept

    def push_up(self, count: int, gap: int) -> None:
        self.rows = self.rows[count:] + (RUBBLE * gap + EMPTY + RUBBLE * (COLUMNS - 1 - gap),) * count
