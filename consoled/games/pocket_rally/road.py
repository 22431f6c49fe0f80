"""The line down the middle of a road: straights between its corners, and an arc round each."""

from math import copysign, sqrt
from typing import NamedTuple

from consoled.engine import LevelError
from consoled.engine.maths import atan2, cos, sin, tan, total

WIDTH, HEIGHT = 64, 58
HALF_ROAD, HALF_BANKS = 5, 6  # from the middle to the road's edge, and to the far side of its bank
_TIGHTEST, _WIDEST = 5, 11  # a bend's radius
_SHORTEST, _LONGEST = 80, 500

Post = tuple[float, float, float, float]  # x, y, and the way ahead as dx, dy. They stand one unit apart


class Corner(NamedTuple):
    line: int
    x: int
    y: int


class _Leg(NamedTuple):
    length: float
    dx: float
    dy: float


def lay_road(corners: list[Corner]) -> tuple[Post, ...]:
    """The posts of one lap, from the first corner."""
    legs = [_leg(start, end) for start, end in zip(corners, corners[1:] + corners[:1], strict=True)]
    turns = [_turn(legs[index - 1], leg) for index, leg in enumerate(legs)]
    cuts = [tan(min(abs(turn), 3) / 2) for turn in turns]  # how much of a leg a bend of radius 1 takes
    room = [leg.length / max(0.01, cuts[i] + cuts[(i + 1) % len(legs)]) for i, leg in enumerate(legs)]
    radii = [min(_WIDEST, room[index - 1], room[index]) for index in range(len(legs))]
    taken = [radius * cut for radius, cut in zip(radii, cuts, strict=True)]
    if total(leg.length for leg in legs) > 2 * _LONGEST:
        raise LevelError(corners[-1].line, "the lap is far too long: take some corners out")
    posts: list[Post] = []
    lines: list[int] = []
    along = 0.0
    for index, (corner, leg, turn, radius) in enumerate(zip(corners, legs, turns, radii, strict=True)):
        if radius < _TIGHTEST and turn:
            raise LevelError(corner.line, "this bend is too tight: move its neighbours further away")
        _, dx, dy = legs[index - 1]
        x, y, side = corner.x - dx * taken[index], corner.y - dy * taken[index], copysign(radius, turn)
        while along < radius * abs(turn):
            c, s = cos(along / side), sin(along / side)
            way_x, way_y = dx * c - dy * s, dy * c + dx * s
            posts.append((x + (way_y - dy) * side, y - (way_x - dx) * side, way_x, way_y))
            along += 1
        along += taken[index] - radius * abs(turn)
        end = leg.length - taken[(index + 1) % len(legs)]
        while along < end:
            posts.append((corner.x + leg.dx * along, corner.y + leg.dy * along, leg.dx, leg.dy))
            along += 1
        along -= end
        lines += [corner.line] * (len(posts) - len(lines))
    if not _SHORTEST <= len(posts) <= _LONGEST:
        raise LevelError(corners[-1].line, f"the lap is {len(posts)} long: make it {_SHORTEST} to {_LONGEST}")
    _check_clearance(posts, lines)
    return tuple(posts)


def _leg(start: Corner, end: Corner) -> _Leg:
    dx, dy = end.x - start.x, end.y - start.y
    if not (length := sqrt(dx * dx + dy * dy)):
        raise LevelError(max(start.line, end.line), "this corner is given twice: the road closes by itself")
    return _Leg(length, dx / length, dy / length)


def _turn(before: _Leg, after: _Leg) -> float:
    return atan2(before.dx * after.dy - before.dy * after.dx, before.dx * after.dx + before.dy * after.dy)


def _check_clearance(posts: list[Post], lines: list[int]) -> None:
    """Two stretches side by side need a bank between them, or a car would meet one that is not drawn."""
    for one in range(0, len(posts), 5):
        x0, y0, dx0, dy0 = posts[one]
        for other in range(one + 25, min(len(posts), len(posts) + one - 24), 5):
            x1, y1, dx1, dy1 = posts[other]
            if (x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0) < 120 and abs(dx0 * dx1 + dy0 * dy1) > 0.75:
                cause = "after this corner the road runs into itself: keep 12 apart, or cross squarely"
                raise LevelError(lines[other], cause)
