"""Frames as enlarged PNGs and GIFs that look like the display."""

import zlib
from collections import deque
from functools import cache
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw

from consoled.engine import TICK_RATE, Frame, Size
from consoled.errors import UserError

from .writing import writing

GIF_EVERY = 6  # ticks between pictures: 20 a second
_LARGEST_FILM = 96 * 2**20


def enlarge(frame: Frame, across: int = 384) -> Image.Image:
    """The frame about `across` pixels wide, with a dark gap between its LEDs."""
    zoom = max(1, across // max(frame.size[:2]))
    size = (frame.size.width * zoom, frame.size.height * zoom)
    image = frame.image().convert("RGB").resize(size, Image.Resampling.NEAREST)
    return ImageChops.multiply(image, _mask(frame.size, zoom))


def save_png(frame: Frame, path: Path) -> None:
    with writing(path) as draft, draft.open("wb") as file:
        enlarge(frame).save(file, "PNG")


class Film:
    """The newest frames, `GIF_EVERY` ticks apart. They are kept packed, as a Pi has little memory."""

    def __init__(self, seconds: int) -> None:
        self._frames: deque[tuple[Size, bytes]] = deque()
        self._most, self._bytes = seconds * TICK_RATE // GIF_EVERY, 0

    def add(self, frame: Frame) -> None:
        self._frames.append((frame.size, packed := zlib.compress(frame.pixels, 1)))
        self._bytes += len(packed)
        if len(self._frames) > self._most:
            self._bytes -= len(self._frames.popleft()[1])
        if self._bytes > _LARGEST_FILM:
            seconds = len(self._frames) * GIF_EVERY // TICK_RATE
            raise UserError(f"Only {seconds} s of such busy pictures fit in a GIF. Ask for a shorter one.")

    def save(self, path: Path) -> None:
        """A picture at a time: Pillow's own `save` would hold them all."""
        if not self._frames:
            raise UserError(f"The match was over before the GIF's first picture, so {path} was not written.")
        last = None
        with writing(path) as draft, draft.open("wb") as file:
            for size, packed in self._frames:
                picture = enlarge(Frame(size, zlib.decompress(packed)), 320)
                if not last:
                    file.writelines(GifImagePlugin.getheader(picture.quantize(), info={"loop": 0})[0])
                file.writelines(_gif_frame(picture, last))
                last = picture
            file.write(b";")


def _gif_frame(picture: Image.Image, last: Image.Image | None) -> list[bytes]:
    """Only what has changed since `last` is drawn."""
    change = ImageChops.difference(picture, last) if last else Image.new("RGB", picture.size, "white")
    box = change.getbbox() or (0, 0, 1, 1)
    part = picture.crop(box).quantize(255)
    palette = part.getpalette() or []
    part.putpalette([*palette, 0, 0, 0])
    same = change.crop(box).point([0, *[255] * 255] * 3).convert("L").point([255, *[0] * 255])
    part.paste(clear := len(palette) // 3, mask=same)
    pause = 1000 * GIF_EVERY // TICK_RATE
    return GifImagePlugin.getdata(
        part, box[:2], duration=pause, disposal=1, transparency=clear, include_color_table=True
    )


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
