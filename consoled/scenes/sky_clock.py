"""The time and date, over a landscape that follows the day. It changes only when the minute does."""

from datetime import datetime
from typing import NamedTuple

from PIL import Image

from consoled.engine import (
    HALF_PANEL,
    LARGE,
    MATRIX,
    NOKIA,
    PANEL,
    ROUND,
    SMALL,
    SMALL_PANEL,
    WHITE,
    WIDE_PANEL,
    AmbientScene,
    Canvas,
    Sprite,
    lettering,
)

from .landscape import Landscape, moon, moon_age
from .strokes import numeral, tinted

_ROLL_FPS, _ROLL_FRAMES = 24, 12
_SHADOW, _DATE = (0, 4, 30), (255, 185, 80)
# For 8x8, where the hours are above the minutes.
_TINY_HOURS = """
    ### .#. ##. ### #.# .## #.. ### .## ###
    #.# .#. .#. .## ### .#. ### ..# ### ###
    ### .#. .## ### ..# ##. ### ..# ### ..#
"""
_TINY_MINUTES = """
    ### .#. ##. ### #.# ### #.. ### ### ###
    #.# ##. ..# .## #.# ##. ### ..# #.# #.#
    #.# .#. .#. ..# ### ..# #.# .#. ### ###
    ### ### ### ### ..# ##. ### .#. ### ..#
"""


class _Layout(NamedTuple):
    digit: tuple[int, int, float]  # its width and height, and the pen's width
    middle: int
    top: int
    date_top: int
    shore: int = 0
    path: tuple[int, int] = (0, 0)  # of the sun and moon


_LAYOUTS = {
    PANEL: _Layout((12, 20, 3), 32, 35, 58, 32, (4, 60)),
    WIDE_PANEL: _Layout((16, 28, 4), 43, 7, 54, 47, (91, 121)),
    HALF_PANEL: _Layout((8, 14, 2), 22, 3, 26, 23, (46, 60)),
    SMALL_PANEL: _Layout((6, 10, 1.5), 16, 16, 27, 15, (2, 30)),
    ROUND: _Layout((36, 60, 8), 120, 128, 198, 120, (24, 216)),
    NOKIA: _Layout((16, 28, 4), 42, 3, 38),
}


class SkyClock(AmbientScene):
    title = "Sky clock"
    sizes = (*_LAYOUTS, MATRIX)
    fps = 1
    is_clock = True
    icon = Sprite.from_text(
        """
        vvvvvvvvvvvv vvvvvyyvvvvv ppppyyyypppp oobooyyoobbo obbboooobbbb bbbbbbbbbbbb
        ............ .w.ww...w.ww ww..w.w.w..w .w.w....w.w. .w.w..w.w.w. .w.ww...w.ww
        """,
        {
            "v": (70, 30, 170),
            "p": (220, 60, 120),
            "o": (255, 130, 20),
            "y": (255, 230, 90),
            "b": (40, 40, 130),
            "w": WHITE,
        },
    )

    def __init__(self) -> None:
        self.layout = layout = _LAYOUTS.get(self.size, _LAYOUTS[PANEL])
        self.landscape = (
            None if self.size.mono else Landscape(self.random, self.size, layout.shore, layout.path)
        )
        self.minute: datetime | None = None
        self.backdrop = Canvas(self.size).frame()
        self.digits = self.before = ""
        self.glyphs: dict[str, Sprite] = {}
        self.rolling = 0  # frames to go
        self.animate()

    def animate(self) -> None:
        self.rolling = max(0, self.rolling - 1)
        if self.now and (minute := self.now.replace(second=0, microsecond=0)) != self.minute:
            self.rolling = _ROLL_FRAMES if self.minute and self.size != MATRIX else 0
            self.minute, self.before, self.digits = minute, self.digits, f"{minute:%H%M}"
            self.backdrop = self._paint(minute).frame()
            if self.size != MATRIX:
                self.glyphs |= {
                    digit: self._glyph(digit) for digit in self.digits if digit not in self.glyphs
                }
        # It looks more often in a minute's last second, so as to turn on time.
        self.fps = _ROLL_FPS if self.rolling else 4 if self.now and self.now.second == 59 else 1

    def draw(self, canvas: Canvas) -> None:
        if not self.now:
            return
        canvas.restore(self.backdrop)
        if not self.glyphs:
            return
        (width, height, _), middle, top, *_ = self.layout
        gap, colon = max(1, width // 6), max(2, width // 3)
        lefts = (-colon - 2 * width - gap, -colon - width, colon, colon + width + gap)
        for place, (left, digit) in enumerate(zip(lefts, self.digits, strict=True)):
            if self.rolling and self.before[place] != digit:
                share = self.rolling / (_ROLL_FRAMES + 1)
                drop = round((height + gap + 1) * share * share * (3 - 2 * share))
                with canvas.clip(middle + left - 1, top - 1, width + 2, height + 2):
                    canvas.sprite(
                        self.glyphs[self.before[place]], middle + left, top + drop - height - gap - 1
                    )
                    canvas.sprite(self.glyphs[digit], middle + left, top + drop)
            else:
                canvas.sprite(self.glyphs[digit], middle + left, top)

    def _glyph(self, digit: str) -> Sprite:
        mask = numeral(digit, *self.layout.digit)
        if self.size.mono:
            return tinted(mask, WHITE, WHITE)
        image = Image.new("RGBA", (mask.width + 1, mask.height + 1))
        for corner in ((0, 1), (1, 0), (1, 1)):
            image.alpha_composite(tinted(mask, _SHADOW, _SHADOW).image, corner)
        image.alpha_composite(tinted(mask, (255, 252, 240), (255, 232, 180)).image)
        return Sprite(image)

    def _paint(self, now: datetime) -> Canvas:
        """All but the digits that roll."""
        canvas = self.landscape.paint(now) if self.landscape else Canvas(self.size)
        if self.size == MATRIX:
            for place, digit in enumerate(self.digits):
                row, column = divmod(place, 2)
                art = (_TINY_HOURS, _TINY_MINUTES)[row].split()[int(digit) :: 10]
                canvas.sprite(Sprite.from_text(" ".join(art)), 4 * column + row, 4 * row)
            return canvas
        (_, height, weight), middle, top, date_top, *_ = self.layout
        for share in (0.3, 0.7):
            canvas.ball(middle, top + round(height * share), max(1, weight * 0.55), (255, 242, 210))
        date = f"{now:%a} {now.day} {now:%b}"
        if self.size == WIDE_PANEL:
            date, middle = f"{now:%A} {now.day} {now:%b}", canvas.width // 2
        elif self.size == HALF_PANEL:
            middle = canvas.width // 2
        elif self.size == SMALL_PANEL:
            date = date[4:]
        elif self.size == NOKIA:
            canvas.sprite(tinted(moon(moon_age(now), 9), WHITE, WHITE), 3, date_top - 1)
            canvas.ring(7.5, date_top + 3.5, 4.5, WHITE)
            middle += 6
        zoom = 2 if self.size == ROUND else 1
        words = lettering(date, _DATE, LARGE if canvas.width > 64 else SMALL, zoom)
        canvas.sprite(words, middle - words.width // 2, date_top)
        return canvas
