"""What the view and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import Countdown, GameState, Popups, Shake, Sparks

from .rules import Yard


class Phase(Enum):
    LESSON = auto()
    READY = auto()
    PLAY = auto()
    CHEER = auto()


class BlastYardState(GameState):
    yard: Yard
    phase: Phase
    wait: Countdown  # until the next phase
    round: int
    target: int  # rounds that win the match
    people: list[int]  # seats
    sparks: Sparks
    popups: Popups
    shake: Shake
