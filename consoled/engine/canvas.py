"""What games and screens draw on."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from math import ceil, floor
from typing import Literal

from PIL import Image

from .collide import Box, clamp
from .colour import WHITE, Colour, mix
from .font import SMALL, Font, lettering
from .frame import Frame
from .pillow_core import Pen, Pixels, image_over, pixels_of
from .size import Size
from .sprite import Sprite

_PHASES = 4  # positions of a ball within one pixel
_LARGEST_SMOOTH = 128  # a radius: shading a larger ball would take megabytes


class Canvas:
    """A picture with (0, 0) at the top left. Anything may be drawn partly or wholly off its edge."""

    __slots__ = ("_black", "_bytes", "_dx", "_dy", "_image", "_paste", "height", "mono", "size", "width")

    def __init__(self, size: Size) -> None:
        self.size = size
        self.width, self.height, self.mono, _ = size
        self._black = _black_pixels(size.width * size.height)
        # Pillow draws straight into these bytes, so a frame is one copy and needs no encoding.
        self._bytes = bytearray(self._black)
        self._image, self._paste = image_over(self._bytes, size[:2])
        self._dx = self._dy = 0  # added to every position

    def clear(self) -> None:
        self._bytes[:] = self._black

    def fill(self, colour: Colour) -> None:
        self._paste(colour, (0, 0, self.width, self.height))

    def gradient(self, top: Colour, bottom: Colour) -> None:
        """Fills the canvas with a blend from one colour down to another."""
        self._bytes[:] = _gradient(self.width, self.height, top, bottom)

    def pixel(self, x: float, y: float, colour: Colour) -> None:
        x, y = floor(x) + self._dx, floor(y) + self._dy
        if 0 <= x < self.width and 0 <= y < self.height:
            self._paste(colour, (x, y, x + 1, y + 1))

    def rect(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        left, top = floor(x) + self._dx, floor(y) + self._dy
        try:
            self._paste(colour, (left, top, left + floor(width), top + floor(height)))
        except OverflowError:  # Pillow counts in 32 bits
            self._paste(colour, self._part_shown(x, y, width, height))

    def outline(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        if width >= 1 and height >= 1:
            self.rect(x, y, width, 1, colour)
            self.rect(x, y + floor(height) - 1, width, 1, colour)
            self.rect(x, y, 1, height, colour)
            self.rect(x + floor(width) - 1, y, 1, height, colour)

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: Colour, width: float = 1) -> None:
        dx, dy = self._dx, self._dy
        Pen(self._image, colour).line((x0 + dx, y0 + dy, x1 + dx, y1 + dy), ceil(width))

    def polygon(self, corners: Sequence[tuple[float, float]], colour: Colour) -> None:
        if moved := [(x + self._dx, y + self._dy) for x, y in corners]:
            Pen(self._image, colour).polygon(moved * 2 if len(moved) == 1 else moved)

    def ring(self, x: float, y: float, radius: float, colour: Colour, width: float = 1) -> None:
        """The edge of a circle centred on (x, y)."""
        if radius > 0.5:
            left, top = x + self._dx - radius, y + self._dy - radius
            right, bottom = max(left, x + self._dx + radius - 1), max(top, y + self._dy + radius - 1)
            if right > -1 and bottom > -1 and left < self.width and top < self.height:
                Pen(self._image, colour).ring((left, top, right, bottom), ceil(width))
        elif radius > 0:
            self.pixel(x, y, colour)

    def ball(self, x: float, y: float, radius: float, colour: Colour = WHITE) -> None:
        """A disc centred on (x, y), shaded between pixels so that it glides. Pixel 0's centre is at 0.5."""
        if radius > _LARGEST_SMOOTH:
            self.ring(x, y, radius, colour, radius)
        elif radius >= 0:
            x, y = floor((x - radius) * _PHASES + 0.5), floor((y - radius) * _PHASES + 0.5)
            mask, side = _disc(radius, x % _PHASES, y % _PHASES)
            x, y = x // _PHASES + self._dx, y // _PHASES + self._dy
            if -side < x < self.width and -side < y < self.height:
                self._paste((*colour, 255), (x, y, x + side, y + side), mask)

    def sprite(self, sprite: Sprite, x: float = 0, y: float = 0, mirror: bool = False) -> None:
        """Draws `sprite` with its top left corner at (x, y). With `mirror`, it faces the other way."""
        if mirror:
            sprite = sprite.mirrored()
        try:
            mask = sprite.mask
        except AttributeError:
            raise TypeError(
                f"canvas.sprite takes a Sprite and then x and y, not {type(sprite).__name__}. "
                "For an Animation, write such as WALK.at(self.tick)."
            ) from None
        x, y = floor(x) + self._dx, floor(y) + self._dy
        right, bottom = x + sprite.width, y + sprite.height
        if right > 0 and bottom > 0 and x < self.width and y < self.height:
            if mask is None:
                self._paste(sprite.pixels, (x, y, right, bottom))
            else:
                self._paste(sprite.pixels, (x, y, right, bottom), mask)

    def backdrop(self, sprite: Sprite, y: float = 0, depth: float = 1) -> None:
        """Repeats `sprite` from side to side. It scrolls sideways by `depth` of what the rest does."""
        first = floor(self._dx * depth) % sprite.width - sprite.width
        for x in range(first, self.width, sprite.width):
            self.sprite(sprite, x - self._dx, y)

    def text(
        self,
        x: float,
        y: float,
        text: object,
        colour: Colour = WHITE,
        *,
        align: Literal["left", "centre", "right"] = "left",
        font: Font = SMALL,
        zoom: float = 1,
    ) -> None:
        """One line, with its top at y. `align` says which part of it is at x."""
        sprite = lettering(str(text), colour, font, round(zoom))
        if align != "left":
            x -= sprite.width if align == "right" else sprite.width // 2
        self.sprite(sprite, x, y)

    def shade(self, x: float, y: float, width: float, height: float, share: float) -> None:
        """Darkens a rectangle by `share` (0 to 1)."""
        left, top, right, bottom = box = self._part_shown(x, y, width, height)
        if left < right and top < bottom:
            self._paste((0, 0, 0, 255), box, _veil(right - left, bottom - top, int(clamp(share, 0, 1) * 255)))

    def inset(self, other: "Canvas", zoom: float = 1, y: float | None = None) -> None:
        """Draws another canvas in the middle of this one, or with its top at `y`. `zoom` is N or 1/N."""
        image = other._image
        if zoom <= 0:
            return
        if zoom > 1:
            image = image.resize(
                (int(other.width * zoom), int(other.height * zoom)), Image.Resampling.NEAREST
            )
        elif zoom < 1:
            image = image.reduce(round(min(1 / zoom, max(image.size))))
        width, height = image.size
        x = (self.width - width) // 2 + self._dx
        y = ((self.height - height) // 2 if y is None else floor(y)) + self._dy
        if -height < y < self.height:
            self._paste(pixels_of(image), (x, y, x + width, y + height))

    @property
    def visible(self) -> Box:
        """The positions that are on the canvas, which change while it is shifted."""
        return Box(-self._dx, -self._dy, self.width - self._dx, self.height - self._dy)

    def shifted(self, dx: float, dy: float) -> AbstractContextManager[None]:
        """All that is drawn inside `with canvas.shifted(dx, dy):` is moved by so many whole pixels."""
        return _Shift(self, floor(dx), floor(dy))

    @contextmanager
    def clip(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        """All that is drawn inside `with canvas.clip(x, y, width, height):` stays in that rectangle."""
        # Putting the rest back afterwards costs nothing for each thing drawn.
        box, before = self._part_shown(x, y, width, height), bytes(self._bytes)
        try:
            yield
        finally:
            inside = pixels_of(self._image).crop(box)
            self._bytes[:] = before
            self._paste(inside, box)

    def _part_shown(self, x: float, y: float, width: float, height: float) -> tuple[int, int, int, int]:
        x, y = floor(x) + self._dx, floor(y) + self._dy
        left, top = min(max(x, 0), self.width), min(max(y, 0), self.height)
        right, bottom = min(x + floor(width), self.width), min(y + floor(height), self.height)
        return left, top, max(left, right), max(top, bottom)

    def snapshot(self) -> Sprite:
        """The picture so far. Draw what does not move once, keep its snapshot, and draw that each tick."""
        return Sprite(self._image)

    def frame(self) -> Frame:
        return Frame(self.size, bytes(self._bytes))

    def restore(self, frame: Frame) -> None:
        """Puts back a frame of this canvas's own size."""
        self._bytes[:] = frame.pixels


class _Shift:
    __slots__ = ("canvas", "dx", "dy")

    def __init__(self, canvas: Canvas, dx: int, dy: int) -> None:
        self.canvas, self.dx, self.dy = canvas, dx, dy

    def __enter__(self) -> None:
        self.canvas._dx += self.dx
        self.canvas._dy += self.dy

    def __exit__(self, *error: object) -> None:
        self.canvas._dx -= self.dx
        self.canvas._dy -= self.dy


@lru_cache(maxsize=8)
def _black_pixels(count: int) -> bytes:
    return b"\x00\x00\x00\xff" * count


@lru_cache(maxsize=8)
def _gradient(width: int, height: int, top: Colour, bottom: Colour) -> bytes:
    return b"".join(bytes((*mix(top, bottom, y / max(1, height - 1)), 255)) * width for y in range(height))


@lru_cache(maxsize=512)
def _disc(radius: float, across: int, down: int) -> tuple[Pixels, int]:
    side, fine = ceil(2 * radius) + 1, _PHASES * 2
    left, top, reach = across * 2, down * 2, max(1, round(2 * radius * fine)) - 1
    image = Image.new("L", (side * fine, side * fine))
    Pen(image, 255).disc((left, top, left + reach, top + reach))
    return pixels_of(image.reduce(fine)), side


@lru_cache(maxsize=16)
def _veil(width: int, height: int, strength: int) -> Pixels:
    return pixels_of(Image.new("L", (width, height), strength))
