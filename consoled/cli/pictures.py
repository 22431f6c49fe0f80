"""Frames as enlarged PNGs and GIFs that look like the display."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from consoled.engine import TICK_RATE, Frame, Size
from consoled.errors import UserError

from .writing import writing

GIF_EVERY = 6  # ticks between pictures: 20 a second


def enlarge(frame: Frame, across: int = 384) -> Image.Image:
    """The frame about `across` pixels wide, with a dark gap between its LEDs."""
    zoom = max(1, across // max(frame.size[:2]))
    size = (frame.size.width * zoom, frame.size.height * zoom)
    image = frame.image().convert("RGB").resize(size, Image.Resampling.NEAREST)
    return ImageChops.multiply(image, _mask(frame.size, zoom))


def save_png(frame: Frame, path: Path) -> None:
    with writing(path):
        enlarge(frame).save(path, "PNG")


def save_gif(frames: Sequence[Frame], path: Path) -> None:
    """`frames` are `GIF_EVERY` ticks apart."""
    if not frames:
        raise UserError(f"The match was over before the GIF's first picture, so {path} was not written.")
    rest = (enlarge(frame, 320) for frame in frames[1:])
    pause = 1000 * GIF_EVERY // TICK_RATE
    with writing(path):
        enlarge(frames[0], 320).save(path, "GIF", save_all=True, append_images=rest, duration=pause, loop=0)


@cache
def _mask(size: Size, zoom: int) -> Image.Image:
    mask = Image.new("RGB", (size.width * zoom, size.height * zoom), "black" if size.round else "white")
    pen = ImageDraw.Draw(mask)
    if size.round:
        pen.ellipse((0, 0, mask.width - 1, mask.height - 1), "white")
    elif zoom >= 4:
        for edge in range(zoom - 1, max(mask.size), zoom):
            pen.line((edge, 0, edge, mask.height), "black", max(1, zoom // 8))
            pen.line((0, edge, mask.width, edge), "black", max(1, zoom // 8))
    return mask
