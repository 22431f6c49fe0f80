"""A match on a colour panel. The picture is made afresh only when something has moved by a pixel."""

from functools import partial

from consoled.engine import Canvas, Size, seconds

from ..layer import Layer
from . import boards, field
from .arena import COLUMNS, ROWS
from .state import Phase, SerpentsState

_CARD = seconds(0.8)  # of a round's end; before it, the crash is in plain sight


class View:
    def __init__(self, game: SerpentsState) -> None:
        self._game = game
        self._boards, self._picture = Layer(partial(boards.scores, game)), Layer(self._paint)
        self._fields: dict[int, Canvas] = {}

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        if game.phase is Phase.CONTROLS:
            boards.controls(game, canvas)
            return
        sea, side = game.sea, canvas.height // 16
        left, top = (canvas.width - COLUMNS * side) // 2, canvas.height - ROWS * side - (canvas.width > 64)
        swimming = game.phase is Phase.SWIM
        short = (sea.due - 1) * 4 // sea.pace if swimming and side > 2 else 0
        blink = game.tick % 60 < 30
        look = sea, sea.steps, short, blink, [(one.facing, one.dived, one.knob) for one in sea.serpents]
        self._picture.draw(canvas, look, side, top, short, blink)
        game.sparks.draw(canvas, game.tick, side, left, top)
        if not swimming and not (game.phase is Phase.RESULT and game.wait.ticks > _CARD):
            boards.card(game, canvas)
        if game.phase is Phase.READY:
            for serpent in sea.serpents:
                x, y = (part * side + side // 4 for part in serpent.head)
                boards.tag(canvas, serpent, left + x, top + y, blink and serpent.seat in game.people)

    def _paint(self, canvas: Canvas, side: int, top: int, short: int, blink: bool) -> None:
        game, sea = self._game, self._game.sea
        self._boards.draw(canvas, (sea, sum(game.scores), game.phase, [one.breath for one in sea.serpents]))
        if side not in self._fields:
            self._fields[side] = Canvas(Size(COLUMNS * side, ROWS * side))
        field.draw(self._fields[side], sea, short, blink)
        canvas.inset(self._fields[side], y=top)
