"""Overlap tests, and swept collisions: where along a move a point first meets a shape.

No speed can tunnel through a sweep. For a ball, grow the shape by its radius and sweep its centre.
"""

from math import inf, sqrt
from typing import NamedTuple, Protocol

_TOUCHING = 1e-9  # a point that rounding has left just inside still counts as outside


class Edges(Protocol):
    """A `Box` or a `Body`."""

    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def bottom(self) -> float: ...


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    @classmethod
    def at(cls, x: float, y: float, width: float, height: float) -> "Box":
        """The box that `Canvas.rect` would fill."""
        return cls(x, y, x + width, y + height)

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def overlaps(self, other: Edges) -> bool:
        """Boxes that only share an edge do not overlap."""
        left, top, right, bottom = self
        return left < other.right and other.left < right and top < other.bottom and other.top < bottom

    def overlaps_circle(self, x: float, y: float, radius: float) -> bool:
        nearest_x, nearest_y = clamp(x, self.left, self.right), clamp(y, self.top, self.bottom)
        return circles_overlap(x, y, radius, nearest_x, nearest_y, 0)


def circles_overlap(x0: float, y0: float, radius0: float, x1: float, y1: float, radius1: float) -> bool:
    dx, dy, reach = x1 - x0, y1 - y0, radius0 + radius1
    return dx * dx + dy * dy < reach * reach


class Hit(NamedTuple):
    share: float  # of the move, from 0 to 1
    normal_x: float  # the way that the surface faces
    normal_y: float


def sweep_box(x: float, y: float, dx: float, dy: float, box: Box) -> Hit | None:
    """Where a move from (x, y) by (dx, dy) enters `box`. Exactly on a corner, the normal is diagonal."""
    left, top, right, bottom = box
    enter_x, leave_x = _crossing(x, dx, left, right)
    enter_y, leave_y = _crossing(y, dy, top, bottom)
    enter = max(enter_x, enter_y)
    if not -_TOUCHING <= enter <= 1 or enter > min(leave_x, leave_y):
        return None
    share, back_x, back_y = max(enter, 0.0), -1.0 if dx > 0 else 1.0, -1.0 if dy > 0 else 1.0
    if abs(enter_x - enter_y) <= _TOUCHING:
        return Hit(share, back_x * sqrt(0.5), back_y * sqrt(0.5))
    return Hit(share, back_x, 0.0) if enter_x > enter_y else Hit(share, 0.0, back_y)


def sweep_circle(
    x: float, y: float, dx: float, dy: float, centre_x: float, centre_y: float, radius: float
) -> Hit | None:
    """Where a move from (x, y) by (dx, dy) enters a circle."""
    x, y = x - centre_x, y - centre_y
    approach, length = x * dx + y * dy, dx * dx + dy * dy
    spread = approach * approach - length * (x * x + y * y - radius * radius)
    if approach >= 0 or spread < 0:
        return None
    share = max(0.0, (-approach - sqrt(spread)) / length)
    if share > 1:
        return None
    x, y = x + dx * share, y + dy * share
    distance = sqrt(x * x + y * y)
    return Hit(share, x / distance, y / distance)


def fold(position: float, low: float, high: float) -> float:
    """Where something that would reach `position` ends up, if it bounces between `low` and `high`."""
    span = high - low
    return high - abs((position - low) % (2 * span) - span)


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def _crossing(start: float, move: float, low: float, high: float) -> tuple[float, float]:
    if move > 0:
        return (low - start) / move, (high - start) / move
    if move < 0:
        return (high - start) / move, (low - start) / move
    return (-inf, inf) if low < start < high else (inf, -inf)
