"""What the view and the computer player see of a match."""

from consoled.engine import GameState
from consoled.engine.grid_court import Court

from .level import Level


class BreakOutState(GameState):
    court: Court
    level: Level
    level_number: int
    bricks: dict[tuple[int, int], str]
    balls: int
    classic: bool
    pace: float  # how many times as fast as the first serve the ball is
    charged: bool  # at the roof, the ball will throw a bolt at a brick
    fresh: bool  # until a ball is lost on this level
