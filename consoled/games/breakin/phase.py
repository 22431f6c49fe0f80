"""Where a match has got to."""

from enum import Enum, auto


class HivePhase(Enum):
    TITLE = auto()
    SERVE = auto()
    PLAY = auto()
    LOST = auto()
    WON = auto()
