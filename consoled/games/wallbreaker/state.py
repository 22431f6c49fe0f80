"""What the view and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import Countdown, GameState, Sparks, Trail
from consoled.engine.bolt import Bolt

from .rules import Field


class StagePhase(Enum):
    NEW_STAGE = auto()
    SERVE = auto()
    PLAY = auto()
    LIFE_LOST = auto()
    CLEARED = auto()
    GAME_OVER = auto()
    VICTORY = auto()


class WallbreakerState(GameState):
    field: Field
    phase: StagePhase
    wait: Countdown  # until the phase ends
    stage_number: int
    lives: int
    returns: int
    glow_until: dict[str, int]  # a tick for each side's bat
    sparks: Sparks
    bolt: Bolt
    trails: list[Trail]
