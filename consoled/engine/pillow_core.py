"""The one place that reaches Pillow's private core, whose release setup.cfg bounds.

`Image.paste` spends four times as long on its arguments as the core's `paste` does on a sprite.
"""

from collections.abc import Callable
from typing import Any

from PIL import Image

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
    image = Image.frombuffer("RGBX", size, buffer, "raw", "RGBX", 0, 1)
    image.readonly = 0
    return image, image.im.paste
