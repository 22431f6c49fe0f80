"""What the view and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import GameState, Popups, Sparks

from .pieces import Gun
from .rules import Siege


class Phase(Enum):
    BRIEFING = auto()
    BATTLE = auto()
    CLEARED = auto()
    GAME_OVER = auto()
    VICTORY = auto()


class SkySiegeState(GameState):
    siege: Siege
    battery: list[Gun]  # one for each seat, whether or not it is in the battle
    phase: Phase
    phase_age: int  # in steps
    wave_number: int
    sparks: Sparks
    popups: Popups
    calm_from: int  # the tick by which those two will have faded
