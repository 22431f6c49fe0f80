"""What the view and the computer player see of a match."""

from consoled.engine import Countdown, GameState

from .rules import PongTable


class NokiusPongState(GameState):
    table: PongTable
    wait: Countdown  # before a serve, and after the last point
