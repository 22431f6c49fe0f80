"""Turns a file into a `Picture` of a display's size."""

from itertools import chain
from math import ceil
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from consoled.engine.colour import BLACK, Colour
from consoled.engine.picture import Picture

from .pixel_art import PixelGrid, find_grid
from .reading import frames, is_animated, opened, orientation
from .reel import Reel
from .strips import flattened, strips

_DETAIL = 4  # so many pixels each way are kept for each of the display's, until the last step
_DARK, _PAPER = 32, (150, 150, 150)


def fitted(path: Path, size: tuple[int, int]) -> Picture:
    picture = _fitted(path, size, BLACK)
    if len(picture.frames) == 1 and max(picture.image().tobytes()) < _DARK:
        return _fitted(path, size, _PAPER)  # it may be a black drawing on nothing
    return picture


def _fitted(path: Path, size: tuple[int, int], ground: Colour) -> Picture:
    side = max(size) * _DETAIL
    with opened(path, side) as image:
        originals = (frame for frame, _ in frames(image))
        first = next(originals)
        turn = orientation(image)  # only now, as asking a PNG makes it forget its depth
        room = (size[1], size[0]) if turn >= 5 else size
        grid = find_grid(chain([first], originals), room, ground)
    del image, originals, first  # or their pixels would stay beside the next ones
    with opened(path, side) as image:
        reel = Reel(size, is_animated(image))
        for frame, milliseconds in frames(image):
            if reel.would_show(milliseconds):
                small = _crisp(frame, grid, room, ground) if grid else _smooth(frame, room, ground)
                reel.add(_centred(_upright(small, turn), size))
            reel.hold(milliseconds)
        return reel.picture()


def _crisp(frame: Image.Image, grid: PixelGrid, room: tuple[int, int], ground: Colour) -> Image.Image:
    art = flattened(frame.resize(grid.size, Image.Resampling.NEAREST, grid.box), ground)
    zoom = min(room[0] // art.width, room[1] // art.height)
    return art.resize((art.width * zoom, art.height * zoom), Image.Resampling.NEAREST)


def _smooth(frame: Image.Image, room: tuple[int, int], ground: Colour) -> Image.Image:
    scale = max(frame.width / room[0], frame.height / room[1])
    size = max(1, round(frame.width / scale)), max(1, round(frame.height / scale))
    # A whole scale is taken in one step, which keeps the edges of pixel art that was saved as a JPEG.
    factor = int(scale) if scale.is_integer() else max(1, int(scale / _DETAIL))
    reduced = Image.new("RGB", (ceil(frame.width / factor), ceil(frame.height / factor)))
    for top, strip in strips(frame, ground, factor):
        reduced.paste(strip.reduce(factor), (0, top // factor))
    return reduced.resize(size, Image.Resampling.LANCZOS)


def _upright(image: Image.Image, turn: int) -> Image.Image:
    image.info = {}
    image.getexif()[ExifTags.Base.Orientation] = turn
    return ImageOps.exif_transpose(image)


def _centred(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    whole = Image.new("RGB", size)
    whole.paste(image, ((size[0] - image.width) // 2, (size[1] - image.height) // 2))
    return whole
