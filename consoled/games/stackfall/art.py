"""Blocks, rows and pieces, at any size of cell. Each is made when it is first drawn."""

from functools import cache, lru_cache

from consoled.engine import WHITE, Canvas, Colour, Size, Sprite, dim, mix

from .pieces import cells_of
from .stack import COLUMNS, EMPTY, MELT, RUBBLE

# Only what is molten is orange or yellow.
COLOURS: dict[str, Colour] = {
    "i": (255, 80, 180),
    "o": (0, 205, 170),
    "t": (130, 235, 30),
    "s": (50, 100, 255),
    "z": (165, 70, 255),
    "j": (250, 45, 70),
    "l": (110, 205, 255),
    RUBBLE: (125, 120, 125),
    MELT: (255, 135, 10),
}
GLOW: tuple[Colour, ...] = ((255, 110, 0), (255, 170, 10), (255, 235, 110), (255, 170, 10))
_GRID: Colour = (34, 36, 58)
# By the side of a cell: light, plain and dark pixels.
_BLOCK = {1: "p", 2: "lp pp", 3: "lpp ppd pdd", 4: "lllp lppd lppd pddd"}
_ROCK = {1: "p", 2: "pd dp", 3: "ppd pdp dpp", 4: "lppd ppdp pdpp dppd"}
_SHADOW = {1: "p", 2: "pp pp", 3: "ppp p.p ppp", 4: "pppp p..p p..p pppp"}

ICON = Sprite.from_text(
    """
    ...yyoorr...
    ...yooorr...
    .....oo.....
    .....or.....
    ............
    ii...o....ll
    ii........ll
    ii..tyt...ll
    iitttottssll
    iitt...tssll
    iizzzo.sssss
    iizzzzzsssss
    """,
    {**COLOURS, "y": GLOW[2], "o": GLOW[1], "r": GLOW[0]},
)
SMALL_ICON = Sprite.from_text("..###... ...#.... ........ ........ #......# ##...### ###.#### ########")


def _shaded(art: str, colour: Colour) -> Sprite:
    return Sprite.from_text(art, {"l": mix(colour, WHITE, 0.45), "p": colour, "d": dim(colour, 0.55)})


@cache
def block(colour: Colour, cell: int) -> Sprite:
    return _shaded((_ROCK if colour == COLOURS[RUBBLE] else _BLOCK)[cell], colour)


@cache
def hollow(colour: Colour, cell: int) -> Sprite:
    return _shaded(_SHADOW[cell], colour)


@lru_cache(maxsize=96)
def row_picture(row: str, cell: int) -> Sprite:
    canvas = Canvas(Size(COLUMNS * cell, cell))
    for x, letter in enumerate(row):
        if letter != EMPTY:
            canvas.sprite(block(COLOURS[letter], cell), x * cell)
        elif cell > 2:
            canvas.pixel(x * cell + 1, 1, _GRID)
    return canvas.snapshot()


@cache
def upright(shape: str) -> tuple[tuple[int, int], ...]:
    """A shape's cells, in half cells from its own middle."""
    xs, ys = zip(*cells_of(shape), strict=True)
    return tuple((2 * x - min(xs) - max(xs) - 1, 2 * y - min(ys) - max(ys) - 1) for x, y in cells_of(shape))


def glow(tick: int, offset: int = 0) -> Colour:
    return GLOW[(tick // 12 + offset) % len(GLOW)]
