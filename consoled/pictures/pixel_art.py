"""Finds the artist's own pixels in a picture that was saved enlarged."""

from collections.abc import Iterable, Iterator
from itertools import compress, count
from math import gcd
from typing import NamedTuple

from PIL import Image, ImageChops

from consoled.engine.colour import Colour

from .strips import strips

_ENOUGH_EDGES = 8  # fewer may fit a grid by chance
_LEAST_UNEVEN_PITCH = 2.5  # below it, nearly any edge is within a pixel of the grid


class PixelGrid(NamedTuple):
    size: tuple[int, int]  # in the artist's pixels
    box: tuple[int, int, int, int]  # the part of the image that they cover


def find_grid(frames: Iterable[Image.Image], room: tuple[int, int], ground: Colour) -> PixelGrid | None:
    """A grid that fits in `room`, and on whose lines lies every change of colour in every frame."""
    columns: set[int] = set()
    rows: set[int] = set()
    width = height = 0
    for frame in frames:
        width, height = frame.size
        for top, strip in strips(frame, ground, overlap=1):
            columns.update(compress(count(1), _changes(strip, 1, 0)[0]))
            rows.update(compress(count(top + 1), _changes(strip, 0, 1)[1]))
            if len(columns) > room[0] + 1 or len(rows) > room[1] + 1:
                return None
    grids = _grids(columns, rows, width, height, room[0])
    return next((grid for grid in grids if 0 < grid.size[0] <= room[0] and 0 < grid.size[1] <= room[1]), None)


def _changes(image: Image.Image, dx: int, dy: int) -> tuple[list[int], list[int]]:
    """The columns and the rows in which some pixel differs from the one that is (dx, dy) further on."""
    width, height = image.size
    here, further = image.crop((0, 0, width - dx, height - dy)), image.crop((dx, dy, width, height))
    return ImageChops.difference(here, further).getprojection()


def _grids(columns: set[int], rows: set[int], width: int, height: int, most: int) -> Iterator[PixelGrid]:
    whole = (0, 0, width, height)
    pitch = gcd(width, height, *columns, *rows)
    yield PixelGrid((width // pitch, height // pitch), whole)
    if not (columns and rows and len(columns) + len(rows) >= _ENOUGH_EDGES):
        return
    # Cropped or given a margin after it was enlarged, as in a screenshot.
    left, top = min(columns), min(rows)
    pitch = gcd(*(x - left for x in columns), *(y - top for y in rows))
    left, top = left % pitch, top % pitch
    across, down = (width - left) // pitch, (height - top) // pitch
    yield PixelGrid((across, down), (left, top, left + across * pitch, top + down * pitch))
    # Enlarged to a round size, such as 500, so that some of its pixels are wider than others.
    for across in range(len(columns) + 1, min(most, int(width / _LEAST_UNEVEN_PITCH)) + 1):
        down = max(1, round(height * across / width))
        if _lie_on_lines(columns, width / across) and _lie_on_lines(rows, height / down):
            yield PixelGrid((across, down), whole)


def _lie_on_lines(edges: set[int], pitch: float) -> bool:
    lines = {round(edge / pitch): edge for edge in edges}
    return len(lines) == len(edges) and all(abs(edge - line * pitch) < 1 for line, edge in lines.items())
