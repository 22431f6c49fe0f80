"""What the views and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import Countdown, GameState, Sparks

from .rules import Sea
from .serpent import Serpent

LIVES = 3


class Phase(Enum):
    CONTROLS = auto()
    READY = auto()
    SWIM = auto()
    RESULT = auto()
    END = auto()


class SerpentsState(GameState):
    sea: Sea
    phase: Phase
    wait: Countdown  # until the phase ends
    serpents: dict[int, Serpent]  # this round's, by seat, with those that are out
    people: list[int]  # their seats
    rounds: list[int]  # that each seat has won
    rounds_to_win: int
    taker: int | None  # who won the last round
    lives: int  # when alone
    goal: int | None  # when alone: the length that clears this arena. The last arena has none
    sparks: Sparks

    @property
    def followed(self) -> Serpent:
        """The first person's, which a display too small for the whole arena keeps in sight."""
        return self.serpents[
            next((seat for seat in self.people if seat in self.serpents), min(self.serpents))
        ]
