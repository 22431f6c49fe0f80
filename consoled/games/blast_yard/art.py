"""The pictures, five pixels to a cell. All but the icons are made on first use."""

from functools import cache

from consoled.engine import (
    BLACK,
    GREEN,
    ORANGE,
    PINK,
    PLAYER_COLOURS,
    VIOLET,
    WHITE,
    YELLOW,
    Cell,
    Sprite,
    dim,
    mix,
)

from .layout import CRATE, FLOOR, KEG, PILLAR
from .rules import EMBERS, PAINTS, WALL, Gift

CELL = 5
STEEL = (84, 90, 112)
_WASHES = ((6, 22, 78), (72, 6, 10), (56, 50, 0), (10, 52, 48))  # dark enough for a player to stand out
_PALETTE = {
    "k": BLACK,
    "w": WHITE,
    "y": YELLOW,
    "o": ORANGE,
    "p": PINK,
    "v": VIOLET,
    "V": (110, 40, 170),
    "g": GREEN,
    "G": (0, 110, 40),
    "s": STEEL,
    "S": (62, 66, 84),
    "l": (116, 122, 144),
    "b": (168, 98, 36),
    "B": (84, 44, 14),
    "r": (150, 40, 70),
    "R": (84, 24, 48),
}
ICON = Sprite.from_text(
    """
    ........y.o. .......o.w.. ......bb.y.o ....sss..... ..vvvvvvv... .vvwwvvvvV..
    .vwpvvvvvV.. .vwvvvvvvV.. .vvvvvvvVV.. .vvvvvvVVV.. ..vvVVVVV... ...VVVVV....
    """,
    _PALETTE,
)
SMALL_ICON = Sprite.from_text(".....#.# ....#.#. ..###... .#####.. #.#####. #######. .#####.. ..###...")
_TILES = {
    FLOOR: "kkkkk kkkkk kkkkk kkkkk kkkkk",
    PILLAR: "lllls lsssS lsssS lsssS sSSSS",
    CRATE: "bbbbB bBBbB bBBbB bbbbB BBBBk",
    KEG: "kVVVk VvvvV VyyyV VvvvV kVVVk",
    EMBERS: "okbok kBokk bokbk okbok kkkkk",
    WALL: "rrrrR rrrrR RRRRR rrRrr RRRRR",
}
_GIFTS = {
    Gift.BOMB: "gggwg ggkgg gkkkg gkkkg ggggg",
    Gift.REACH: "GGwGG GGwGG wwyww GGwGG GGwGG",
    Gift.BOOTS: "GwwGG GwwGG GwwwG Gwwww GGGGG",
    Gift.SHIELD: "wwwww wgggw wgggw GwgwG GGwGG",
}
# Each has the outline of its seat's mark: a disc, a triangle, a cross and a square.
_BODIES = (
    ".###. #k#k# ##### .###.",
    "..#.. .###. #k#k# #####",
    "#...# ##### #k#k# .###.",
    "##### #k#k# ##### #####",
)
_FEET = (".#.#.", "#..#.", ".#..#")
_GHOSTS = (".###. #w#w# #...# #...# #.#.#", ".###. #w#w# #...# #...# .#.#.")
_BOMBS = ("...y. ..v.. .v#v. .vvv. .....", "...o. .vvv. vv#vv vvvvv .vvv.", "...y. .www. ww#ww wwwww .www.")
# Each points right. Its three rows are a fresh flame, a full one and a dying one.
_FLAMES = {
    "centre": (
        "#www# wwwww wwwww wwwww #www#",
        ".#h#. #hwh# hwwwh #hwh# .#h#.",
        "..#.. ..#.. ##h## ..#.. ..#..",
    ),
    "arm": (
        "##### wwwww wwwww wwwww #####",
        "#.#.# hhhhh wwwww hhhhh .#.#.",
        "..... ..... ##h## ..... .....",
    ),
    "tip": (
        "###.. wwww# wwww# wwww# ###..",
        "#.#.. hhh#. wwwh# hhh#. .#...",
        "..... ..... ##h#. ..... .....",
    ),
}
_QUARTERS = {(0, 0): 0, (1, 0): 0, (0, 1): 1, (-1, 0): 2, (0, -1): 3}


@cache
def tile(letter: str) -> Sprite:
    if letter in PAINTS:
        return Sprite.from_text("##### " * CELL, {"#": _WASHES[int(letter)]})
    return Sprite.from_text(_TILES[letter], _PALETTE)


@cache
def gift(kind: Gift) -> Sprite:
    return Sprite.from_text(_GIFTS[kind], _PALETTE)


@cache
def player(seat: int, stride: int = 0, shield: bool = False) -> Sprite:
    """Seven pixels square, with room for a shield."""
    rows = [*_BODIES[seat].split(), _FEET[stride]]
    edge, side = ("..ggg..", ".ggg.") if shield else ("." * 7, "." * 5)
    art = " ".join([edge, *(dot + row + dot for dot, row in zip(side, rows, strict=True)), edge])
    return Sprite.from_text(art, _PALETTE | {"#": PLAYER_COLOURS[seat]})


@cache
def ghost(seat: int, frame: int, armed: bool) -> Sprite:
    colour = dim(PLAYER_COLOURS[seat], 0.9 if armed else 0.6)
    return Sprite.from_text(_GHOSTS[frame], {"#": colour, "w": VIOLET if armed else BLACK})


@cache
def bomb(seat: int, frame: int) -> Sprite:
    return Sprite.from_text(_BOMBS[frame], _PALETTE | {"#": PLAYER_COLOURS[seat]})


@cache
def flame(seat: int, way: Cell, tip: bool, age: int) -> Sprite:
    shape, colour = "centre" if way == (0, 0) else "tip" if tip else "arm", PLAYER_COLOURS[seat]
    palette = {"#": colour, "h": mix(colour, WHITE, 0.3), "w": (255, 250, 220)}
    return Sprite.from_text(_FLAMES[shape][age], palette).turned(_QUARTERS[way])


@cache
def underfoot(urgent: bool) -> Sprite:
    return Sprite.from_text("..... ..... ..... ##### .###.", {"#": WHITE if urgent else VIOLET})


@cache
def warning(frame: int) -> Sprite:
    return Sprite.from_text("#...# .#.#. ..#.. .#.#. #...#", {"#": PINK if frame else dim(PINK, 0.6)})
