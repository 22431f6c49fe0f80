"""How the computer player pictures a jump: in coarse steps, as the real rules would cost too much."""

from collections.abc import Callable
from math import sqrt

from .hopper import CUT, FALL, GRIP, HEIGHT, RUN, WIDTH, Physics
from .level import AIR, FLOORS, FLOWER, SOLID, THORNS, TILE
from .patrols import Point
from .rules import Course

STEP = 4  # ticks
STEP_OFF, TAP, FULL = 0, 8, 999  # the ticks for which fire is held
_SIDE = WIDTH / 2 - 0.01
_LONGEST = 60  # steps


def is_in_reach(physics: Physics, speed: float, start: Point, end: Point) -> bool:
    """Whether a jump at that upward speed could carry so far, with nothing in its way."""
    spare = speed * speed - 2 * physics.gravity * (start[1] - end[1] + 1)
    return spare >= 0 and abs(end[0] - start[0]) <= RUN * (speed + sqrt(spare)) / physics.gravity + 1


def fly(
    course: Course,
    start: Point,
    dx: float,
    dy: float,
    hold: int,
    end: Point,
    deck: Callable[[int], Point] | None,
) -> list[Point] | None:
    """Its feet at each step as it steers for `end`, or None if it would not land there.

    For a moving platform, `deck` gives that end after so many ticks.
    """
    (x, y), (end_x, end_y) = start, end
    gravity, tile = course.hopper.physics.gravity * STEP, course.terrain.get
    path: list[Point] = []
    airborne, over_deck, grip = dy != 0, False, GRIP * STEP
    for tick in range(STEP, _LONGEST * STEP, STEP):
        if deck:
            end_x, end_y = deck(tick)
        wanted = (end_x - x) / (2 * STEP)
        change = (RUN if wanted > RUN else -RUN if wanted < -RUN else wanted) - dx
        dx += grip if change > grip else -grip if change < -grip else change
        column = int((x + dx * STEP + (_SIDE if dx > 0 else -_SIDE)) // TILE)
        feet, head = int((y - 0.01) // TILE), int((y - HEIGHT + 0.01) // TILE)
        if tile((column, feet), AIR) in SOLID or tile((column, head), AIR) in SOLID:
            dx = 0
        x += dx * STEP
        left, right = int((x - _SIDE) // TILE), int((x + _SIDE) // TILE)
        before, y_before = dy, y
        dy = min(FALL, dy + gravity * (CUT if dy < 0 and tick > hold else 1))
        y += (before + dy) * STEP / 2
        if y < y_before:
            row = int((y - HEIGHT) // TILE)
            if tile((left, row), AIR) in SOLID or tile((right, row), AIR) in SOLID:
                y, dy = (row + 1) * TILE + HEIGHT, 0
            path.append((x, y))
            continue
        if deck and y < end_y - 3:  # clearly, as a lift may be rising too
            over_deck = True
        elif over_deck and y >= end_y:
            return [*path, (x, end_y)] if abs(x - end_x) < TILE else None
        row = int(y // TILE)
        below = tile((left, row), AIR) + tile((right, row), AIR)
        if row * TILE >= y_before - 0.01 and (below[0] in FLOORS or below[1] in FLOORS):
            y, dy = row * TILE, 0
            if airborne or not dx:
                return [*path, (x, y)] if not deck and y == end_y and abs(x - end_x) < TILE / 2 else None
        elif FLOWER in below:
            return path if (row + 1) * TILE == end_y and abs(x - end_x) < TILE / 2 else None
        elif THORNS in below or y > end_y + TILE:
            return None
        else:
            airborne = True
        path.append((x, y))
    return None
