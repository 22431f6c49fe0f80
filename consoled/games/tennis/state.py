"""What the view and the computer player see of a match."""

from typing import NamedTuple

from consoled.engine import GameState
from consoled.engine.grid_court import HIT_ROWS, OUTWARD, Court, GridBall, inward, sign

CLASSIC_POINTS, ARCADE_POINTS = 3, 5  # to win


class Moment(NamedTuple):
    """Pairs are by seat, and seat 0 is at the bottom."""

    paddles: tuple[int, int]  # each one's left cell, 0 to 6
    ball: tuple[int, int]
    scores: tuple[int, int]
    step_ms: int
    winner: int | None = None  # set once the match is over
    heading: tuple[int, int] | None = None  # (0, 0) at rest; if None, it is inferred from successive cells
    countdown: int = 0  # the number to show before the first serve
    glad: bool = True  # unless the computer, or a player somewhere else, has won
    remote: bool = False  # seat 1 is somewhere else
    points: int = CLASSIC_POINTS
    pace: float = 1  # how many times as fast as a serve the ball is


def infer_ball(before: GridBall | None, state: Moment) -> GridBall:
    """The ball with its likely heading, from where it was and where the paddles are."""
    x, y = state.ball
    if before is None or abs(y - before.y) > 1:  # a serve
        return GridBall(x, y)
    if state.ball == before[:2]:
        return before
    unspun = before if y == before.y else before.stepped()
    for seat, paddle in enumerate(state.paddles):
        # Only a hit can spin the ball out of its column.
        spun = x != unspun.x and y == unspun.y == HIT_ROWS[seat] and unspun.dy == OUTWARD[seat]
        if spun or (y == unspun.y and unspun.meets(seat, paddle)):
            return unspun.returned(paddle)._replace(x=x)
    if y == before.y:
        return GridBall(x, y)
    return GridBall(x, y, inward(x, sign(x - before.x) or before.dx), y - before.y)


class TennisState(GameState):
    court: Court
    classic: bool
    pace: float
