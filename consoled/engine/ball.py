"""A ball that flies at any angle."""

from collections.abc import Callable
from typing import TypeVar

from .collide import Hit
from .maths import cos, hypot, sin

T = TypeVar("T")
_MOST_BOUNCES = 8  # in one tick; only a wedged ball has more


class Ball:
    """A centre, and a velocity in units a tick."""

    __slots__ = ("dx", "dy", "x", "y")

    def __init__(self, x: float, y: float, dx: float = 0.0, dy: float = 0.0) -> None:
        self.x, self.y, self.dx, self.dy = x, y, dx, dy

    @property
    def speed(self) -> float:
        return hypot(self.dx, self.dy)

    def aim(self, angle: float, speed: float) -> None:
        """An angle of 0 is to the right, and pi/2 is down."""
        self.dx, self.dy = cos(angle) * speed, sin(angle) * speed

    def reflect(self, hit: Hit) -> None:
        into = self.dx * hit.normal_x + self.dy * hit.normal_y
        if into < 0:
            self.dx -= 2 * into * hit.normal_x
            self.dy -= 2 * into * hit.normal_y

    def fly(
        self,
        first_hit: Callable[["Ball", float, float], tuple[Hit, T] | None],
        bounce: Callable[["Ball", Hit, T], None],
    ) -> None:
        """One tick. `first_hit(ball, dx, dy)` finds what a move meets, and `bounce` turns the ball."""
        left = 1.0
        for _ in range(_MOST_BOUNCES):
            dx, dy = self.dx * left, self.dy * left
            found = first_hit(self, dx, dy)
            if found is None:
                self.x += dx
                self.y += dy
                return
            hit, thing = found
            self.x += dx * hit.share
            self.y += dy * hit.share
            left *= 1 - hit.share
            bounce(self, hit, thing)
