"""The menu's picture: a row of icons, a live preview, the chosen entry's name, and a bar that marks its place."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from consoled.engine import BLACK, GREEN, GREY, RED, SMALL, WHITE, YELLOW, Sprite, dim, seconds

from ..ui.area import DrawingArea, enlarged
from .entries import Entry
from .marks import draw_tiny
from .preview import Preview

ICON_PITCH = 16
_SMALL_ICON_PITCH = 11
_STRIP = 14  # the height of the row of icons
_TIP_TIME = seconds(2.5)
_CATEGORY_TIME = seconds(0.6)  # in the title's place, where there is one line for both
_EDGE = dim(GREY, 0.5)
_RIVAL = "rival in range"
_BRACKETS = Sprite.from_text(f"###..........### {'#..............# ' * 12} ###..........###", {"#": YELLOW})
_PERSON = Sprite.from_text("..#.. ##### ..#.. .#.#. .#.#.", {"#": (90, 170, 255)})


class MenuView:
    def __init__(self) -> None:
        self.preview: Preview | None = None
        self.age = 0  # ticks since the entry was picked
        self.slide = 0.0  # how far the icons still have to move
        self.warnings: list[str] = []
        self.rival = self.new_category = False
        self.has_up_and_down = True
        self._still: Sprite | None = None  # all that stands still beside an entry
        self._resting: Sprite | None = None  # and with the icons, once they have stopped
        self._drawn_for: tuple[Entry | None, bool] = (None, True)

    def draw(self, area: DrawingArea, entries: Sequence[Entry], place: int) -> None:
        entry = entries[place]
        if area.tiny:
            draw_tiny(area, entry, [*[_RIVAL] * self.rival, *self.warnings], self.age, place, len(entries))
            return
        title_y = area.height - (14 if area.height >= 60 else 8 if area.height >= 44 else 5)
        top, bottom = (_STRIP + 1, title_y - 1) if area.height >= 44 else (1, title_y - 10)
        self._draw_surround(area, entries, place, top, bottom)
        self._draw_preview(area, entry, top, bottom)
        self._draw_words(area, entry, title_y)
        if self.warnings:
            area.text(area.width - 1, bottom - 7, "!", RED, end=True)
        if self.rival:
            for bar in range(3):
                area.rect(1 + 2 * bar, bottom - 4 - 2 * bar, 1, 2 + 2 * bar, GREEN)

    def _draw_surround(
        self, area: DrawingArea, entries: Sequence[Entry], place: int, top: int, bottom: int
    ) -> None:
        canvas, slide = area.canvas, round(self.slide)
        if self._drawn_for[0] is not entries[place] or self._drawn_for[1] != self.has_up_and_down:
            self._drawn_for = entries[place], self.has_up_and_down
            self._still = self._resting = None
        if self._resting:
            canvas.sprite(self._resting)
            return
        if self._still:
            canvas.sprite(self._still)
        else:
            _draw_bar(area, entries, place)
            _draw_players(area, entries[place], top + 2)
            if self.has_up_and_down and area.width >= 64:
                _draw_way_up(area, top + 2)
            self._still = canvas.snapshot()
        if area.height >= 44:
            _draw_icons(area, entries, place, slide)
        else:
            _draw_small_icons(area, entries, place, bottom + 1)
        if not slide:
            self._resting = canvas.snapshot()

    def _draw_words(self, area: DrawingArea, entry: Entry, y: int) -> None:
        turn, tip_age = self.age // _TIP_TIME, self.age % _TIP_TIME * 2
        if area.height >= 60:
            tips = [(warning, RED) for warning in self.warnings] + [(_RIVAL, GREEN)] * self.rival
            if entry.cartridge:
                tips.append(entry.category)
            tips += [(tip, GREY) for tip in entry.tips]
            if entry.cartridge and self.has_up_and_down:
                tips += [("▲ all games", GREY), ("▼ options", GREY)]
            area.line(y + 6, *tips[turn % len(tips)], tip_age)
        elif self.warnings and turn % 2:
            area.line(y, self.warnings[0], RED, tip_age)
            return
        elif self.new_category and entry.cartridge and self.age < _CATEGORY_TIME:
            area.line(y, *entry.category)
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
                rim = int(area.height >= 60)  # a lower display has no rows to spare
                area.rect(x - 1, y - rim, width + 2, height + 2 * rim, WHITE if area.mono else _EDGE)
                area.rect(x, y, width, height, BLACK)
            canvas.inset(picture, scale, area.top + y * area.zoom)
        else:
            icon = entry.small_icon if area.mono or height < 12 else entry.icon
            icon = enlarged(icon, 2) if height >= 2 * icon.height else icon
            area.sprite(icon, (area.width - icon.width) // 2, y + (height - icon.height) // 2)
        if x >= 8 and area.height >= 44:
            nudge = self.age // 40 % 2
            gap, level = min(5, x - 4) + nudge, max(y + height // 2 - 2, top + 15)
            area.text(x - gap, level, "<", WHITE, end=True)
            area.text(x + width + gap, level, ">", WHITE)


def _draw_bar(area: DrawingArea, entries: Sequence[Entry], place: int) -> None:
    """A piece for each category, and a bright mark for the entry."""
    y, start = area.height - 1 if area.height >= 44 else 0, 0
    for colour, same in groupby(entry.category.colour for entry in entries):
        end = start + len(list(same))
        left, right = (area.width * edge // len(entries) for edge in (start, end))
        if area.mono:
            area.rect(left, y, max(1, right - left - 2), 1, WHITE)
        else:
            area.rect(left, y, right - left, 1, colour if start <= place < end else dim(colour, 0.45))
        start = end
    width = max(2, min(4, area.width // len(entries)))
    x = area.width * (2 * place + 1) // (2 * len(entries)) - width // 2
    area.rect(max(0, min(x, area.width - width)), max(0, y - 1), width, 2 if y else 1, WHITE)


def _draw_players(area: DrawingArea, entry: Entry, y: int) -> None:
    if entry.players:
        words, middle = (entry.players, 6) if area.width >= 64 else (entry.players[-1], 2)
        area.sprite(_PERSON, middle - 2, y)
        area.text(middle - SMALL.width(words) // 2, y + 6, words)


def _draw_way_up(area: DrawingArea, y: int) -> None:
    for line, words in enumerate(("▲", "all")):
        area.text(area.width - 7 - SMALL.width(words) // 2, y + 6 * line, words, GREY)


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
