"""The page of all games: their icons in rows, by category."""

from collections.abc import Callable

from consoled.engine import GREY, SMALL, YELLOW, Sprite, seconds

from .. import sounds
from ..ui.area import DrawingArea, scroll_ticks
from ..ui.keys import Keys
from ..ui.screen import Screen
from .entries import COLUMNS, Entry
from .marks import draw_tiny, frame

_WORDS = 7  # the height of the lines above and below the icons
_LABEL = 52  # the width that a category's name needs beside its row
_MORE = Sprite.from_text("#### .##.", {"#": GREY})


class AllGames(Screen):
    idle_after = seconds(30)

    def __init__(
        self, rows: list[list[Entry]], leave: Callable[[Entry, bool], None], invited: Callable[[], bool]
    ) -> None:
        """`leave` gets the entry under the marker, and whether it was chosen."""
        self.rows, self._leave, self._invited = rows, leave, invited
        self.row = self._column = 0  # the column is kept across shorter rows
        self._top_row = self._picked_at = 0
        self._picture: Sprite | None = None  # all that stands still

    @property
    def update_every(self) -> int:
        return scroll_ticks(self.stack.display)

    @property
    def column(self) -> int:
        return min(self._column, len(self.rows[self.row]) - 1)

    @property
    def entry(self) -> Entry:
        return self.rows[self.row][self.column]

    def update(self, keys: Keys) -> None:
        if self._invited():
            return
        before = self.entry
        if keys.knob is not None:
            cells = [(at, column) for at, row in enumerate(self.rows) for column in range(len(row))]
            self.row, self._column = cells[keys.pick(cells.index((self.row, self.column)), len(cells), 0)]
        elif keys.dx:
            self._column = (self.column + keys.dx) % len(self.rows[self.row])
        elif keys.dy:
            self.row = (self.row + keys.dy) % len(self.rows)
        self.cartridge = self.entry.cartridge
        if self.entry is not before:
            self._picked_at, self._picture = self.age, None
            self.stack.beep(sounds.MOVE)
        if keys.any_button:
            self.stack.beep(sounds.CHOOSE if keys.fire else sounds.BACK)
            self.close()
            self._leave(self.entry, keys.fire)

    def draw(self, area: DrawingArea) -> None:
        entry, age = self.entry, self.age - self._picked_at
        if area.tiny:
            draw_tiny(area, entry, [], age, self.row, len(self.rows))
            return
        if self._picture:
            area.canvas.sprite(self._picture)
        else:
            self._draw_icons(area)
            self._picture = area.canvas.snapshot()
        (name, colour), players = entry.category, entry.players and f"{entry.players}P"
        if SMALL.width(name + players) + 1 <= area.width:
            area.text(0, 0, name, colour)
            area.text(area.width, 0, players, end=True)
        else:
            area.line(0, f"{name} {players}".strip(), colour, age)
        area.line(area.height - 5, entry.title, YELLOW, age)

    def _draw_icons(self, area: DrawingArea) -> None:
        side, down = (8, 10) if area.mono or area.height < 44 else (12, 16)
        across = max(10, min(side + 4, (area.width + 1) // COLUMNS))
        room = area.height - 2 * _WORDS + 2
        in_sight = self._rows_in_sight(room // down)
        top = _WORDS + (room - len(in_sight) * down) // 2
        spare = area.width - (max(map(len, self.rows)) - 1) * across - side
        if spare >= _LABEL:
            left = (spare + _LABEL) // 2 - 1
        elif spare >= 0:
            left = spare // 2
        else:  # it slides, to keep the marker in sight
            left = min(1, max(spare - 1, (area.width - side) // 2 - self.column * across))
        for line, row in enumerate(self.rows[at] for at in in_sight):
            y = top + line * down
            for column, entry in enumerate(row):
                _draw_cell(area, entry, left + column * across, y, side, entry is self.entry)
            if spare >= _LABEL:
                name, colour = row[0].category
                area.text(left - 3, y + side // 2 - 2, name[:12], colour, end=True)
        if in_sight.stop < len(self.rows) and area.height >= 60:
            area.sprite(_MORE, area.width // 2 - 2, area.height - 8)
        x, y = left + self.column * across, top + in_sight.index(self.row) * down
        area.sprite(frame(side + 2, side + 2), x - 1, y - 1)

    def _rows_in_sight(self, most: int) -> range:
        count = min(len(self.rows), most)
        ahead = int(count > 2)
        top = min(max(self._top_row, self.row + ahead + 1 - count), self.row - ahead)
        self._top_row = max(0, min(top, len(self.rows) - count))
        return range(self._top_row, self._top_row + count)


def _draw_cell(area: DrawingArea, entry: Entry, x: int, y: int, side: int, picked: bool) -> None:
    icon, zoom = entry.icon if side > 8 else entry.small_icon, area.zoom
    area.sprite(icon, x + (side - icon.width) // 2, y + (side - icon.height) // 2)
    if not (picked or area.mono):
        area.canvas.shade(area.left + x * zoom, area.top + y * zoom, side * zoom, side * zoom, 0.45)
    if side > 8:
        area.rect(x, y + side + 1, side, 1, entry.category.colour)
