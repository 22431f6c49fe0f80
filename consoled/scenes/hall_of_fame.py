"""A page for each high-score table: its best of all time, and this week's."""

from collections.abc import Iterator
from math import pi, sin
from typing import NamedTuple

from consoled.engine import (
    HALF_PANEL,
    LARGE,
    PANEL,
    SMALL,
    TICK_RATE,
    WHITE,
    WIDE_PANEL,
    AmbientScene,
    Canvas,
    Colour,
    Sprite,
    clamp,
    dim,
    lettering,
    seconds,
)
from consoled.engine.ambient import Honours, Keepsakes

from .textures import COLOUR_PANELS
from .trophies import CROWN, CUP, GOLD, MEDAL, laurel

_ICE, _MUTED, _INVITING = (60, 200, 255), (130, 120, 200), (255, 90, 170)
_PAGE, _FADE, _PAUSE = seconds(8), seconds(0.5), seconds(2)
_TICKS_A_PIXEL = 8  # of a line that scrolls
_SWAYS = (0, 1, 2, 2, 1, 0, -1, -2, -2, -1)
_GLINTS = ((-4, 0), (5, 2), (-2, 4), (3, 0), (-6, 2))  # from the top of the cup


class Label(NamedTuple):
    """A picture in a space of its own, through which it scrolls if it is too wide."""

    sprite: Sprite
    x: int
    y: int
    room: int

    @property
    def hidden(self) -> int:
        return max(0, self.sprite.width - self.room)


def _words(text: str, colour: Colour, x: int, y: int, room: int, height: int = 5) -> Label:
    """In the largest letters that fit `room` by `height`."""
    styles = ((LARGE, 2), (LARGE, 1))
    fitting = (
        one for one in styles if one[0].height * one[1] <= height and one[0].width(text) * one[1] <= room
    )
    sprite = lettering(text, colour, *next(fitting, (SMALL, 1)))
    return Label(sprite, x, y + (height - sprite.height) // 2, room)


class HallOfFame(AmbientScene):
    title = "Hall of fame"
    sizes = COLOUR_PANELS
    fps = 15
    icon = CUP

    @classmethod
    def is_empty(cls, keepsakes: Keepsakes) -> bool:
        return next(keepsakes.honours(), None) is None

    def __init__(self) -> None:
        self.laurels = {sway: laurel(5 * sway) for sway in set(_SWAYS)}
        self.tables: Iterator[Honours] = iter(())
        self._turn_page()

    def _turn_page(self) -> None:
        if (table := next(self.tables, None)) is None:
            self.tables = self.keepsakes.honours()
            table = next(self.tables, None)
        self.table, self.shown_at = table, self.tick
        self.wreath: tuple[int, int] | None = None  # the top of its cup
        if not table:
            self.labels = list(self._how_to_add())
        elif self.size in (PANEL, WIDE_PANEL):
            self.labels = [
                *self._heading(table),
                *(self._square if self.size == PANEL else self._wide)(table),
            ]
        else:
            self.labels = list((self._half if self.size == HALF_PANEL else self._small)(table))
        self.length = max(_PAGE, 2 * _PAUSE + _TICKS_A_PIXEL * max(label.hidden for label in self.labels))

    def _how_to_add(self) -> Iterator[Label]:
        width, height = self.size[:2]
        if height < 64:
            yield Label(CUP, 0, 2, width)
        else:
            self.wreath = width // 2, 14
            yield _words("Hall of fame", GOLD, 0, 2, width, 7)
            yield _words("???", WHITE, width // 2 - 10, 28, 20, 7)
        lines = ("Play a game to", "put your name", "up here") if height == 64 else ("Play to", "get in!")
        for row, line in enumerate(lines):
            yield _words(line, _ICE, 0, height - 7 * (len(lines) - row), width)

    def _heading(self, table: Honours) -> Iterator[Label]:
        icon, width = table.icon, self.size.width
        indent = icon.width + 2 if icon else 0
        large = LARGE.width(table.title)
        title = large if large <= width - indent else SMALL.width(table.title)
        room = min(width - indent, max(title, SMALL.width(table.variant)))
        left, top = (width - indent - room) // 2, self.size.height // 64
        if icon:
            yield Label(icon, left, top + (13 - icon.height) // 2, icon.width)
        yield _words(table.title, WHITE, left + indent, top + 3 * (not table.variant), room, 7)
        if table.variant:
            yield _words(table.variant, _MUTED, left + indent, top + 8, room)

    def _square(self, table: Honours) -> Iterator[Label]:
        top = 16 if self.now else 19
        self.wreath = 32, top
        yield _words(table.all_time.initials, WHITE, 20, top + 14, 24, 7)
        yield _words(table.all_time.result, GOLD, 0, top + 24, 64, 7)
        if not self.now:
            yield _words("All-time best", _MUTED, 0, 56, 64)
        elif week := table.this_week:
            yield _words("This week", _MUTED, 3, 50, 40)
            yield _words(week.initials, WHITE, 44, 50, 17)
            yield _words(week.result, _ICE, 0, 56, 64, 7)
        else:
            yield _words("This week", _MUTED, 0, 51, 64)
            yield _words("Be the first!", _INVITING, 0, 58, 64)

    def _wide(self, table: Honours) -> Iterator[Label]:
        left = 0 if self.now else 32
        self.wreath = left + 32, 24
        yield _words("All time", _MUTED, left, 17, 63)
        yield _words(table.all_time.initials, WHITE, left + 20, 38, 24, 7)
        yield _words(table.all_time.result, GOLD, left, 49, 63, 14)
        if self.now:
            yield _words("This week", _MUTED, 65, 17, 63)
            yield Label(MEDAL, 65, 24, 63)
            week = table.this_week
            yield _words(week.initials if week else "???", WHITE, 65, 38, 63, 7)
            yield _words(
                week.result if week else "Be the first!", _ICE if week else _INVITING, 65, 49, 63, 14
            )

    def _half(self, table: Honours) -> Iterator[Label]:
        yield from self._heading(table)
        top = 16 if self.now else 20
        best = _words(" ".join(table.all_time), GOLD, 0, top, 55, 7)
        room = min(best.room, best.sprite.width)
        yield Label(CROWN, (55 - room) // 2, top + 1, 7)
        yield best._replace(x=(55 - room) // 2 + 9, room=room)
        yield from self._week_in_a_line(table, 26)

    def _small(self, table: Honours) -> Iterator[Label]:
        yield _words(", ".join(filter(None, (table.title, table.variant))), WHITE, 0, 0, 32)
        yield Label(table.icon or CUP, 0, 7, 13)
        yield Label(CROWN, 14, 7, 18)
        yield _words(table.all_time.initials, WHITE, 14, 13, 18)
        yield _words(table.all_time.result, GOLD, 0, 20 if self.now else 23, 32, 5 if self.now else 7)
        yield from self._week_in_a_line(table, 27)

    def _week_in_a_line(self, table: Honours, y: int) -> Iterator[Label]:
        if self.now:
            week = table.this_week
            text = f"Week: {' '.join(week)}" if week else "Win this week!"
            yield _words(text, _ICE if week else _INVITING, 0, y, self.size.width)

    def animate(self) -> None:
        if self.tick - self.shown_at >= self.length:
            self._turn_page()

    def draw(self, canvas: Canvas) -> None:
        age = self.tick - self.shown_at
        if self.wreath:
            self._draw_wreath(canvas, *self.wreath)
        for label in self.labels:
            sprite, x, y, room = label
            if label.hidden:
                with canvas.clip(x, y, room, sprite.height):
                    canvas.sprite(sprite, x - clamp((age - _PAUSE) // _TICKS_A_PIXEL, 0, label.hidden), y)
            else:
                canvas.sprite(sprite, x + (room - sprite.width) // 2, y)
        if (lit := min(age, self.length - age) / _FADE) < 1:
            canvas.shade(0, 0, canvas.width, canvas.height, 1 - lit)

    def _draw_wreath(self, canvas: Canvas, x: int, y: int) -> None:
        branch = self.laurels[_SWAYS[self.tick // seconds(0.4) % len(_SWAYS)]]
        canvas.sprite(branch, x - 26, y - 1)
        canvas.sprite(branch, x + 10, y - 1, mirror=True)
        canvas.sprite(CUP, x - 6, y)
        count, share = divmod(self.tick / TICK_RATE / 1.2, 1)
        across, down = _GLINTS[int(count) % len(_GLINTS)]
        if (light := sin(share * pi)) > 0.3:
            x, y, reach = x + across, y + down, 1 + (light > 0.8)
            canvas.rect(x - reach, y, 2 * reach + 1, 1, dim((255, 235, 170), light))
            canvas.rect(x, y - reach, 1, 2 * reach + 1, dim((255, 235, 170), light))
            canvas.pixel(x, y, WHITE)
