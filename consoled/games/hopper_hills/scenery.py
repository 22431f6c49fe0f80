"""Each world's tiles and sky."""

from functools import cache
from math import pi
from typing import NamedTuple

from consoled.engine import WIDE_PANEL, Canvas, Colour, Sprite, TileMap, dim, mix
from consoled.engine.maths import sin

from .art import PALETTE
from .level import AIR, CRUMBLING, FLOWER, GROUND, HEART, ICE, LEDGE, SEED, SOLID, THORNS, TILE, Level

# Tiles that only the game lays.
CRACKED, STALK, WATER, TUFT, STONY = "&i_,$"
_TURF = {(True, True): "T", (False, True): "(", (True, False): ")", (False, False): "I"}  # by its neighbours
BARE = AIR + WATER + TUFT
_TILES = {
    "T": "11111 21221 32332 33333 33343",
    "(": ".1111 11221 22332 .3333 43343",
    ")": "1111. 21211 32322 3333. 33334",
    "I": ".111. 11211 22322 .333. 43334",
    GROUND: "33333 34333 33333 33334 33333",
    STONY: "33333 33553 33443 33333 43333",
    ICE: "wcwwc ccccb cbccb bcbbb bbbbb",
    LEDGE: "55555 35453 ..... ..... .....",
    CRUMBLING: "uuuu. unun. .n... ..... .....",
    CRACKED: "u.uu. .n.n. n...n ..n.. .....",
    THORNS: "..... w..w. r..r. rr.rr rrrrr",
    FLOWER: "pp.y.pp .ppppp. ...e... .g.e.g. ..geg..",
    STALK: "..e.. ..eg. ..e.. .ge.. ..e..",
    SEED: "..y.. .ywy. .yyo. ..o.. .....",
    HEART: "rr.rr rwrrr rrrrr .rrr. ..r..",
    WATER: "..... ..... 66.66 77677 77777",
    TUFT: "..... ..... ..... .2... .2.2.",
}


class _Look(NamedTuple):
    tiles: tuple[Colour, ...]  # 1 and 2 are turf, 3 to 5 soil, 6 and 7 water
    sky: tuple[Colour, Colour]
    far: Colour
    near: Colour


# Skies are dim, so that on LEDs whatever can be touched stands out.
_LOOKS = {
    "meadow": _Look(
        ((110, 235, 60), (40, 160, 45), (125, 70, 30), (85, 45, 22), (205, 140, 70), (90, 170, 255), (20, 60, 190)),
        ((10, 40, 130), (45, 110, 165)), (22, 78, 108), (10, 66, 52),
    ),
    "frost": _Look(
        ((200, 220, 255), (120, 145, 215), (70, 74, 130), (45, 46, 92), (140, 150, 205), (40, 130, 170), (8, 45, 95)),
        ((2, 4, 24), (14, 30, 70)), (20, 30, 70), (6, 36, 48),
    ),
    "moon": _Look(
        ((255, 190, 130), (205, 115, 120), (115, 55, 125), (75, 32, 92), (185, 120, 205), (255, 70, 90), (120, 10, 60)),
        ((0, 0, 0), (30, 4, 48)), (44, 18, 66), (20, 6, 36),
    ),
}  # fmt: skip
_WIDTH, _HEIGHT = WIDE_PANEL.width, WIDE_PANEL.height
NEAR_HEIGHT = 26


def tile_map(level: Level) -> TileMap:
    """The level without what moves, and dressed: turf on the ground, and water in the pits."""
    tiles, rows = _tiles(level.world), level.rows
    dressed = [[letter if letter in _TILES else AIR for letter in row] for row in rows]
    for column, row in level.find(GROUND):
        line, above = rows[row], rows[row - 1][column] if row else AIR
        if above in SOLID:
            dressed[row][column] = GROUND if (column * 7 + row * 3) % 5 else STONY
            continue
        dressed[row][column] = _TURF[
            line[max(0, column - 1)] in SOLID, line[column + 1 : column + 2] in SOLID
        ]
        if row and above == AIR and column * column % 7 == 2:
            dressed[row - 1][column] = TUFT
    dressed[-1] = [WATER if letter == AIR else letter for letter in dressed[-1]]
    solid = SOLID + STONY + "".join(_TURF.values())
    return TileMap("\n".join(map("".join, dressed)), tiles, TILE, solid, LEDGE + CRUMBLING + CRACKED)


@cache
def _tiles(world: str) -> dict[str, Sprite]:
    palette = PALETTE | dict(zip("1234567", _LOOKS[world].tiles, strict=True))
    return {letter: Sprite.from_text(art, palette) for letter, art in _TILES.items()}


def _wave(x: int, humps: int, shift: float = 0) -> float:
    """From -1 to 1. It joins up at the picture's sides."""
    return sin(2 * pi * humps * x / _WIDTH + shift)


@cache
def sky(world: str) -> Sprite:
    """With the furthest hills."""
    look, canvas = _LOOKS[world], Canvas(WIDE_PANEL)
    canvas.gradient(*look.sky)
    if world == "meadow":
        canvas.ball(50, 17, 4.5, (215, 170, 70))
        for x, y in ((12, 18), (72, 14), (104, 22)):
            for dx, dy, radius in ((0, 1, 2), (4, 0, 3), (8, 1, 2)):
                canvas.ball(x + dx, y + dy, radius, (70, 110, 180))
    else:
        for star in range(34):
            canvas.pixel(
                star * 47 % _WIDTH, 8 + star * star * 5 % 37, dim((170, 170, 220), 0.3 + star % 3 / 6)
            )
    if world == "moon":
        canvas.ball(48, 20, 7, (20, 55, 135))
        for x, y, size in ((46, 17, 2.5), (51, 23, 2), (44, 21, 1.2)):
            canvas.ball(x, y, size, (25, 100, 75))
    for x in range(_WIDTH):
        if world == "frost":
            for step in range(7):
                glow = mix((4, 10, 36), (6, 84, 66), (step + 1) / 7 * (0.75 + _wave(x, 11) / 4))
                canvas.pixel(x, 11 + step + 3 * _wave(x, 2), glow)
            top = 27 + abs(x % 32 - 16) * 0.9 + 3 * _wave(x, 1)
        else:
            top = 38 + 4 * _wave(x, 2) + 2 * _wave(x, 5 if world == "meadow" else 9, 1)
        canvas.rect(x, top, 1, _HEIGHT, look.far)
        if world == "frost" and top < 33:
            canvas.rect(x, top, 1, 34 - top + x % 2, (44, 60, 104))
    return canvas.snapshot()


@cache
def near_hills(world: str) -> Sprite:
    if world == "frost":  # firs
        tops = [2 + x // 8 * 5 % 7 + abs(x % 8 - 4) * 3 for x in range(_WIDTH)]
    else:
        tops = [round(8 + 5 * _wave(x, 3, 2) + 2 * _wave(x, 7)) for x in range(_WIDTH)]
    columns = " ".join(("." * top + "+").ljust(NEAR_HEIGHT, "#") for top in tops)
    look = _LOOKS[world]
    on_its_side = Sprite.from_text(columns, {"#": look.near, "+": mix(look.near, look.tiles[1], 0.15)})
    return on_its_side.turned().mirrored()
