"""What happens in a well, for the eye: streaks, sparks, points and flying rubble."""

from consoled.engine import WHITE, YELLOW, Canvas, Popups, Sparks, dim, mix, seconds

from .art import COLOURS, GLOW, block
from .layout import Station
from .pieces import Piece
from .stack import COLUMNS, FLOOR, RIM, RUBBLE
from .well import Well, WellEvent

FLIGHT = seconds(0.6)  # of rubble, from one well to the other
_STREAK, _RISE, _LONGEST = seconds(0.15), seconds(0.12), seconds(0.9)


class Flourishes:
    def __init__(self) -> None:
        self._sparks, self._popups = Sparks(gravity=3), Popups(_LONGEST)
        self._until = 0
        self._landing: tuple[int, Piece, int] | None = None  # when, what, and from how many rows up
        self._throw = self._rise = (-FLIGHT, 0)  # when, and how many rows
        self._thrown_from = 0

    def mark(self, tick: int, well: Well, event: WellEvent, rows: int, points: int) -> None:
        if event in (WellEvent.DROP, WellEvent.LOCK):
            self._landing = tick, well.landed, rows
        elif event is WellEvent.RUBBLE:
            self._rise, self._landing = (tick, rows), None
        elif event is WellEvent.CLEAR:
            full = well.stack.full_rows()
            for y in full:
                for x in (2, 7):
                    self._sparks.burst(tick, x + 0.5, y + 0.5, COLOURS[well.stack.rows[y][x]], 4, 3)
            above = max(RIM + 4, FLOOR - well.stack.height)  # on the stack it could not be read
            self._popups.show(tick, COLUMNS / 2, above, f"+{points}", YELLOW)
            self._until, self._landing = tick + _LONGEST, None

    def throw(self, tick: int, well: Well, rows: int) -> None:
        self._throw, self._thrown_from = (tick, rows), well.stack.full_rows()[0]

    def sunk(self, tick: int, cell: int) -> int:
        """The pixels by which the stack is still short of where rubble has pushed it."""
        began, rows = self._rise
        return max(0, rows * cell * (began + _RISE - tick) // _RISE)

    def draw(self, canvas: Canvas, tick: int, at: Station) -> None:
        if self._landing and tick - self._landing[0] < _STREAK:
            began, piece, fall = self._landing
            _draw_landing(canvas, at, piece, fall, 1 - (tick - began) / _STREAK)
        if tick < self._until:
            self._sparks.draw(canvas, tick, at.cell, *at.origin)
            if at.cell > 2:  # or they would hide the next piece
                self._popups.draw(canvas, tick, at.cell, *at.origin)

    def draw_throw(self, canvas: Canvas, tick: int, at: Station, to: Station) -> None:
        began, rows = self._throw
        if tick - began >= FLIGHT:
            return
        x0, y0 = at.left + at.width / 2, at.origin[1] + self._thrown_from * at.cell
        x1, y1 = to.left + to.width / 2, to.top + to.height - to.cell
        for rock in range(rows + 2, -1, -1):  # the last three are a tail of embers
            share = max(0, (tick - began - 3 * rock) / FLIGHT)
            x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share - 2 * at.height * share * (1 - share)
            if rock < rows:
                canvas.sprite(block(mix(COLOURS[RUBBLE], WHITE, 0.6), max(2, at.cell)), x - 1, y - 1)
            else:
                canvas.pixel(x, y, GLOW[2 - rock + rows])


def _draw_landing(canvas: Canvas, at: Station, piece: Piece, fall: int, strength: float) -> None:
    (left, top), cell, cells = at.origin, at.cell, piece.cells
    colour = GLOW[0] if piece.molten else COLOURS[piece.shape]
    for x, y in cells:
        if (x, y - 1) not in cells:
            length = int(min(fall, y - RIM) * cell * strength)
            canvas.rect(left + x * cell, top + y * cell - length, cell, length, dim(colour, 0.35 * strength))
        if y >= RIM and not piece.molten:
            canvas.rect(left + x * cell, top + y * cell, cell, cell, mix(colour, WHITE, 0.8 * strength))
