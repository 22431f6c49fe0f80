"""Noise, colour ramps and ripples, from which the scenes of fire, water and sky are made."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from random import Random

from PIL import Image, ImageChops

from consoled.engine import HALF_PANEL, PANEL, SMALL_PANEL, WIDE_PANEL, Colour, Sprite

COLOUR_PANELS = (PANEL, WIDE_PANEL, HALF_PANEL, SMALL_PANEL)


def ramp(stops: Mapping[int, Colour]) -> bytes:
    """RGB bytes that blend through the colours, each at its place. From 0 to 255, they are a palette."""
    colours = b""
    for start, end in pairwise(stops):
        ends = Image.frombytes("RGB", (2, 1), bytes((*stops[start], *stops[end])))
        colours += ends.resize((end - start, 1), Image.Resampling.BILINEAR, (0.5, 0, 1.5, 1)).tobytes()
    return colours + bytes(stops[max(stops)])


def painted(levels: Image.Image, palette: bytes, mode: str = "RGB") -> Sprite:
    """A grey image in a palette's colours. The image keeps the palette."""
    levels.putpalette(palette, mode)
    return Sprite(levels)


def glow(size: tuple[int, int], box: tuple[float, float, float, float]) -> Image.Image:
    """White at the middle of `box`, fading to black at the oval that fits it."""
    left, top, right, bottom = map(round, box)
    spot = ImageChops.subtract(Image.new("L", (64, 64), 170), Image.radial_gradient("L").reduce(4), 2 / 3)
    image = Image.new("L", size)
    image.paste(spot.resize((right - left, bottom - top), Image.Resampling.BILINEAR), (left, top))
    return image


def sheared(image: Image.Image, shifts: Iterable[int]) -> Image.Image:
    """Each row moved to the left by its shift. What leaves one side comes in at the other."""
    pixels, depth = image.tobytes(), len(image.mode)
    row = image.width * depth
    pixels = pixels[:row] + pixels + pixels[-row:]
    starts = [y * row + shift * depth for y, shift in enumerate(shifts, 1)]
    rows = [pixels[at : at + row] for at in starts]
    return Image.frombuffer(image.mode, image.size, b"".join(rows), "raw", image.mode, 0, 1)


class Clouds:
    """Smooth grey noise with blobs of about `blob` pixels, which scrolls up without end."""

    def __init__(self, random: Random, size: tuple[int, int], blob: tuple[int, int], blobs: int = 40) -> None:
        self._size, self._loop = size, blobs * blob[1]
        across, down = size[0] // blob[0] + 1, blobs + size[1] // blob[1] + 5
        knots = Image.frombytes("L", (across, down), random.randbytes(across * blobs) * (down // blobs + 1))
        self._image = knots.resize((across * blob[0], down * blob[1]), Image.Resampling.BICUBIC)
        self._margin = 2 * blob[1]  # the first rows were not blended with the last

    def at(self, scroll: float) -> Image.Image:
        top = self._margin + int(scroll) % self._loop
        return self._image.crop((0, top, self._size[0], top + self._size[1]))


class Swell:
    """A smooth, endless line of levels from 0 to 255, which turns about once in each unit of its length."""

    _FINE, _KNOTS = 128, 61

    def __init__(self, random: Random) -> None:
        knots = Image.frombytes("L", (3 * self._KNOTS, 1), random.randbytes(self._KNOTS) * 3)
        self._loop = self._KNOTS * self._FINE
        line = knots.resize((3 * self._loop, 1), Image.Resampling.BICUBIC).tobytes()
        self._levels = line[self._loop : 2 * self._loop] * 3

    def at(self, place: float) -> int:
        return self._levels[int(place * self._FINE) % self._loop]

    def along(self, place: float, wavelength: float, count: int) -> bytes:
        """So many levels from `place` on, `wavelength` of them to a unit, over at most 120 units."""
        start, step = int(place * self._FINE) % self._loop, round(self._FINE / wavelength)
        return self._levels[start : start + count * step : step]
