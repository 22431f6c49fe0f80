"""Rewards for the eye. They are kept in the game's own units, and never affect a match."""

from collections import deque
from functools import lru_cache
from math import ceil

from .canvas import Canvas
from .collide import Box, clamp
from .colour import WHITE, Colour, dim
from .font import lettering
from .maths import cos, sin

_GOLDEN_ANGLE = 2.399963  # spreads any number of sparks evenly
_MOST_AT_ONCE = 64  # bursts, or pop-ups: beyond that the oldest goes, so that a tick stays short
_JOLTS = ((1, 0), (-1, 1), (0, -1), (1, 1), (-1, 0), (1, -1), (0, 1), (-1, -1))
_JOLT_TICKS = 4


@lru_cache(maxsize=128)
def fade(colour: Colour, steps: int) -> tuple[Colour, ...]:
    """`colour` in `steps` shades, from full to nearly dark."""
    return tuple(dim(colour, 1 - step / steps) for step in range(steps))


class Sparks:
    """Bursts of debris. A spark's place follows from its age, so there is nothing to update."""

    def __init__(self, life: int = 48, gravity: float = 0.0) -> None:
        self._life = max(1, life)
        self._gravity = gravity
        self._bursts: deque[tuple[int, float, float, Colour, list[tuple[float, float]]]] = deque(
            maxlen=_MOST_AT_ONCE
        )

    def burst(
        self, tick: int, x: float, y: float, colour: Colour, count: float = 6, reach: float = 6
    ) -> None:
        flights = []
        for spark in range(tick, tick + round(count)):
            distance = reach * (0.4 + spark * 7 % 10 / 15)
            flights.append((cos(spark * _GOLDEN_ANGLE) * distance, sin(spark * _GOLDEN_ANGLE) * distance))
        self._bursts.appendleft((tick, x, y, colour, flights))

    def draw(self, canvas: Canvas, tick: int, scale: float = 1, left: float = 0, top: float = 0) -> None:
        """A point (x, y) of the game is drawn at (left + x * scale, top + y * scale)."""
        for born, x, y, colour, flights in self._bursts:
            age = (tick - born) / self._life
            if age >= 1:
                return
            if age < 0:
                continue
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


class Popups:
    """Words, such as the points just won, that rise and fade."""

    def __init__(self, life: int = 72, rise: float = 6) -> None:
        self._life = max(1, life)
        self._rise = rise
        self._shown: deque[tuple[int, float, float, str, Colour]] = deque(maxlen=_MOST_AT_ONCE)

    def show(self, tick: int, x: float, y: float, text: object, colour: Colour = WHITE) -> None:
        while self._shown and tick - self._shown[0][0] >= self._life:
            self._shown.popleft()
        self._shown.append((tick, x, y, str(text), colour))

    def draw(self, canvas: Canvas, tick: int, scale: float = 1, left: float = 0, top: float = 0) -> None:
        """One that begins in sight is kept whole on the canvas, and a newer one hides any that it meets."""
        taken: list[Box] = []
        for born, x, y, text, colour in reversed(self._shown):
            if 0 <= (age := (tick - born) / self._life) < 1:
                words = lettering(text, WHITE if canvas.mono else fade(colour, 4)[int(age * age * age * 4)])
                x, y, seen = left + x * scale, top + y * scale, canvas.visible
                in_sight = seen.contains(x, y)
                x, y = x - words.width // 2, y - words.height - (2 - age) * age * self._rise
                if in_sight:
                    x, y = clamp(x, seen.left, seen.right - words.width), max(y, seen.top)
                box = Box.at(x, y, words.width, words.height)
                if not any(map(box.overlaps, taken)):
                    canvas.sprite(words, x, y)
                taken.append(box.grown(1))


class Shake:
    """A jolt to the picture that dies away."""

    def __init__(self, life: int = 36) -> None:
        self._life = max(1, life)
        self._began, self._pixels = 0, 0.0

    def start(self, tick: int, pixels: float = 2) -> None:
        """A weak jolt does not cut a strong one short."""
        if pixels >= self._left(tick):
            self._began, self._pixels = tick, pixels

    def draw(self, canvas: Canvas, tick: int) -> None:
        """Moves all that has been drawn so far, so draw the score after it."""
        if reach := ceil(self._left(tick)):
            dx, dy = _JOLTS[(tick - self._began) // _JOLT_TICKS % len(_JOLTS)]
            seen = canvas.visible
            canvas.sprite(canvas.snapshot(), seen.left + dx * reach, seen.top + dy * reach)

    def _left(self, tick: int) -> float:
        age = (tick - self._began) / self._life
        return self._pixels * (1 - age) if 0 <= age < 1 else 0
