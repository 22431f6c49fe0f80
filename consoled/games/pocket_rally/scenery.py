"""The picture of a track. It is painted once, and touched up where the cars sweep it."""

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from consoled.engine import Canvas, Colour, Size, Sprite, dim, mix

from . import ground
from .road import HEIGHT, WIDTH
from .rules import Race
from .track import Track

_TARMAC = (22, 22, 30)


class Scene(NamedTuple):
    land: Colour
    loose: Colour  # what covers the road
    bank: Colour
    stripe: Colour
    props: tuple[str, ...]  # in the letters a, b and c
    inks: tuple[Colour, Colour, Colour]


_TREE, _FIR = ".aaa. aaaab aaabb .bbb. ..c..", "..c.. .cab. ..a.. caabb ..b.."
_SCENES = {
    "meadow": Scene(
        (14, 70, 24), (96, 84, 64), (50, 140, 50), (160, 170, 150),
        (_TREE, ".a. aab", "c"), ((70, 180, 50), (30, 120, 36), (200, 150, 90)),
    ),
    "desert": Scene(
        (100, 44, 16), (112, 84, 44), (170, 84, 30), (200, 150, 90),
        ("..a.. a.a.. aaa.a ..aaa ..a..", ".c. ccb", "c"), ((60, 170, 70), (60, 28, 14), (170, 100, 50)),
    ),
    "snow": Scene(
        (24, 40, 84), (88, 94, 116), (170, 180, 205), (110, 130, 180),
        (_FIR, ".c. ccc", "c"), ((30, 140, 100), (16, 96, 76), (190, 200, 225)),
    ),
    "harbour": Scene(
        (6, 34, 76), (78, 76, 88), (170, 140, 40), (84, 76, 56),
        ("..c.. .cc.. ccc.. bbbbb .bbb.", ".a. a.a", "a"), ((30, 90, 160), (170, 80, 40), (200, 200, 200)),
    ),
    "forest": Scene(
        (16, 52, 24), (84, 84, 60), (150, 92, 36), (200, 160, 90),
        (_TREE, ".a. aab", "b"), ((220, 130, 24), (160, 64, 20), (110, 76, 40)),
    ),
    "volcano": Scene(
        (60, 12, 16), (80, 70, 84), (130, 40, 24), (210, 96, 16),
        (".bbb. baabb bbaab .bbb.", ".c. ccc", "a"), ((255, 170, 30), (200, 60, 10), (96, 60, 64)),
    ),
}  # fmt: skip
_FEATURES = {
    ground.MUD: (112, 52, 6),
    ground.ICE: (30, 116, 146),
    ground.HUMP: (200, 130, 50),
    ground.HUMP_FOOT: (40, 26, 16),
    ground.BOOST: (40, 210, 90),
    ground.CHALK: (210, 210, 210),
    ground.TAR: (0, 0, 0),
}


def field(track: Track) -> Canvas:
    canvas = Canvas(Size(WIDTH, HEIGHT))
    canvas.sprite(_fresh(track))
    return canvas


def sweep(canvas: Canvas, race: Race) -> None:
    colours = _colours(race.track.scene)
    for square in race.swept:
        canvas.pixel(square % WIDTH, square // WIDTH, colours[race.ground[square]])


@lru_cache(maxsize=2)
def countryside(scene: str, size: Size) -> Sprite:
    """What lies either side of the field on a wide display."""
    canvas, random = Canvas(size), Random(scene)
    canvas.fill(_SCENES[scene].land)
    for x in range(0, size.width, 8):
        for y in range(0, size.height, 8):
            canvas.sprite(random.choice(_props(scene)), x + random.randrange(4), y + random.randrange(4))
    return canvas.snapshot()


@cache
def _colours(name: str) -> dict[int, Colour]:
    scene = _SCENES[name]
    depths = {ground.SWEPT + depth: mix(_TARMAC, scene.loose, depth / 4) for depth in range(5)}
    return (
        {ground.OUTSIDE: scene.land, ground.BANK: scene.bank, ground.STRIPE: scene.stripe}
        | depths
        | _FEATURES
    )


@cache
def _props(name: str) -> list[Sprite]:
    scene = _SCENES[name]
    return [Sprite.from_text(prop, dict(zip("abc", scene.inks, strict=True))) for prop in scene.props]


@lru_cache(maxsize=3)
def _fresh(track: Track) -> Sprite:
    squares, colours, random = ground.fresh_ground(track), _colours(track.scene), Random(track.name)
    rows = " ".join(squares[start : start + WIDTH].decode() for start in range(0, len(squares), WIDTH))
    canvas = Canvas(Size(WIDTH, HEIGHT))
    canvas.sprite(Sprite.from_text(rows, {chr(letter): colour for letter, colour in colours.items()}))
    for square in random.sample(range(len(squares)), 500):
        letter, x, y = squares[square], square % WIDTH, square // WIDTH
        if letter in (ground.LOOSE, ground.OUTSIDE):
            canvas.pixel(x, y, dim(colours[letter], 0.86))
        elif letter in (ground.ICE, ground.MUD):
            canvas.pixel(x, y, (90, 180, 200) if letter == ground.ICE else (170, 100, 30))
    free = bytearray(squares)
    for prop, tries in zip(_props(track.scene), (260, 50, 30), strict=True):
        for _ in range(tries):
            x, y = random.randrange(WIDTH - prop.width + 1), random.randrange(HEIGHT - prop.height + 1)
            starts = range(y * WIDTH + x, (y + prop.height) * WIDTH, WIDTH)
            if all(free.count(ground.OUTSIDE, start, start + prop.width) == prop.width for start in starts):
                canvas.sprite(prop, x, y)
                for start in starts:
                    free[start : start + prop.width] = bytes(prop.width)
    return canvas.snapshot()
