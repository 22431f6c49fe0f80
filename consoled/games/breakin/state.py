"""What the view and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import Countdown, GameState, Sparks, Trail

from .bee import Bee
from .rules import Hive


class HivePhase(Enum):
    TITLE = auto()
    SERVE = auto()
    PLAY = auto()
    LOST = auto()
    WON = auto()
    GAME_OVER = auto()


class BreakInState(GameState):
    hive: Hive
    bee: Bee
    phase: HivePhase
    wait: Countdown  # until the phase ends
    elapsed: int  # ticks since the first serve
    balls: int | None  # left, with the one in play; classic rules have no limit
    clock_angle: float
    returns: int
    glow_until: int
    sparks: Sparks
    trail: Trail
