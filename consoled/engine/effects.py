"""Rewards for the eye. They are kept in the game's own units, and never affect a match."""

from collections import deque
from functools import lru_cache

from .canvas import Canvas
from .colour import Colour, dim
from .maths import cos, sin

_GOLDEN_ANGLE = 2.399963  # spreads any number of sparks evenly


@lru_cache(maxsize=128)
def fade(colour: Colour, steps: int) -> tuple[Colour, ...]:
    """`colour` in `steps` shades, from full to nearly dark."""
    return tuple(dim(colour, 1 - step / steps) for step in range(steps))


class Sparks:
    """Bursts of debris. A spark's place follows from its age, so there is nothing to update."""

    def __init__(self, life: int = 48, gravity: float = 0.0) -> None:
        self._life = life
        self._gravity = gravity
        self._bursts: deque[tuple[int, float, float, Colour, list[tuple[float, float]]]] = deque(maxlen=6)

    def burst(self, tick: int, x: float, y: float, colour: Colour, count: int = 6, reach: float = 6) -> None:
        flights = []
        for spark in range(tick, tick + count):
            distance = reach * (0.4 + spark * 7 % 10 / 15)
            flights.append((cos(spark * _GOLDEN_ANGLE) * distance, sin(spark * _GOLDEN_ANGLE) * distance))
        self._bursts.appendleft((tick, x, y, colour, flights))

    def draw(self, canvas: Canvas, tick: int, scale: float = 1, left: float = 0, top: float = 0) -> None:
        """A point (x, y) of the game is drawn at (left + x * scale, top + y * scale)."""
        for born, x, y, colour, flights in self._bursts:
            age = (tick - born) / self._life
            if age >= 1:
                return
            spread, side = (2 - age) * age * scale, canvas.height // 100 + 1
            x, y = left + x * scale, top + (y + self._gravity * age * age) * scale
            shade = fade(colour, 8)[int(age * age * 8)]
            for dx, dy in flights:
                canvas.rect(x + dx * spread, y + dy * spread, side, side, shade)


class Trail:
    """The last few places where something was."""

    def __init__(self, length: int = 3, every: int = 4) -> None:
        self._every = every
        self._length = length
        self._places: deque[tuple[float, float]] = deque(maxlen=length)

    def follow(self, tick: int, x: float, y: float) -> None:
        if tick % self._every == 0:
            self._places.appendleft((x, y))

    def clear(self) -> None:
        self._places.clear()

    def draw(self, canvas: Canvas, colour: Colour, scale: float = 1, left: float = 0, top: float = 0) -> None:
        for (x, y), shade in zip(self._places, fade(colour, self._length), strict=False):
            canvas.pixel(left + x * scale, top + y * scale, shade)
