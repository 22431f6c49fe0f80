"""A goalkeeper who guesses where the ball will arrive, and guesses worse when it is fast."""

from consoled.engine import STRENGTH, Computer, fold

from .rules import BLOCK_Y, CENTRE, HIGH, LOW
from .state import SoccerPongState

# What is left of its misjudgement once the ball is in its own half. A loose ball is easier to read than a shot,
# so a player who just stands there seldom scores.
OF_A_SHOT, OF_A_LOOSE_BALL = 0.72, 0.3


class Keeper(Computer[SoccerPongState]):
    target = CENTRE
    error: float | None = None  # one misjudgement for each approach

    def look(self) -> None:
        pitch = self.game.pitch
        ball, block = pitch.ball, pitch.blocks[self.seat]
        distance = BLOCK_Y[self.seat] - ball.y
        if pitch.resting:
            if not pitch.ready[self.seat]:
                self.target = CENTRE + (3 if block.position < CENTRE else -3)
        elif distance * ball.dy <= 0:
            self.target, self.error = CENTRE, None
        else:
            if self.error is None:
                self.error = self.misjudge(7.5 * ball.speed / 0.4)
            arrival = fold(ball.x + ball.dx * max(0, abs(distance) - 2.5) / abs(ball.dy), LOW, HIGH)
            keen = not self.game.classic and self.skill.reaction < STRENGTH.choices["easy"].reaction
            looks_again = keen and abs(distance) < abs(BLOCK_Y[self.seat] - CENTRE)
            left = (OF_A_SHOT if pitch.kicked else OF_A_LOOSE_BALL) if looks_again else 1
            self.target = arrival + self.error * left

    def move(self) -> None:
        self.pad.x = self.game.pitch.blocks[self.seat].push_towards(self.target)
