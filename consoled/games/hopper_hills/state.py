"""What the view and the computer player read."""

from enum import Enum, auto

from consoled.engine import Camera, GameState, Popups, Shake, Sparks

from .rules import Course


class Phase(Enum):
    CONTROLS = auto()
    PLAY = auto()
    TUMBLE = auto()
    CLEARED = auto()
    GAME_OVER = auto()
    VICTORY = auto()


class HopperState(GameState):
    phase: Phase
    phase_began: int
    level_began: int
    level_number: int
    course: Course
    lives: int
    news: str  # why the phase began, for its banner
    camera: Camera
    sparks: Sparks
    popups: Popups
    shake: Shake
