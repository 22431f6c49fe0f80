"""Small pictures with a mask."""

import sys
from collections.abc import Mapping
from itertools import product
from os import PathLike
from pathlib import Path

from PIL import Image

from .colour import WHITE, Colour
from .pillow_core import pixels_and_mask

_MIRROR = Image.Transpose.FLIP_LEFT_RIGHT
_CLOCKWISE = (Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)


class Sprite:
    """A picture to draw with `Canvas.sprite`. Where the image is transparent, what lies beneath shows."""

    __slots__ = ("_copies", "height", "image", "mask", "pixels", "width")

    def __init__(self, image: Image.Image) -> None:
        if image.format == "PNG":
            image = in_eight_bits(image)
        self.image = image.convert("RGBA" if image.has_transparency_data else "RGBX")
        self.width, self.height = image.size
        self.pixels, self.mask = pixels_and_mask(self.image)
        self._copies: dict[Image.Transpose, Sprite] = {}

    @classmethod
    def from_text(cls, art: str, palette: Mapping[str, Colour] | None = None) -> "Sprite":
        """Rows of letters, each a key of `palette` (by default `#` is white). A dot is transparent."""
        if not (rows := art.split()):
            raise ValueError('the sprite is empty: give it rows of letters, such as ".#. ### .#."')
        colours = {".": bytes(4)}
        colours |= {letter: bytes((*colour, 255)) for letter, colour in (palette or {"#": WHITE}).items()}
        if unknown := set("".join(rows)) - set(colours):
            raise ValueError(f"the sprite uses {', '.join(sorted(unknown))}: add each to its palette")
        width = max(map(len, rows))
        cells = "".join(row.ljust(width, ".") for row in rows)
        pixels = b"".join(map(colours.__getitem__, cells))
        return cls(Image.frombytes("RGBA", (width, len(rows)), pixels))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Sprite":
        """A PNG or GIF, such as "ship.png" beside the file that calls this. Call it once, at import."""
        with Image.open(beside_caller(path)) as image:
            return cls(image)

    def scaled(self, zoom: float) -> "Sprite":
        """A copy with each pixel `zoom` times as wide and high."""
        size = max(1, round(self.width * zoom)), max(1, round(self.height * zoom))
        return Sprite(self.image.resize(size, Image.Resampling.NEAREST))

    def mirrored(self) -> "Sprite":
        """A copy that faces the other way."""
        return self._copies.get(_MIRROR) or self._transposed(_MIRROR)

    def flipped(self) -> "Sprite":
        """A copy that is upside down."""
        return self._transposed(Image.Transpose.FLIP_TOP_BOTTOM)

    def turned(self, quarters: int = 1) -> "Sprite":
        """A copy that is turned clockwise by so many right angles."""
        quarters %= 4
        return self._transposed(_CLOCKWISE[quarters - 1]) if quarters else self

    def recoloured(self, changes: Mapping[Colour, Colour]) -> "Sprite":
        """A copy in which each key of `changes` has become its value."""
        swaps = {bytes(old): bytes(new) for old, new in changes.items()}
        pixels = bytearray(source := self.image.tobytes())
        for start in range(0, len(source), 4):
            if new := swaps.get(source[start : start + 3]):
                pixels[start : start + 3] = new
        return Sprite(Image.frombytes(self.image.mode, self.image.size, bytes(pixels)))

    def cut(self, width: int, height: int | None = None) -> list["Sprite"]:
        """The pictures on a sheet, in reading order. Without a `height`, the sheet is one row."""
        height = self.height if height is None else height
        if width < 1 or height < 1 or self.width % width or self.height % height:
            raise ValueError(
                f"a sheet of {self.width}x{self.height} does not divide into pictures of {width}x{height}"
            )
        corners = product(range(0, self.height, height), range(0, self.width, width))
        return [Sprite(self.image.crop((x, y, x + width, y + height))) for y, x in corners]

    def _transposed(self, way: Image.Transpose) -> "Sprite":
        """Kept, so that a game may ask for it on every tick."""
        if way not in self._copies:
            self._copies[way] = Sprite(self.image.transpose(way))
        return self._copies[way]


def beside_caller(path: str | PathLike[str]) -> Path:
    """`path`, from the folder of the file that called the function that calls this."""
    return Path(sys._getframe(2).f_globals.get("__file__", "")).parent / path


def in_eight_bits(png: Image.Image) -> Image.Image:
    """Pillow clips 16-bit grey, and leaves the transparent colour at the file's own depth."""
    depth = next((tile.args for tile in getattr(png, "tile", ())), "")
    key = png.info.get("transparency")
    if png.mode == "I;16":
        png = Image.frombytes("L", png.size, png.tobytes(), "raw", "L;16")
        key = key and key >> 8
    elif key and depth == "RGB;16B":
        key = tuple(part >> 8 for part in key)
    elif key and (top := {"1": 1, "L;2": 3, "L;4": 15}.get(depth)):
        key = (key & top) * 255 // top
    if key is not None:
        png.info["transparency"] = key
    return png
