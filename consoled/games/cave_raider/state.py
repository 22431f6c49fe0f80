"""What the view and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import GameState, Popups, Shake, Sparks

from .rules import Raid
from .ship import Ship


class Phase(Enum):
    BRIEFING = auto()
    RAID = auto()
    BOSS_DOWN = auto()
    LEAVING = auto()
    GAME_OVER = auto()
    VICTORY = auto()


class CaveRaiderState(GameState):
    raid: Raid
    fleet: list[Ship]  # one for each seat, whether or not it is in the raid
    phase: Phase
    phase_age: int
    stage_number: int
    is_first_stage: bool
    blasts: list[tuple[int, float, float]]  # when and where
    sparks: Sparks
    popups: Popups
    shake: Shake
