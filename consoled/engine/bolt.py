"""Lightning, with which the brick games take their last bricks. It is only a picture."""

from collections.abc import Callable
from itertools import pairwise

from .canvas import Canvas
from .colour import WHITE, YELLOW
from .maths import hypot

Point = tuple[float, float]
_LIFE, _FLICKER = 30, 6  # in ticks
_KINK = 5  # pixels from one to the next


class Bolt:
    def __init__(self) -> None:
        self._born = -_LIFE
        self._start: Point = (0, 0)
        self._end: Point = (0, 0)

    def strike(self, tick: int, start: Point, end: Point) -> None:
        self._born, self._start, self._end = tick, start, end

    def draw(self, canvas: Canvas, tick: int, to_pixels: Callable[[float, float], Point]) -> None:
        if (age := tick - self._born) >= _LIFE:
            return
        (x, y), end = to_pixels(*self._start), to_pixels(*self._end)
        dx, dy = end[0] - x, end[1] - y
        length = max(1, hypot(dx, dy))
        parts, points = int(length / _KINK) + 2, [(x, y)]
        for part in range(1, parts):
            along, aside = part / parts, (-1.5, 1.5)[(part + age // _FLICKER) % 2] / length
            points.append((x + dx * along - dy * aside, y + dy * along + dx * aside))
        for one, other in pairwise([*points, end]):
            canvas.line(*one, *other, WHITE if age < _FLICKER else YELLOW)
