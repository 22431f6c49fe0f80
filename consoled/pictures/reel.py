"""Collects an animation's frames in bounded memory. Whatever it leaves out, the pace is kept."""

from math import ceil

from PIL import Image

from consoled.engine.ambient import MOST_FPS
from consoled.engine.picture import PackedImage, Picture

from .limits import PICTURE_MEMORY

_SHORTEST_STEP = 1000 / MOST_FPS  # milliseconds: no scene is drawn more often


class Reel:
    """Keeps the frames that are on show at each multiple of a step, which grows if they weigh too much."""

    def __init__(self, size: tuple[int, int], animated: bool) -> None:
        self._size, self._animated = size, animated
        self._kept: list[tuple[float, PackedImage]] = []  # each after its start
        self._now, self._step, self._weight = 0.0, _SHORTEST_STEP, 0

    def would_show(self, milliseconds: float) -> bool:
        """Whether to add a next frame that lasts so long."""
        return self._meets_a_step(self._now, self._now + milliseconds)

    def add(self, image: Image.Image) -> None:
        frame = PackedImage.of(_in_a_palette(image) if self._animated else image)
        if not self._kept or frame != self._kept[-1][1]:
            self._kept.append((self._now, frame))
            self._weight += frame.weight

    def hold(self, milliseconds: float) -> None:
        self._now += milliseconds
        while self._weight > PICTURE_MEMORY and len(self._kept) > 1:
            self._step *= 2
            spans = zip(self._kept, self._ends(), strict=True)
            self._kept = [(start, frame) for (start, frame), end in spans if self._meets_a_step(start, end)]
            self._weight = sum(frame.weight for _, frame in self._kept)

    def picture(self) -> Picture:
        return Picture(self._size, [frame for _, frame in self._kept], [round(end) for end in self._ends()])

    def _ends(self) -> list[float]:
        return [start for start, _ in self._kept[1:]] + [self._now]

    def _meets_a_step(self, start: float, end: float) -> bool:
        return ceil(start / self._step - 1e-6) < end / self._step - 1e-6


def _in_a_palette(image: Image.Image) -> Image.Image:
    """A third of the size. The slower method loses nothing of a frame that has few enough colours."""
    return image.quantize(method=Image.Quantize.MEDIANCUT if image.getcolors() else Image.Quantize.FASTOCTREE)
