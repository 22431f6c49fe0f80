"""The menu's picture: a row of icons, a live preview, and the chosen entry's name."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from consoled.engine import GREEN, GREY, RED, WHITE, YELLOW, Cartridge, Sprite, dim, seconds

from ..ui.area import DrawingArea, enlarged
from ..ui.screen import Screen
from .preview import Preview

ICON_PITCH = 16
_SMALL_ICON_PITCH = 11
_STRIP = 14  # the height of the row of icons
_TIP_TIME = seconds(2.5)
_RIVAL = "rival in range"
_BRACKETS = Sprite.from_text(f"###..........### {'#..............# ' * 12} ###..........###", {"#": YELLOW})


class Entry(NamedTuple):
    title: str
    icon: Sprite
    small_icon: Sprite
    open: Callable[[], Screen | None]
    tips: tuple[str, ...]
    cartridge: Cartridge | None = None


class MenuView:
    def __init__(self) -> None:
        self.preview: Preview | None = None
        self.age = 0  # ticks since the entry was picked
        self.slide = 0.0  # how far the icons still have to move
        self.warnings: list[str] = []
        self.rival = False
        self._resting: tuple[Entry, Sprite] | None = None  # the icons as last drawn, once they had stopped

    def draw(self, area: DrawingArea, entries: Sequence[Entry], place: int) -> None:
        entry = entries[place]
        if area.tiny:
            self._draw_tiny(area, entry, place, len(entries))
            return
        title_y = area.height - (13 if area.height >= 60 else 5)
        if area.height >= 44:
            top, bottom = _STRIP + 1, title_y - 1
            self._draw_strip(area, entries, place)
        else:
            top, bottom = 1, title_y - 10
            _draw_small_icons(area, entries, place, bottom + 1)
        self._draw_preview(area, entry, top, bottom)
        self._draw_words(area, entry, title_y)
        if self.warnings:
            area.text(area.width - 1, bottom - 7, "!", RED, end=True)
        if self.rival:
            for bar in range(3):
                area.rect(1 + 2 * bar, bottom - 4 - 2 * bar, 1, 2 + 2 * bar, GREEN)

    def _draw_tiny(self, area: DrawingArea, entry: Entry, place: int, count: int) -> None:
        text = " - ".join([entry.title, *[_RIVAL] * self.rival, *self.warnings])
        age = self.age % (seconds(1.5) + (len(text) + 3) * 28)
        if age < seconds(1.5):
            icon = entry.small_icon
            area.sprite(icon, (area.width - icon.width) // 2, (area.height - icon.height) // 2)
        else:
            area.ticker(text, YELLOW, age - seconds(1.2), place, count)

    def _draw_strip(self, area: DrawingArea, entries: Sequence[Entry], place: int) -> None:
        slide = round(self.slide)
        if not slide and self._resting and self._resting[0] is entries[place]:
            area.canvas.sprite(self._resting[1])
        else:
            _draw_icons(area, entries, place, slide)
            self._resting = None if slide else (entries[place], area.canvas.snapshot())

    def _draw_words(self, area: DrawingArea, entry: Entry, y: int) -> None:
        turn, tip_age = self.age // _TIP_TIME, self.age % _TIP_TIME * 2
        if area.height - y > 7:
            tips = [*self.warnings, *[_RIVAL] * self.rival, *entry.tips]
            tip = tips[turn % len(tips)]
            area.line(y + 7, tip, RED if tip in self.warnings else GREEN if tip == _RIVAL else GREY, tip_age)
        elif self.warnings and turn % 2:
            area.line(y, self.warnings[0], RED, tip_age)
            return
        area.line(y, entry.title, YELLOW, self.age)

    def _draw_preview(self, area: DrawingArea, entry: Entry, top: int, bottom: int) -> None:
        canvas, preview = area.canvas, self.preview
        picture = preview.picture() if preview and preview.cartridge is entry.cartridge else None
        shown, room = picture or canvas, (bottom - top) * area.zoom
        span = max(shown.height, ceil(shown.width * canvas.height / canvas.width))  # its width must fit too
        scale = room // span or 1 / ceil(span / room)
        width, height = (ceil(side * scale) // area.zoom for side in shown.size[:2])
        x, y = (area.width - width) // 2, (top + bottom - height + 1) // 2
        if picture:
            if not canvas.size.round:
                area.box(x - 1, y - 1, width + 2, height + 2, dim(GREY, 0.5))
            canvas.inset(picture, scale, area.top + y * area.zoom)
        else:
            icon = entry.small_icon if area.mono or height < 12 else entry.icon
            icon = enlarged(icon, 2) if height >= 2 * icon.height else icon
            area.sprite(icon, (area.width - icon.width) // 2, y + (height - icon.height) // 2)
        if x >= 8:
            nudge = self.age // 40 % 2
            area.text(x - 5 - nudge, y + height // 2 - 2, "<", WHITE, end=True)
            area.text(x + width + 5 + nudge, y + height // 2 - 2, ">", WHITE)


def _draw_icons(area: DrawingArea, entries: Sequence[Entry], place: int, slide: int) -> None:
    middle = area.width // 2
    reach = min(middle // ICON_PITCH + bool(slide), len(entries) // 2 + 1)
    for offset in range(-reach, reach + 1):
        entry = entries[(place + offset) % len(entries)]
        icon = entry.small_icon if area.mono else entry.icon
        area.sprite(
            icon, middle + offset * ICON_PITCH + slide - icon.width // 2, (_STRIP - icon.height + 1) // 2
        )
    if not area.mono:
        canvas = area.canvas
        side = canvas.width // 2 - ICON_PITCH // 2 * area.zoom
        for x in (0, canvas.width - side):
            canvas.shade(x, area.top, side, _STRIP * area.zoom, 0.62)
    area.sprite(_BRACKETS, middle - ICON_PITCH // 2, 0)


def _draw_small_icons(area: DrawingArea, entries: Sequence[Entry], place: int, y: int) -> None:
    middle = area.width // 2
    reach = middle // _SMALL_ICON_PITCH
    for offset in range(-reach, reach + 1):
        icon = entries[(place + offset) % len(entries)].small_icon
        area.sprite(icon, middle + offset * _SMALL_ICON_PITCH - icon.width // 2, y)
    for x in (0, middle + 5):
        area.canvas.shade(x, y, middle - 5, 8, 0.75)
