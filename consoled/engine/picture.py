"""One of the owner's pictures, fitted to a display and packed small."""

import zlib
from bisect import bisect_right
from typing import NamedTuple

from PIL import Image


class PackedImage(NamedTuple):
    pixels: bytes  # deflated
    palette: bytes  # empty if the pixels are RGB

    @classmethod
    def of(cls, image: Image.Image) -> "PackedImage":
        return cls(zlib.compress(image.tobytes()), bytes(image.getpalette() or ()))

    @property
    def weight(self) -> int:
        """The bytes of memory that it takes."""
        return len(self.pixels) + len(self.palette) + 200


class Picture(NamedTuple):
    """A still picture has one frame."""

    size: tuple[int, int]
    frames: list[PackedImage]
    ends: list[int]  # when each frame gives way, in milliseconds from the start

    @property
    def weight(self) -> int:
        return sum(frame.weight for frame in self.frames)

    def frame_at(self, milliseconds: float) -> int:
        """Which frame is on show. An animation loops."""
        return bisect_right(self.ends, milliseconds % self.ends[-1])

    def image(self, frame: int = 0) -> Image.Image:
        """In mode RGB."""
        pixels, palette = self.frames[frame]
        image = Image.frombytes("P" if palette else "RGB", self.size, zlib.decompress(pixels))
        if not palette:
            return image
        image.putpalette(palette)
        return image.convert("RGB")


class PictureSource:
    """Where a scene gets the owner's pictures, without ever waiting. This one has none."""

    has_pictures = False

    def next_picture(self, size: tuple[int, int]) -> Picture | None:
        """None while it is still being decoded."""
        return None
