"""An opponent who plays away from your paddle, and whom pace and spin can fool."""

from consoled.engine.grid_court import HIT_ROWS, GridBall
from consoled.engine.grid_player import GridPlayer, Stroke

from .state import TennisState


class Opponent(GridPlayer[TennisState]):
    def doubt(self) -> float:
        court = self.game.court
        return (0.3 + self.skill.error) * (1 + court.rally / 50) * (1.35 if court.spun else 1)

    def misreading(self) -> float:
        game = self.game
        if game.classic:
            return super().misreading()
        return self.misjudge(
            (0.425 + 0.05 * self.skill.error + 0.25 * game.pace) * (1.35 if game.court.spun else 1)
        )

    def choose(self, landing: GridBall, strokes: list[Stroke]) -> Stroke:
        plain = self.random.random() < self.skill.error
        if not (plain or self.game.classic or self.is_novice()):
            return max(strokes, key=lambda stroke: self._run_for(landing.returned(*stroke)))
        return self.random.choice([stroke for stroke in strokes if not (plain and stroke.spin)])

    def _run_for(self, ball: GridBall) -> int:
        """How far the other paddle would have to go."""
        other = 1 - self.seat
        while ball.y != HIT_ROWS[other]:
            ball = ball.stepped()
        return abs(ball.best_paddle - self.game.court.paddles[other].cell)
