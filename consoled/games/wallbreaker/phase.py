"""Where a match has got to."""

from enum import Enum, auto


class StagePhase(Enum):
    NEW_STAGE = auto()
    SERVE = auto()
    PLAY = auto()
    LIFE_LOST = auto()
    CLEARED = auto()
    GAME_OVER = auto()
    VICTORY = auto()
