"""The rock and the two layers behind it. They are dim, so that all that moves stands out."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import sin, tau
from random import Random
from typing import NamedTuple

from PIL import Image

from consoled.engine import Canvas, Colour, Frame, Size, Sprite, dim, mix

from .cave import BOTTOM, Cave

_CHUNK, _REPEAT = 16, 96  # columns
_CLEAR = bytes(4)


class Look(NamedTuple):
    rim: Colour
    rock: Colour
    vein: Colour
    haze: Colour


LOOKS = {
    "moss": Look((70, 190, 70), (112, 74, 40), (160, 125, 70), (10, 52, 48)),
    "ice": Look((185, 230, 250), (50, 105, 170), (120, 190, 235), (22, 30, 70)),
    "ember": Look((240, 120, 20), (100, 44, 34), (225, 90, 10), (62, 18, 14)),
    "abyss": Look((40, 200, 170), (28, 78, 100), (90, 220, 140), (8, 26, 70)),
    "hive": Look((215, 170, 50), (88, 52, 120), (170, 125, 40), (44, 18, 62)),
}


@lru_cache(maxsize=2)
def backdrop(cave: Cave, scroll: int, size: Size, left: int) -> Frame:
    """All that lies behind the fight. It changes only as the cave scrolls by a column."""
    canvas = Canvas(size)
    canvas.restore(_distance(cave.stage.look, scroll // 2, size))
    for first in range(scroll - scroll % _CHUNK, scroll + size.width - left, _CHUNK):
        canvas.sprite(_chunk(cave, first), left + first - scroll, 0)
    return canvas.frame()


@lru_cache(maxsize=2)
def _distance(look: str, scroll: int, size: Size) -> Frame:
    canvas = Canvas(size)
    with canvas.shifted(-scroll, 0):
        canvas.backdrop(_far(look), depth=0.5)
        canvas.backdrop(_near(look))
    return canvas.frame()


@lru_cache(maxsize=12)
def _chunk(cave: Cave, first: int) -> Sprite:
    cores, columns = _cores(cave.stage.look), []
    for x in range(first, first + _CHUNK):
        roof, floor = cave.roof[x], cave.floor[x]
        hanging, standing = cores[(x + 11) % len(cores)][1], cores[x % len(cores)][0]
        columns.append(hanging[-4 * roof :] + _CLEAR * (floor - roof) + standing[: 4 * (BOTTOM - floor)])
    return _from_columns(columns)


@cache
def _cores(name: str) -> list[tuple[bytes, bytes]]:
    """Columns of rock, from its face inwards and the other way up."""
    look, random, cores = LOOKS[name], Random(name), []
    rim, crust, vein = _pixel(look.rim), _pixel(mix(look.rim, look.rock, 0.6)), _pixel(look.vein)
    strata = [
        _pixel(dim(look.rock, max(0.55, 1 - depth / 30) - 0.16 * (depth % 7 > 4))) for depth in range(66)
    ]
    for _ in range(23):
        pixels = [rim, *[crust] * random.randint(1, 2), *strata[random.randrange(2) :]][:BOTTOM]
        for _ in range(2):
            pixels[random.randrange(4, 48)] = vein
        cores.append((b"".join(pixels), b"".join(reversed(pixels))))
    return cores


@cache
def _far(name: str) -> Sprite:
    """Pillars, pinched at the waist."""
    haze, columns = LOOKS[name].haze, []
    stone, dark = _pixel(dim(haze, 0.62)), _pixel(dim(haze, 0.12))
    for x in range(_REPEAT):
        turn = tau * x / _REPEAT
        opening = max(0, min(1, 0.62 + 0.55 * sin(3 * turn) + 0.25 * sin(2 * turn + 1))) ** 0.5
        roof, floor = int(37 - 19 * opening), int(37 + 17 * opening)
        columns.append(stone * roof + dark * (floor - roof) + stone * (BOTTOM - floor))
    return _from_columns(columns)


@cache
def _near(name: str) -> Sprite:
    """Stalactites and stalagmites."""
    stone, random = _pixel(LOOKS[name].haze), Random(name)
    lengths = [[7] * _REPEAT, [7] * _REPEAT]
    for side in lengths:
        for tip in range(0, _REPEAT, 12):
            middle, length = tip + random.randrange(7), random.randint(11, 23)
            for step in range(-5, 6):
                x = (middle + step) % _REPEAT
                side[x] = max(side[x], length - 3 * abs(step))
    return _from_columns(
        stone * (7 + above) + _CLEAR * (BOTTOM - 7 - above - below) + stone * below
        for above, below in zip(*lengths, strict=True)
    )


def _pixel(colour: Colour) -> bytes:
    return bytes((*colour, 255))


def _from_columns(columns: Iterable[bytes]) -> Sprite:
    pixels = b"".join(columns)
    on_its_side = Image.frombytes("RGBA", (BOTTOM, len(pixels) // (4 * BOTTOM)), pixels)
    return Sprite(on_its_side.transpose(Image.Transpose.TRANSPOSE))
