"""The square court, and the text files that say what stands on it."""

from functools import lru_cache
from typing import NamedTuple

from consoled.engine import LevelError, circles_overlap

from ..level_text import keyed_lines

SIZE, MIDDLE = 64, 32
POST = 10  # the radius of the round post in each corner
BOTTOM, TOP, LEFT, RIGHT = SEATS = range(4)
_REACH = 17  # of a bumper from the middle, across or down, so that a player has time to answer it
_SERVING_ROOM, _GAP = 5, 4
_MOST_BUMPERS, _LONGEST_NAME = 3, 10


class Bumper(NamedTuple):
    x: int
    y: int
    radius: int


class Court(NamedTuple):
    name: str
    bumpers: tuple[Bumper, ...]
    whirl: int  # the radius within which balls curve, or 0


def place(seat: int, along: float, depth: float) -> tuple[float, float]:
    """The point that is `along` a seat's side, rightwards or downwards, and `depth` in from its edge."""
    inward = SIZE - depth if seat in (BOTTOM, RIGHT) else depth
    return (along, inward) if seat < LEFT else (inward, along)


def heading(seat: int, along: float, inward: float) -> tuple[float, float]:
    """The same for a velocity."""
    inward = -inward if seat in (BOTTOM, RIGHT) else inward
    return (along, inward) if seat < LEFT else (inward, along)


def seen_from(seat: int, x: float, y: float, dx: float, dy: float) -> tuple[float, float, float, float]:
    """A place and a velocity as a seat sees them: along, depth, sideways and inward."""
    if seat < LEFT:
        return (x, y, dx, dy) if seat == TOP else (x, SIZE - y, dx, -dy)
    return (y, x, dy, dx) if seat == LEFT else (y, SIZE - x, dy, -dx)


@lru_cache(maxsize=16)
def read_court(text: str) -> Court:
    name, whirl = "", 0
    bumpers: list[Bumper] = []
    for number, key, value in keyed_lines(text, repeatable=["bumper"]):
        if key == "name":
            if not 0 < len(value) <= _LONGEST_NAME:
                raise LevelError(number, f"a name has 1 to {_LONGEST_NAME} letters")
            name = value
        elif key == "whirl":
            (whirl,) = _numbers(number, value, 1, "whirl: 12")
            if not 6 <= whirl <= 16:
                raise LevelError(number, "a whirl's radius is from 6 to 16")
        elif key == "bumper":
            if len(bumpers) == 4 * _MOST_BUMPERS:
                raise LevelError(number, f"a court has at most {_MOST_BUMPERS} bumper lines")
            _add_bumpers(number, bumpers, *_numbers(number, value, 3, "bumper: 22 22 3"))
        else:
            raise LevelError(number, "a line begins with name:, bumper: or whirl:")
    if not name:
        raise LevelError(1, "it needs a name, such as name: Lawn")
    return Court(name, tuple(bumpers), whirl)


def _numbers(number: int, value: str, count: int, example: str) -> list[int]:
    words = value.replace(",", " ").split()
    if len(words) != count or not all(word.isdecimal() and len(word) < 4 for word in words):
        raise LevelError(number, f"write it with whole numbers, such as {example}")
    return [int(word) for word in words]


def _add_bumpers(number: int, bumpers: list[Bumper], x: int, y: int, radius: int) -> None:
    """One for each quarter turn, so that no side is favoured."""
    if not 2 <= radius <= 5:
        raise LevelError(number, "a bumper's radius is from 2 to 5")
    if max(abs(x - MIDDLE), abs(y - MIDDLE)) + radius > _REACH:
        raise LevelError(number, f"all of a bumper must lie from {MIDDLE - _REACH} to {MIDDLE + _REACH}")
    if circles_overlap(x, y, radius, MIDDLE, MIDDLE, _SERVING_ROOM):
        raise LevelError(number, f"keep a bumper {_SERVING_ROOM} clear of the middle, where balls are served")
    for _ in SEATS:
        if any(circles_overlap(x, y, radius + _GAP, *other) for other in bumpers):
            raise LevelError(number, f"keep bumpers {_GAP} apart. Each is copied to all four sides")
        bumpers.append(Bumper(x, y, radius))
        x, y = SIZE - y, x
