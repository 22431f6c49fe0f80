"""Sprites that are shown in turn."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from os import PathLike

from PIL import Image, ImageSequence

from .clock import seconds
from .colour import Colour
from .sprite import Sprite, beside_caller

_USUAL_TICKS = 12


class Animation:
    """The frame follows from the tick, so one animation serves any number of things, and needs no update.

    `ticks` is how long each frame lasts, or a list with a length for each. Without `loop`, the last stays.
    """

    __slots__ = ("_ends", "_ticks", "frames", "height", "length", "loop", "width")

    def __init__(
        self, frames: Iterable[Sprite], ticks: float | Sequence[float] = _USUAL_TICKS, loop: bool = True
    ) -> None:
        self.frames = tuple(frames)
        self._ticks = ticks if isinstance(ticks, Sequence) else [ticks] * len(self.frames)
        if not self.frames or not all(isinstance(frame, Sprite) for frame in self.frames):
            raise ValueError("an animation needs a list of sprites, such as sheet.cut(8)")
        if len(self._ticks) != len(self.frames) or min(self._ticks) < 1:
            raise ValueError(
                f"each of the {len(self.frames)} frames must last a tick or more, not {ticks}. "
                "There are 120 ticks to a second."
            )
        *self._ends, self.length = accumulate(map(round, self._ticks))
        self.loop = loop
        self.width, self.height = self.frames[0].width, self.frames[0].height

    @classmethod
    def from_text(
        cls,
        art: str,
        palette: Mapping[str, Colour] | None = None,
        ticks: float | Sequence[float] = _USUAL_TICKS,
        loop: bool = True,
    ) -> "Animation":
        """As `Sprite.from_text`, with the frames side by side, and a `|` between them on each row."""
        rows = [row.split("|") for row in re.sub(r" *\| *", "|", art).split()]
        if len({len(row) for row in rows}) > 1:
            raise ValueError("the animation's rows differ in their frames: give each row as many `|`")
        frames = (" ".join(part or "." for part in frame) for frame in zip(*rows, strict=True))
        return cls([Sprite.from_text(frame, palette) for frame in frames], ticks, loop)

    @classmethod
    def load(
        cls, path: str | PathLike[str], ticks: float | Sequence[float] | None = None, loop: bool = True
    ) -> "Animation":
        """An animated GIF or PNG beside the file that calls this, by default at its own pace."""
        frames, own = [], []
        with Image.open(beside_caller(path)) as image:
            for frame in ImageSequence.Iterator(image):
                frames.append(Sprite(frame))
                own.append(seconds(frame.info.get("duration", 0) / 1000) or _USUAL_TICKS)
        return cls(frames, own if ticks is None else ticks, loop)

    def at(self, tick: float) -> Sprite:
        """The frame to show, `tick` ticks after it began."""
        return self.frames[bisect_right(self._ends, tick % self.length if self.loop else tick)]

    def mirrored(self) -> "Animation":
        return self._with_each(Sprite.mirrored)

    def flipped(self) -> "Animation":
        return self._with_each(Sprite.flipped)

    def turned(self, quarters: int = 1) -> "Animation":
        return self._with_each(lambda frame: frame.turned(quarters))

    def scaled(self, zoom: float) -> "Animation":
        return self._with_each(lambda frame: frame.scaled(zoom))

    def recoloured(self, changes: Mapping[Colour, Colour]) -> "Animation":
        return self._with_each(lambda frame: frame.recoloured(changes))

    def _with_each(self, change: Callable[[Sprite], Sprite]) -> "Animation":
        return Animation(map(change, self.frames), self._ticks, self.loop)
