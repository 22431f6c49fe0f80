"""What the view and the computer player see of a match."""

from consoled.engine import Countdown, GameState

from .well import Well


class StackfallState(GameState):
    wells: dict[int, Well]  # by seat: two in a duel, and otherwise one
    people: list[int]  # their seats
    speed: int  # from 1
    intro: Countdown  # while the controls are shown
