"""A player who looks for the stroke that reaches a brick."""

from consoled.engine.grid_court import HIT_ROWS, GridBall
from consoled.engine.grid_player import GridPlayer, Stroke

from .state import BreakOutState


class BrickPlayer(GridPlayer[BreakOutState]):
    def doubt(self) -> float:
        return 0.25 + 0.9 * self.skill.error

    def misreading(self) -> float:
        return super().misreading() if self.game.classic else self.misjudge(0.7 + 0.3 * self.game.pace)

    def choose(self, landing: GridBall, strokes: list[Stroke]) -> Stroke:
        if self.is_novice():
            return self.random.choice(strokes)
        useful = [stroke for stroke in strokes if self._finds_brick(landing.returned(*stroke))]
        return self.random.choice(useful or strokes)

    def _finds_brick(self, ball: GridBall) -> bool:
        while (ball := ball.stepped(roof=True)).y < HIT_ROWS[0]:
            if ball[:2] in self.game.bricks:
                return True
        return False
