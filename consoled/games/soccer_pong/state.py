"""What the view and the computer player see of a match."""

from consoled.engine import Countdown, GameState, Sparks, Trail

from .rules import Pitch


class SoccerPongState(GameState):
    classic: bool
    pitch: Pitch
    cheer: Countdown  # runs after a goal
    scorer: int
    glow_until: list[int]  # a tick for each block
    sparks: Sparks
    trail: Trail
