"""What games and screens draw on."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import Literal

from PIL import Image
from PIL.ImageDraw import ImageDraw

from .colour import WHITE, Colour
from .font import SMALL, Font, lettering
from .frame import Frame
from .pillow_core import Pixels, image_over, pixels_of
from .size import Size
from .sprite import Sprite

_PHASES = 4  # positions of a ball within one pixel


class Canvas:
    """A picture with (0, 0) at the top left. Pixelsthing may be drawn partly or wholly off its edge."""

    __slots__ = ("_black", "_bytes", "_image", "_paste", "height", "mono", "size", "width")

    def __init__(self, size: Size) -> None:
        self.size = size
        self.width, self.height, self.mono, _ = size
        self._black = _black_pixels(size.width * size.height)
        # Pillow draws straight into these bytes, so a frame is one copy and needs no encoding.
        self._bytes = bytearray(self._black)
        self._image, self._paste = image_over(self._bytes, size[:2])

    def clear(self) -> None:
        self._bytes[:] = self._black

    def fill(self, colour: Colour) -> None:
        self._paste(colour, (0, 0, self.width, self.height))

    def pixel(self, x: float, y: float, colour: Colour) -> None:
        x, y = floor(x), floor(y)
        self._paste(colour, (x, y, x + 1, y + 1))

    def rect(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        x, y = floor(x), floor(y)
        self._paste(colour, (x, y, x + floor(width), y + floor(height)))

    def outline(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        self.rect(x, y, width, 1, colour)
        self.rect(x, y + height - 1, width, 1, colour)
        self.rect(x, y, 1, height, colour)
        self.rect(x + width - 1, y, 1, height, colour)

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: Colour, width: int = 1) -> None:
        ImageDraw(self._image).line((x0, y0, x1, y1), colour, width)

    def polygon(self, corners: Sequence[tuple[float, float]], colour: Colour) -> None:
        ImageDraw(self._image).polygon(corners, colour)

    def ring(self, x: float, y: float, radius: float, colour: Colour, width: int = 1) -> None:
        """The edge of a circle centred on (x, y)."""
        ImageDraw(self._image).ellipse(
            (x - radius, y - radius, x + radius - 1, y + radius - 1), None, colour, width
        )

    def ball(self, x: float, y: float, radius: float, colour: Colour = WHITE) -> None:
        """A disc centred on (x, y), shaded between pixels so that it glides. Pixel 0's centre is at 0.5."""
        x, y = floor((x - radius) * _PHASES + 0.5), floor((y - radius) * _PHASES + 0.5)
        mask, side = _disc(radius, x % _PHASES, y % _PHASES)
        x //= _PHASES
        y //= _PHASES
        self._paste((*colour, 255), (x, y, x + side, y + side), mask)

    def sprite(self, sprite: Sprite, x: float = 0, y: float = 0) -> None:
        """Draws `sprite` with its top left corner at (x, y)."""
        x, y = floor(x), floor(y)
        box = (x, y, x + sprite.width, y + sprite.height)
        if sprite.mask is None:
            self._paste(sprite.pixels, box)
        else:
            self._paste(sprite.pixels, box, sprite.mask)

    def text(
        self,
        x: float,
        y: float,
        text: object,
        colour: Colour = WHITE,
        *,
        align: Literal["left", "centre", "right"] = "left",
        font: Font = SMALL,
        zoom: int = 1,
    ) -> None:
        """One line, with its top at y. `align` says which part of it is at x."""
        sprite = lettering(str(text), colour, font, zoom)
        if align != "left":
            x -= sprite.width if align == "right" else sprite.width // 2
        self.sprite(sprite, x, y)

    def shade(self, x: int, y: int, width: int, height: int, share: float) -> None:
        """Darkens a rectangle by `share` (0 to 1)."""
        self._paste((0, 0, 0, 255), (x, y, x + width, y + height), _veil(width, height, int(share * 255)))

    def inset(self, other: "Canvas", zoom: float = 1, y: int | None = None) -> None:
        """Draws another canvas in the middle of this one, or with its top at `y`. `zoom` is N or 1/N."""
        image = other._image
        if zoom > 1:
            image = image.resize(
                (int(other.width * zoom), int(other.height * zoom)), Image.Resampling.NEAREST
            )
        elif zoom < 1:
            image = image.reduce(round(1 / zoom))
        width, height = image.size
        x, y = (self.width - width) // 2, (self.height - height) // 2 if y is None else y
        self._paste(pixels_of(image), (x, y, x + width, y + height))

    def snapshot(self) -> Sprite:
        """The picture so far. Draw what does not move once, keep its snapshot, and draw that each tick."""
        return Sprite(self._image)

    def frame(self) -> Frame:
        return Frame(self.size, bytes(self._bytes))

    def restore(self, frame: Frame) -> None:
        """Puts back a frame of this canvas's own size."""
        self._bytes[:] = frame.pixels


@lru_cache(maxsize=8)
def _black_pixels(count: int) -> bytes:
    return b"\x00\x00\x00\xff" * count


@lru_cache(maxsize=512)
def _disc(radius: float, across: int, down: int) -> tuple[Pixels, int]:
    side, fine = ceil(2 * radius) + 1, _PHASES * 2
    left, top, reach = across * 2, down * 2, max(1, round(2 * radius * fine)) - 1
    image = Image.new("L", (side * fine, side * fine))
    ImageDraw(image).ellipse((left, top, left + reach, top + reach), 255)
    return pixels_of(image.reduce(fine)), side


@lru_cache(maxsize=16)
def _veil(width: int, height: int, strength: int) -> Pixels:
    return pixels_of(Image.new("L", (width, height), strength))
