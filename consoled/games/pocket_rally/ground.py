"""What lies under the wheels: a letter for each square of the field."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, floor, sqrt
from typing import NamedTuple

from .road import HALF_BANKS, HALF_ROAD, HEIGHT, WIDTH
from .track import Track, nearest

SWEPT, LOOSE = b"04"  # and each depth between them
OUTSIDE, BANK, STRIPE, MUD, ICE, HUMP, HUMP_FOOT, BOOST, CHALK, TAR = b".bsmihfact"
_BANK_BYTE, _LOOSE_BYTE = bytes([BANK]), bytes([LOOSE])


class Surface(NamedTuple):
    speed: float  # a share of the top speed
    pull: float  # the share of the missing speed that the engine makes up in a tick
    grip: float  # the share of a slide that the tyres take away in a tick


SURFACES = dict.fromkeys(range(128), Surface(1, 0.028, 0.11))
SURFACES |= {SWEPT + depth: Surface(1 - 0.045 * depth, 0.028, 0.11 - 0.012 * depth) for depth in range(5)}
SURFACES |= dict.fromkeys((OUTSIDE, BANK, STRIPE), SURFACES[LOOSE])
SURFACES |= {MUD: Surface(0.42, 0.07, 0.12), ICE: Surface(1.1, 0.014, 0.016)}


@lru_cache(maxsize=3)
def fresh_ground(track: Track) -> bytes:
    """Row by row, before any car has swept it."""
    ground = bytearray([OUTSIDE]) * (WIDTH * HEIGHT)
    for x, y, _, _ in track.posts[::2]:
        for start, end in _disc(x, y, HALF_BANKS):
            ground[start:end] = _BANK_BYTE * (end - start)
    for x, y, dx, dy in (post for index, post in enumerate(track.posts) if index % 6 < 3):
        for side in (-5.8, -5.2, 5.2, 5.8):
            if ground[square := _square(x + 0.01 - dy * side, y + 0.01 + dx * side)] == BANK:
                ground[square] = STRIPE
    for x, y, _, _ in track.posts:
        for start, end in _disc(x, y, HALF_ROAD):
            ground[start:end] = _LOOSE_BYTE * (end - start)
    for square, letter in _features(track):
        if ground[square] not in (OUTSIDE, BANK, STRIPE):
            ground[square] = letter
    return bytes(ground)


def _features(track: Track) -> Iterator[tuple[int, int]]:
    for kind, x, y, radius in track.features:
        if radius:
            for start, end in _disc(x, y, radius):
                yield from ((square, MUD if kind == "mud" else ICE) for square in range(start, end))
            continue
        middle_x, middle_y, dx, dy = nearest(track.posts, x, y)[1]
        if kind == "hump":
            for square, ahead, aside in _around(middle_x, middle_y, dx, dy):
                if -1 <= ahead < 2 and abs(aside) <= HALF_ROAD:
                    yield square, HUMP if ahead < 1 else HUMP_FOOT
        else:
            for square, ahead, aside in _around(x, y, dx, dy):
                if abs(aside) < 3 and -2.5 < (depth := ahead + abs(aside)) < 3.5 and (depth + 2.5) % 4 < 2:
                    yield square, BOOST
    for square, ahead, aside in _around(*track.posts[0]):
        if 0 <= ahead < 2 and abs(aside) <= HALF_ROAD:
            yield square, CHALK if (floor(ahead) + floor(aside)) % 2 else TAR


def _square(x: float, y: float) -> int:
    return int(y) * WIDTH + int(x)


def _disc(x: float, y: float, radius: float) -> Iterator[tuple[int, int]]:
    """Where each row of it starts and ends."""
    squared = radius * radius
    for row in range(max(0, ceil(y - radius - 0.5)), min(HEIGHT, floor(y + radius + 0.5))):
        down = row + 0.5 - y
        half = sqrt(squared - down * down) if down * down < squared else 0
        left, right, start = ceil(x - half - 0.5), floor(x + half + 0.5), row * WIDTH
        # A track takes thousands of rows, and `min` and `max` would double their cost.
        yield start + (left if left > 0 else 0), start + (right if right < WIDTH else WIDTH)


def _around(x: float, y: float, dx: float, dy: float) -> Iterator[tuple[int, float, float]]:
    """The squares near a place, with how far each is ahead of it and to its right."""
    for start, end in _disc(x, y, HALF_BANKS):
        for square in range(start, end):
            east, south = square % WIDTH + 0.5 - x, square // WIDTH + 0.5 - y
            yield square, east * dx + south * dy, south * dx - east * dy
