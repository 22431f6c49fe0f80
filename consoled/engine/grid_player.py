"""A computer player for the 8x8 court. It holds a knob, and turns it a cell at a time."""

from typing import NamedTuple, Protocol, TypeVar

from .computer import Computer
from .grid_court import HIT_ROWS, LAST_CELL, OUTWARD, Court, GridBall, knob_at, sign
from .maths import power

_TURN_TICKS = 7  # for each cell
_MIDDLE = LAST_CELL // 2


class OnCourt(Protocol):
    court: Court
    tick: int


G = TypeVar("G", bound=OnCourt)


class Stroke(NamedTuple):
    paddle: int  # where it meets the ball
    spin: int = 0  # the way that it moves in the ball's last step


class GridPlayer(Computer[G]):
    """Override `doubt` and `choose`."""

    _stroke = Stroke(_MIDDLE)
    _landing: GridBall | None = None
    _error: float | None = None  # one misjudgement for each approach

    def doubt(self) -> float:
        """How many cells its guess typically strays. It misses when that comes to more than 1.5."""
        raise NotImplementedError

    def misreading(self) -> float:
        """How many cells its guess strays this time."""
        return self.random.gauss(0, self.doubt() * power(300 / self.game.court.step_ms, 0.15))

    def choose(self, landing: GridBall, strokes: list[Stroke]) -> Stroke:
        """One of the strokes that return the ball."""
        raise NotImplementedError

    def look(self) -> None:
        court = self.game.court
        landing, row, outward = court.ball, HIT_ROWS[self.seat], OUTWARD[self.seat]
        if landing.dy != outward or court.wait.ticks:
            self._landing = self._error = None
            if court.wait.ticks or abs(landing.y - row) > 1:
                self._stroke = Stroke(_MIDDLE)
            return
        if (row - landing.y) * outward < 0:
            return
        while landing.y != row:
            landing = landing.stepped()
        if self._error is None:
            self._error = self.misreading()
        if landing != self._landing:
            self._landing, self._stroke = landing, self._plan(landing, round(self._error))

    def move(self) -> None:
        court, pad = self.game.court, self.pad
        if self.game.tick % _TURN_TICKS:
            return
        target, spin = self._stroke
        if self._landing and (HIT_ROWS[self.seat] - court.ball.y) * court.ball.dy > 1:
            target -= spin
        cell = court.paddles[self.seat].cell
        pad.absolute, pad.x = True, knob_at(cell + sign(target - cell))

    def _plan(self, landing: GridBall, error: int) -> Stroke:
        best = landing.best_paddle
        if abs(error) > 1:
            return Stroke(best + error)
        # A swipe needs time to wind up and to land within one step.
        spins = (0, -1, 1) if self.game.court.step_ms >= 150 else (0,)
        strokes = [
            Stroke(paddle, spin)
            for paddle in (best - 1, best, best + 1)
            for spin in spins
            if 0 <= paddle <= LAST_CELL and 0 <= paddle - spin <= LAST_CELL
        ]
        return self.choose(landing, strokes)
