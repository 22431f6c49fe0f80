"""The sea and all that swims in it, on a canvas of just its size."""

from consoled.engine import PLAYER_COLOURS, WHITE, Canvas, Cell, Sprite, dim, mix

from . import art
from .arena import COLUMNS, beside
from .rules import Sea
from .serpent import Serpent


def draw(canvas: Canvas, sea: Sea, short: int, blink: bool) -> None:
    """The serpents are `short` pixels short of the cells that they are gliding into."""
    side = canvas.width // COLUMNS
    canvas.sprite(art.seabed(side, sea.arena.rocks, sea.rocks))
    if sea.rising and blink:
        canvas.sprite(art.warning(side, sea.rising))
    pearl = art.pearl(side, blink)
    for column, row in sea.pearls:
        canvas.sprite(pearl, column * side, row * side)
    for under in (True, False):
        for serpent in sea.serpents:
            if side == 2:
                _small_body(canvas, serpent, under)
            else:
                _body(canvas, serpent, under, short)
    for serpent in sea.serpents:
        if serpent.knob:
            column, row = beside(serpent.head, serpent.knob_way())
            canvas.pixel(column * side + side // 4, row * side + side // 4, WHITE)
        if side > 2:
            cell, way, under = serpent.body[0]
            head = art.head(
                serpent.seat, serpent.facing, serpent.dived is not None, serpent.stalled > 0, serpent.can_dive
            )
            _put(canvas, head, cell, way, short * serpent.gliding)


def _body(canvas: Canvas, serpent: Serpent, layer: bool, short: int) -> None:
    seat, last = serpent.seat, len(serpent.body) - 1
    for index, (cell, way, under) in enumerate(serpent.body):
        if under is layer:
            back = short if index == 0 and serpent.gliding else 0
            if index == last and short and serpent.tail_gliding:
                _put(canvas, art.segment(seat, way, under, False), cell, way, short)
            _put(canvas, art.segment(seat, way, under, index < last and not back), cell, way, back)


def _put(canvas: Canvas, sprite: Sprite, cell: Cell, way: Cell, back: int) -> None:
    """What hangs over an edge shows at the opposite one."""
    x, y = cell[0] * 4 - 1 - way[0] * back, cell[1] * 4 - 1 - way[1] * back
    canvas.sprite(sprite, x, y)
    if x < 0 or x + 5 > canvas.width:
        canvas.sprite(sprite, x + (canvas.width if x < 0 else -canvas.width), y)
    if y < 0 or y + 5 > canvas.height:
        canvas.sprite(sprite, x, y + (canvas.height if y < 0 else -canvas.height))


def _small_body(canvas: Canvas, serpent: Serpent, layer: bool) -> None:
    colour = PLAYER_COLOURS[serpent.seat]
    for index, ((column, row), _, under) in enumerate(serpent.body):
        if under is layer:
            shade = dim(colour, (0.3 if under else 0.55 if index % 2 else 0.75) if index else 1 - under / 2)
            canvas.rect(column * 2, row * 2, 2, 2, WHITE if serpent.stalled and not index else shade)
    if serpent.body[0].under is layer:
        (column, row), (dx, dy) = serpent.head, serpent.facing
        nose = mix(colour, WHITE, 0.4 if layer else 0.8)
        canvas.rect(column * 2 + (dx > 0), row * 2 + (dy > 0), 1 if dx else 2, 1 if dy else 2, nose)
