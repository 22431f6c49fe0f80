"""What the view and the computer player see of a match."""

from enum import Enum, auto

from consoled.engine import Canvas, Countdown, GameState, Sparks, Trail

from .rules import Race


class RallyPhase(Enum):
    CONTROLS = auto()
    GRID = auto()
    RACE = auto()
    RESULTS = auto()
    PODIUM = auto()


class RallyState(GameState):
    race: Race
    phase: RallyPhase
    wait: Countdown  # until the phase ends
    people: list[int]  # their seats
    stage: int  # from 0
    stages: int
    running: list[int]  # the seats, in their order on the road
    standings: list[int]  # the seats, in their order in the rally
    gained: list[int]  # each seat's points from the last stage
    times: list[int | None]  # each seat's ticks so far, or None once it has failed to finish a stage
    news: tuple[str, int]  # a few words, and the tick until which they show
    field: Canvas  # the track as it now looks
    sparks: Sparks
    trails: list[Trail]
