"""The rack on the 8x8 matrix, which has one colour: the first seat's discs are steady, and the second's wink."""

from consoled.engine import WHITE, Canvas, Sprite

from .rack import ROWS, cells_of, places
from .state import LINE_ALONE, FourUpState, Phase, resting, row_of, shows_controls

_ARROWS = Sprite.from_text("..#.#.. .##.##. ###.### .##.##. ..#.#..")
_WINK, _WINK_DARK = 48, 14  # ticks: mostly lit, so that the stacks keep their shape


def draw(game: FourUpState, canvas: Canvas) -> None:
    age, lit = game.tick - game.since, (True, game.tick % _WINK >= _WINK_DARK)
    if game.decided and age > LINE_ALONE:
        for seat, score in enumerate(game.scores):
            if lit[seat]:
                canvas.text(5 * seat, 1, min(score, 9))
        return
    for seat, discs in enumerate(resting(game)):
        if lit[seat]:
            for column, row in places(discs & cells_of(game.lines) if game.lines else discs):
                canvas.pixel(column, 7 - row, WHITE)
    for fall, began in game.falls.items():
        canvas.pixel(fall.column, 7 - round(row_of(fall, game.tick - began)), WHITE)
    if game.phase is Phase.AIMING:
        if lit[game.turn]:
            canvas.pixel(game.aims[game.turn], 0, WHITE)
        if game.clock and (left := game.clock - age) < ROWS * 60:
            canvas.rect(7, 7 - left // 60, 1, 8, WHITE)
    elif game.lines:
        canvas.rect(0, 0, min(4, game.scores[0]), 1, WHITE)
        if lit[1]:
            canvas.rect(8 - min(4, game.scores[1]), 0, 4, 1, WHITE)
    if shows_controls(game):
        canvas.sprite(_ARROWS, 0, 2)
