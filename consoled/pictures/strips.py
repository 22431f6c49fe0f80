"""A large image is worked on a strip at a time, so that there is never a second copy of it."""

from collections.abc import Iterator

from PIL import Image

from consoled.engine.colour import Colour

_STRIP_PIXELS = 500_000


def flattened(image: Image.Image, ground: Colour) -> Image.Image:
    """In mode RGB, with `ground` wherever it is transparent."""
    if not image.has_transparency_data:
        return image.convert("RGB")
    flat, image = Image.new("RGB", image.size, ground), image.convert("RGBA")
    flat.paste(image, mask=image)
    return flat


def strips(
    image: Image.Image, ground: Colour, multiple: int = 1, overlap: int = 0
) -> Iterator[tuple[int, Image.Image]]:
    """Each flattened strip, after its top row, which is a multiple of `multiple`."""
    step = max(1, _STRIP_PIXELS // image.width // multiple) * multiple
    for top in range(0, image.height, step):
        bottom = min(image.height, top + step + overlap)
        yield top, flattened(image.crop((0, top, image.width, bottom)), ground)
