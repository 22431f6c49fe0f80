"""What the view and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import Countdown, GameState, Popups, Shake, Sparks

from .court import Court
from .rules import Rally


class QuadPhase(Enum):
    CONTROLS = auto()
    COUNTDOWN = auto()
    PLAY = auto()
    RESULT = auto()


class QuadState(GameState):
    rally: Rally
    phase: QuadPhase
    wait: Countdown  # until the phase ends
    people: list[int]  # their seats
    full_lives: int
    coming: Court | None  # the next court, just before it is laid
    sparks: Sparks
    popups: Popups
    shake: Shake
