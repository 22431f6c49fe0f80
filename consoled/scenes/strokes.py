"""Shapes with smooth edges, and the clocks' numerals, which are drawn with them at any size."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

from consoled.engine import Colour, Sprite

Point = tuple[float, float]
FINE = 4  # samples across a pixel


def fill_smoothly(image: Image.Image, corners: Sequence[Point], colour: Colour | int) -> None:
    """A polygon that is shaded between pixels. Pixel 0's centre is at 0.5."""
    xs, ys = zip(*corners, strict=True)
    left, top = int(min(xs)), int(min(ys))
    mask = Image.new("L", ((int(max(xs)) + 1 - left) * FINE, (int(max(ys)) + 1 - top) * FINE))
    ImageDraw.ImageDraw(mask).polygon([((x - left) * FINE, (y - top) * FINE) for x, y in corners], 255)
    image.paste(colour, (left, top), mask.reduce(FINE))


def tinted(mask: Image.Image, top: Colour, bottom: Colour) -> Sprite:
    """A mask's shape, blended from one colour down to another."""
    image = Image.frombytes("RGB", (1, 2), bytes(top + bottom)).resize(mask.size, Image.Resampling.BILINEAR)
    image.putalpha(mask)
    return Sprite(image)


def _arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    """Angles are in degrees, clockwise from the right."""
    steps = abs(end - start) // 18
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


def _path(digit: str) -> list[Point]:
    """The pen's one stroke, in a box of 1 by 1."""
    match digit:
        case "0":
            return [*_arc(0.5, 0.3, 0.5, 0.3, 180, 360), *_arc(0.5, 0.7, 0.5, 0.3, 0, 180), (0, 0.3)]
        case "1":
            return [(0.1, 0.2), (2 / 3, 0), (2 / 3, 1)]
        case "2":
            return [*_arc(0.5, 0.26, 0.5, 0.26, 185, 395), (0, 1), (1, 1)]
        case "3":
            return [*_arc(0.48, 0.23, 0.47, 0.23, 205, 450), *_arc(0.5, 0.73, 0.5, 0.27, 270, 520)]
        case "4":
            return [(0.45, 0), (0, 0.705), (1, 0.705), (8 / 9, 0.705), (8 / 9, 0.38), (8 / 9, 1)]
        case "5":
            return [(0.9, 0), (0.14, 0), (0.08, 0.45), *_arc(0.47, 0.69, 0.53, 0.31, 235, 510)]
        case "6":
            return [*_arc(0.8, 0.56, 0.8, 0.56, 270, 180), *_arc(0.5, 0.705, 0.5, 0.295, 180, -180)]
        case "7":
            return [(0, 0), (1, 0), (0.3, 1)]
        case "8":
            return [*_arc(0.5, 0.23, 0.44, 0.23, 90, 450), *_arc(0.5, 0.73, 0.5, 0.27, 270, 630)]
    return [(1 - x, 1 - y) for x, y in _path("6")]


@lru_cache(maxsize=32)
def numeral(digit: str, width: int, height: int, weight: float) -> Image.Image:
    """A digit's mask, drawn with a round pen that is `weight` pixels wide."""
    mask, nib = Image.new("L", (width * FINE, height * FINE)), round(weight * FINE)
    pen = ImageDraw.Draw(mask)
    corners = [(round(x * (mask.width - nib)), round(y * (mask.height - nib))) for x, y in _path(digit)]
    pen.line([(x + nib // 2, y + nib // 2) for x, y in corners], 255, nib - 1)
    for x, y in corners:
        pen.ellipse((x, y, x + nib - 1, y + nib - 1), 255)
    return mask.reduce(FINE)


def number(digits: str, width: int, height: int, weight: float) -> Image.Image:
    """Numerals side by side, each of this size."""
    gap = max(1, width // 6)
    mask = Image.new("L", (len(digits) * (width + gap) - gap, height))
    for place, digit in enumerate(digits):
        mask.paste(numeral(digit, width, height, weight), (place * (width + gap), 0))
    return mask
