"""What the view and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import Countdown, GameState, Popups, Shake, Sparks

from .board import Board
from .rules import Night


class Phase(Enum):
    INTRO = auto()
    READY = auto()
    PLAY = auto()
    STRIKE = auto()  # all stands still for a moment as a hunter is banished
    SNUFFED = auto()
    CLEARED = auto()
    GAME_OVER = auto()
    VICTORY = auto()


class LanternState(GameState):
    night: Night
    board: Board
    phase: Phase
    wait: Countdown  # until the phase ends
    began: int  # the tick at which it did
    maze_number: int
    lives: int
    sparks: Sparks
    popups: Popups
    shake: Shake
