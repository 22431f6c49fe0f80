"""The 61 cells, each known by its centre. (0, 0) is the middle of the field."""

from consoled.engine import Ball, Hit, sweep_circle
from consoled.engine.maths import hypot

Cell = tuple[int, int]
ROW_LENGTHS = (5, 6, 7, 8, 9, 8, 7, 6, 5)
# On a 64x64 panel these are whole pixels, so every cell is sharp.
COLUMN_PITCH, ROW_PITCH = 16, 12
CELL_RADIUS, BALL_RADIUS = 7, 4
REACH = CELL_RADIUS + BALL_RADIUS
AT_ONCE = 1.0  # a second cell this near to being touched is met with the first
CELLS = frozenset(
    ((2 * column - length + 1) * COLUMN_PITCH // 2, (row - 4) * ROW_PITCH)
    for row, length in enumerate(ROW_LENGTHS)
    for column in range(length)
)


def ring(cell: Cell) -> int:
    """0 for the middle cell, up to 4 for the outermost."""
    across, down = abs(cell[0]) * 2 // COLUMN_PITCH, abs(cell[1]) // ROW_PITCH
    return max(down, (across + down) // 2)


class Honeycomb:
    def __init__(self) -> None:
        self.cells = CELLS

    def near(self, x: float, y: float, distance: float) -> list[Cell]:
        if abs(y) > 4 * ROW_PITCH + distance or abs(x) > 4 * COLUMN_PITCH + distance:
            return []
        left, right = x - distance, x + distance
        return sorted(
            cell
            for cell in self.cells
            if left < cell[0] < right and hypot(cell[0] - x, cell[1] - y) < distance
        )

    def knock_out(self, x: float, y: float, distance: float) -> list[Cell]:
        if cells := self.near(x, y, distance):
            self.cells = self.cells.difference(cells)
        return cells

    def first_hit(self, ball: Ball, dx: float, dy: float) -> tuple[Hit, Cell] | None:
        near = self.near(ball.x, ball.y, REACH + hypot(dx, dy))
        hits = [(hit, cell) for cell in near if (hit := sweep_circle(ball.x, ball.y, dx, dy, *cell, REACH))]
        return min(hits) if hits else None
