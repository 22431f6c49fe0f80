"""An opponent who tires in a long rally, and whom spin can fool."""

from random import Random

from consoled.engine import Pad, Skill
from consoled.engine.grid_court import GridBall
from consoled.engine.grid_player import GridPlayer, Stroke

from .state import TennisState


class OpponentPad(Pad):
    """By this the game knows whether a person has won."""


class Opponent(GridPlayer[TennisState]):
    def __init__(self, game: TennisState, seat: int, skill: Skill, random: Random) -> None:
        super().__init__(game, seat, skill, random)
        self.pad = OpponentPad()

    def doubt(self) -> float:
        court = self.game.court
        return (0.3 + self.skill.error) * (1 + court.rally / 50) * (1.35 if court.spun else 1)

    def choose(self, landing: GridBall, strokes: list[Stroke]) -> Stroke:
        plain = self.random.random() < self.skill.error
        return self.random.choice([stroke for stroke in strokes if not (plain and stroke.spin)])
