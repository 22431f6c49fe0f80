"""A player who guesses where the ball will leave the circle, and angles the bat at a cell."""

from consoled.engine import Ball, Computer, clamp
from consoled.engine.maths import atan2, cos, hypot, sin

from .honeycomb import REACH
from .rules import BAT_REACH, CONTACT
from .state import BreakInState, HivePhase
from .steering import turn_between

STRIDE, MOST_STRIDES = 12, 60  # in ticks, as it pictures the ball's flight


class Beekeeper(Computer[BreakInState]):
    error = 0.0
    returns = -1

    def look(self) -> None:
        game = self.game
        if game.phase is not HivePhase.PLAY:
            self.returns = -1
            return
        if self.returns != game.returns:
            self.returns, self.error = game.returns, self.misjudge(0.14)
        ball = self._picture_flight()
        angle = atan2(ball.y, ball.x)
        angle += self._aim(ball, angle) + self.error
        self.pad.x, self.pad.y = cos(angle), sin(angle)

    def _picture_flight(self) -> Ball:
        """The ball as it reaches the bat's circle or a cell, past which nobody can tell."""
        hive = self.game.hive
        ball = Ball(hive.ball.x, hive.ball.y, hive.ball.dx, hive.ball.dy)
        for _ in range(MOST_STRIDES):
            if hypot(ball.x, ball.y) > CONTACT - 3 and ball.x * ball.dx + ball.y * ball.dy > 0:
                break
            if hive.honeycomb.near(ball.x, ball.y, REACH):
                break
            hive.pull(ball, STRIDE)
            ball.x += ball.dx * STRIDE
            ball.y += ball.dy * STRIDE
        return ball

    def _aim(self, ball: Ball, angle: float) -> float:
        """How far to turn the bat from square on, to send the ball at the cell that needs it least."""
        straight = 2 * angle - atan2(ball.dy, ball.dx)
        cells = self.game.hive.honeycomb.cells
        turns = sorted(turn_between(straight, atan2(ball.y - y, ball.x - x)) / 2 for x, y in cells)
        return clamp(min(turns, key=abs, default=0), -0.6 * BAT_REACH, 0.6 * BAT_REACH)
