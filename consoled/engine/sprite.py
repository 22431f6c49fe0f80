"""Small pictures with a mask."""

import sys
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from PIL import Image

from .colour import WHITE, Colour
from .pillow_core import pixels_and_mask


class Sprite:
    """A picture to draw with `Canvas.sprite`. Where the image is transparent, what lies beneath shows."""

    __slots__ = ("height", "image", "mask", "pixels", "width")

    def __init__(self, image: Image.Image) -> None:
        if image.format == "PNG":
            image = _in_eight_bits(image)
        self.image = image.convert("RGBA" if image.has_transparency_data else "RGBX")
        self.width, self.height = image.size
        self.pixels, self.mask = pixels_and_mask(self.image)

    @classmethod
    def from_text(cls, art: str, palette: Mapping[str, Colour] | None = None) -> "Sprite":
        """Rows of letters, each a key of `palette` (by default `#` is white). A dot is transparent."""
        rows = art.split()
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
        caller = Path(sys._getframe(1).f_globals.get("__file__", ""))
        with Image.open(caller.parent / path) as image:
            return cls(image)

    def scaled(self, zoom: int) -> "Sprite":
        """A copy with each pixel `zoom` times as wide and high."""
        return Sprite(self.image.resize((self.width * zoom, self.height * zoom), Image.Resampling.NEAREST))

    def mirrored(self) -> "Sprite":
        """A copy that faces the other way."""
        return Sprite(self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT))


def _in_eight_bits(png: Image.Image) -> Image.Image:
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
