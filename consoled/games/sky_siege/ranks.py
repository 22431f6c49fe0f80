"""The invaders that march together."""

from consoled.engine import Cell

from .pieces import RANKS_Y, WIDTH
from .wave import ARMOUR, LIFTER, unheld

ACROSS, DOWN = 8, 6  # from one invader to the next
WIDE, HIGH = 5, 4
_SLOWEST, _FASTEST = 15, 3  # steps to a unit, when whole and when nearly gone
_DROP = 2


class Ranks:
    """`x` and `y` are the top left corner of cell (0, 0). A dented invader's letter is a capital."""

    def __init__(self, cells: dict[Cell, str], pace: float) -> None:
        self.cells, self.whole, self._pace = dict(cells), max(1, len(cells)), pace
        self.way = 1
        self.changes = 0  # so that a view knows when to draw them afresh
        self._owed = 0.0
        self._survey()
        self.x, self.y = (WIDTH - self._left - self._right) // 2, -self._depth

    @property
    def bottom(self) -> int:
        return self.y + self._depth

    def march(self) -> bool:
        """One step. Returns whether they moved."""
        if self.y < RANKS_Y:
            self.y += 1
            return True
        self._owed += self.speed
        if self._owed < 1:
            return False
        self._owed -= 1
        if self.x + self._left + self.way >= 1 and self.x + self._right + self.way < WIDTH:
            self.x += self.way
        else:
            self.way = -self.way
            self.y += _DROP
        return True

    def withdraw(self) -> None:
        self.y = -self._depth

    def drift(self, steps: float) -> float:
        """How far sideways they will be after so many steps."""
        ahead = self.speed * steps
        room = WIDTH - 1 - self.x - self._right if self.way > 0 else self.x + self._left - 1
        return self.way * (ahead if ahead < room else 2 * room - ahead)

    def cell_at(self, x: float, y: float) -> Cell | None:
        x, y = x - self.x, y - self.y
        if (
            x % ACROSS < WIDE
            and y % DOWN < HIGH
            and (cell := (int(x // ACROSS), int(y // DOWN))) in self.cells
        ):
            return cell
        return None

    def centre_of(self, cell: Cell) -> tuple[float, float]:
        return self.x + cell[0] * ACROSS + WIDE / 2, self.y + cell[1] * DOWN + HIGH / 2

    def dent(self, cell: Cell) -> bool:
        """Returns whether it withstood the shot."""
        if (kind := self.cells[cell]) not in (LIFTER, ARMOUR):
            return False
        self.cells[cell] = kind.upper()
        self.changes += 1
        return True

    def holds_others(self, cell: Cell) -> bool:
        return bool(unheld({other: kind for other, kind in self.cells.items() if other != cell}))

    def remove(self, cell: Cell) -> dict[Cell, str]:
        """Takes one out, and with it all that only it held up, which it returns."""
        del self.cells[cell]
        loose = {other: self.cells.pop(other) for other in unheld(self.cells)}
        self._survey()
        return loose

    def _survey(self) -> None:
        lowest = dict(sorted(self.cells))
        self.front = list(lowest.items())  # the lowest of each column
        self._left = min(lowest, default=0) * ACROSS
        self._right = max(lowest, default=0) * ACROSS + WIDE
        self._depth = max(lowest.values(), default=0) * DOWN + HIGH
        self.speed = min(0.5, self._pace / (_FASTEST + (_SLOWEST - _FASTEST) * len(self.cells) / self.whole))
        self.changes += 1
