"""What the view and the computer player see of a match."""

from enum import Enum, auto
from math import ceil, sqrt

from consoled.engine import GameState, Sparks, seconds

from .rack import Fall, Line, Rack, cell_at

_GRAVITY = 0.0055  # a disc has fallen this many rows, times its ticks squared
BOUNCE = 14  # ticks
LINE_ALONE = seconds(2)  # on a small display, before the result covers it


class Phase(Enum):
    AIMING = auto()
    SETTLING = auto()  # discs must land before the rack is judged
    SHOWING = auto()  # lines, before they burst or when they have won


class FourUpState(GameState):
    rack: Rack  # with each falling disc already where it will land
    phase: Phase
    since: int  # the tick at which the phase or the turn began
    turn: int  # a seat
    aims: list[int]  # each seat's column
    glide: float  # where the held disc is, in columns, on its way to the aim
    falls: dict[Fall, int]  # the tick at which each began
    lines: list[Line]
    chain: int  # how many times lines have been shown since the last drop
    latest: tuple[int, int] | None  # the place of the last disc, until the rack shifts
    played: int  # discs
    goal: int
    champion: int | None  # the seat that has won
    clock: int  # ticks for this turn, or 0
    hands: dict[int, int]  # for each seat that a person plays, whose pad they hold
    sparks: Sparks  # in cells, from the rack's top left corner


def ticks_to_land(fall: Fall) -> int:
    return ceil(sqrt((fall.start - fall.end) / _GRAVITY))


def row_of(fall: Fall, age: int) -> float:
    """Where a disc is, so many ticks into its fall."""
    bounced = (age - ticks_to_land(fall)) / BOUNCE
    if bounced < 0:
        return fall.start - _GRAVITY * age * age
    return fall.end + max(0, bounced * (1 - bounced)) * (fall.start - fall.end) / 4


def resting(game: FourUpState) -> tuple[int, int]:
    """Each seat's discs, without those that are falling."""
    falling = sum(cell_at(fall.column, fall.end) for fall in game.falls)
    return game.rack.discs[0] & ~falling, game.rack.discs[1] & ~falling


def shows_controls(game: FourUpState) -> bool:
    return not game.played and bool(game.hands)
