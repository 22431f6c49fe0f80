"""The rack on a colour panel."""

from functools import lru_cache
from typing import NamedTuple

from consoled.engine import (
    ORANGE,
    PANEL,
    PLAYER_COLOURS,
    SMALL_PANEL,
    TICK_RATE,
    WHITE,
    WIDE_PANEL,
    YELLOW,
    Canvas,
    Frame,
    Size,
    dim,
    seconds,
)

from . import boards
from .art import disc, face, ring
from .rack import COLUMNS, ROWS, cells_of, places
from .state import FourUpState, Phase, resting, row_of, shows_controls

_PULSE = (0.55, 0.7, 0.85, 1.0, 0.85, 0.7)
_WARNING = seconds(5)
_STROKE = seconds(0.25)  # to draw a line through its discs


class Layout(NamedTuple):
    left: int  # of the rack
    top: int
    width: int  # of a disc

    def corner(self, column: float, row: float) -> tuple[int, int]:
        pitch = self.width + 1
        return self.left + 1 + round(column * pitch), self.top + 1 + round((ROWS - 1 - row) * pitch)


_LAYOUTS = {PANEL: Layout(3, 15, 7), WIDE_PANEL: Layout(32, 9, 8), SMALL_PANEL: Layout(1, 7, 3)}


def draw(game: FourUpState, canvas: Canvas) -> None:
    at = _LAYOUTS[canvas.size]
    lit, turn = cells_of(game.lines), game.turn if game.champion is None else game.champion
    canvas.restore(
        _still(canvas.size, resting(game), lit, boards.names(game), tuple(game.scores), game.goal, turn)
    )
    if game.phase is Phase.AIMING:
        _draw_turn(game, canvas, at)
    if game.falls:
        for fall, began in game.falls.items():
            canvas.sprite(disc(at.width, fall.seat), *at.corner(fall.column, row_of(fall, game.tick - began)))
        canvas.sprite(face(at.width), at.left, at.top)
    if game.phase is Phase.SHOWING:
        _draw_lines(game, canvas, at)
    game.sparks.draw(canvas, game.tick, at.width + 1, at.left, at.top)
    if game.decided:
        boards.draw_result(game, canvas)
    elif shows_controls(game):
        boards.draw_controls(game, canvas)


@lru_cache(maxsize=3)
def _still(
    size: Size,
    discs: tuple[int, int],
    lit: int,
    names: tuple[str, str],
    scores: tuple[int, ...],
    goal: int,
    turn: int,
) -> Frame:
    canvas, at = Canvas(size), _LAYOUTS[size]
    canvas.sprite(face(at.width), at.left, at.top)
    for seat in (0, 1):
        boards.draw_score(canvas, seat, names[seat], scores[seat], goal, seat == turn)
        sprite = disc(at.width, seat, -0.5 if lit else 0)
        for place in places(discs[seat]):
            canvas.sprite(sprite, *at.corner(*place))
    return canvas.frame()


def _draw_turn(game: FourUpState, canvas: Canvas, at: Layout) -> None:
    """The held disc, where it would land, the rival's last disc, and the time that is left."""
    column = game.aims[game.turn]
    row = game.rack.height(column)
    canvas.sprite(disc(at.width, game.turn, 0 if row < ROWS else -0.6), *at.corner(game.glide, ROWS))
    if row < ROWS and game.turn in game.hands:
        colour = dim(PLAYER_COLOURS[game.turn], _PULSE[game.tick // 16 % len(_PULSE)])
        canvas.sprite(ring(at.width, colour), *at.corner(column, row))
    if game.latest and not game.falls:
        canvas.sprite(ring(at.width, WHITE), *at.corner(*game.latest))
    left = game.since + game.clock - game.tick
    if game.clock and left < _WARNING:
        across = COLUMNS * (at.width + 1) + 1
        length = across * left // _WARNING
        canvas.rect(
            at.left + (across - length) // 2, at.top, length, 1, YELLOW if left > 3 * TICK_RATE else ORANGE
        )


def _draw_lines(game: FourUpState, canvas: Canvas, at: Layout) -> None:
    age, half = game.tick - game.since, (at.width - 1) // 2
    if age > 2 * _STROKE and not game.decided:  # the discs that it will take with it tremble
        doomed = game.rack.blast(game.lines) & ~cells_of(game.lines)
        for seat, discs in enumerate(game.rack.discs):
            for column, row in places(discs & doomed):
                x, y = at.corner(column, row)
                canvas.sprite(disc(at.width, seat), x + (age // 6 + row) % 2, y)
    for line in game.lines:
        corners = [at.corner(*place) for place in places(line.cells)]
        for index, corner in enumerate(corners):
            canvas.sprite(disc(at.width, line.seat, 0.55 if (age // 10 - index) % 7 == 0 else 0.1), *corner)
    for line in game.lines:
        first, *_, last = places(line.cells)
        (x0, y0), (x1, y1), share = at.corner(*first), at.corner(*last), min(1, age / _STROKE)
        x1, y1 = x0 + round((x1 - x0) * share), y0 + round((y1 - y0) * share)
        canvas.line(x0 + half, y0 + half, x1 + half, y1 + half, WHITE)
    if game.lines and not game.decided and canvas.height >= 64:
        word = "chain!" if game.chain > 1 else "double!" if len(game.lines) > 1 else "four up!"
        canvas.text(canvas.width // 2, at.top - 7, word, YELLOW, align="centre")
