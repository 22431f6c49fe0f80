"""The one place that reaches Pillow's private core, whose release setup.cfg bounds.

`Image.paste` spends four times as long on its arguments as the core's `paste` does on a sprite, and
`ImageDraw` loads FreeType and HarfBuzz, for text that nothing here draws.
"""

from collections.abc import Callable, Sequence
from typing import Any, cast

from PIL import Image, ImageColor, _imaging

Pixels = Any  # an image in the form that the core takes


def pixels_of(image: Image.Image) -> Pixels:
    return image.im


def pixels_and_mask(image: Image.Image) -> tuple[Pixels, Pixels | None]:
    """An opaque image has no mask, and is quicker to paste."""
    if image.mode == "RGBA" and (alpha := image.im.getband(3)).getextrema() != (255, 255):
        counts = alpha.histogram()
        is_hard = counts[0] + counts[255] == image.width * image.height  # so it is copied, not blended
        return image.im.convert("RGB"), alpha.convert("1") if is_hard else alpha
    return image.im, None


def image_over(buffer: bytearray, size: tuple[int, int]) -> tuple[Image.Image, Callable[..., None]]:
    """An image that draws straight into `buffer`, and its `paste(colour or pixels, box[, mask])`."""
    image = Image.frombuffer("RGBX", size, cast(bytes, buffer), "raw", "RGBX", 0, 1)
    image.readonly = 0
    return image, image.im.paste


class Pen:
    """Draws as `ImageDraw` does."""

    def __init__(self, image: Image.Image, colour: tuple[int, ...] | int | str) -> None:
        self._draw = _imaging.draw(image.im, 0)
        self._ink = self._draw.draw_ink(ImageColor.getrgb(colour) if isinstance(colour, str) else colour)

    def line(self, ends: Sequence[float], width: int) -> None:
        if width:
            self._draw.draw_lines(ends, self._ink, width)

    def polygon(self, corners: Sequence[tuple[float, float]]) -> None:
        self._draw.draw_polygon(corners, self._ink, 1)

    def ring(self, box: Sequence[float], width: int) -> None:
        if width:
            self._draw.draw_ellipse(box, self._ink, 0, width)

    def disc(self, box: Sequence[float]) -> None:
        self._draw.draw_ellipse(box, self._ink, 1)
