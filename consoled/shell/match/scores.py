"""The screen that shows a high-score table."""

from collections.abc import Mapping

from consoled.engine import BLACK, CYAN, GREY, ORANGE, SMALL, WHITE, YELLOW, Colour, dim, seconds
from consoled.store import Score, Store

from ..ui.area import LINE, DrawingArea
from ..ui.keys import Keys
from ..ui.notice import PAGE_TIME, SAVE_TIME
from ..ui.screen import Screen
from .table import PLACES, ScoreTable, tables_of

_MEDALS = (YELLOW, (200, 205, 225), ORANGE)
_SETTLE = seconds(1.5)  # for the hand that dialled the initials


class ScoreScreen(Screen):
    """One table; left and right turn to the game's others. `fresh` has a colour to flash for each new score's id."""

    def __init__(self, store: Store, table: ScoreTable, fresh: Mapping[int, Colour] | None = None) -> None:
        self.cartridge = table.cartridge
        self.table = table
        self._store, self._fresh = store, fresh or {}
        self._tables = sorted({*tables_of(store, table.cartridge), table}, key=lambda table: table.order)
        self._turned_at = 0
        self._leaders: list[Score] | None = None

    def update(self, keys: Keys) -> None:
        if keys.any_button and self.age > seconds(0.4):
            self.close()
        elif not self._fresh or self.age > _SETTLE:
            tables = self._tables
            if (table := tables[keys.pick(tables.index(self.table), len(tables), keys.dx)]) != self.table:
                self.table, self._leaders, self._turned_at = table, None, self.age

    def draw(self, area: DrawingArea) -> None:
        store, table = self._store, self.table
        if self._leaders is None and (store.settled or self.age > SAVE_TIME):  # what is shown is on the disk
            self._leaders = table.leaders(store)
        leaders = self._leaders or []
        age, several = self.age - self._turned_at, len(self._tables) > 1
        name = table.description or (_plain_name(table) if several else "")
        if area.tiny:
            fresh = [score for score in leaders if score.id in self._fresh]
            places = "  ".join(
                f"{place}. {score.initials} {table.written(score.value)}"
                for place, score in enumerate(leaders, 1)
                if score in (fresh or leaders)
            )
            words = f"{'' if fresh else name}  {places or 'no scores'}".strip()
            area.ticker(words, YELLOW, age, self._tables.index(table), len(self._tables))
            return
        has_footer = area.height >= 15 + PLACES * LINE
        title = " - ".join(filter(None, ("" if has_footer else name, table.cartridge.title)))
        y = area.heading(title, age) + 1
        if several:
            self._draw_tabs(area)
        if has_footer:
            area.line(area.height - 5, name, CYAN, age)
            if several and SMALL.width(name) <= area.width - 10:
                area.text(0, area.height - 5, "<")
                area.text(area.width, area.height - 5, ">", end=True)
        if self._leaders == []:
            area.line(area.height // 2, "no scores yet", GREY, self.age)
        room = (area.height - y + 2) // LINE
        first = self._first_shown(leaders, room)
        for place, score in enumerate(leaders[first : first + room], first):
            colour = _MEDALS[place] if place < len(_MEDALS) else GREY
            if score.id in self._fresh:
                colour = self._fresh[score.id] if self.age % 60 < 40 and not area.mono else WHITE
            if area.width >= 48:
                left = area.width // 2 - 28
                area.text(left, y, str(place + 1), GREY)
                area.text(left + 8, y, score.initials, colour)
                area.text(left + 56, y, table.written(score.value), colour, end=True)
            else:
                area.line(y, f"{score.initials} {table.written(score.value)}", colour, self.age)
            y += LINE

    def _draw_tabs(self, area: DrawingArea) -> None:
        """The rule under the title, cut into a piece for each table. This one's is thick."""
        count = len(self._tables)
        area.rect(0, 7, area.width, 1, BLACK)
        for place, table in enumerate(self._tables):
            left, right = (edge * (area.width + 2) // count for edge in (place, place + 1))
            colour = WHITE if area.mono else YELLOW if table == self.table else dim(CYAN, 0.45)
            area.rect(left, 7, max(1, right - left - 2), 1 + (table == self.table), colour)

    def _first_shown(self, leaders: list[Score], room: int) -> int:
        """A table too long for the display stays on a fresh score, or else turns its own pages."""
        if fresh := [place for place, score in enumerate(leaders) if score.id in self._fresh]:
            return max(0, fresh[-1] + 1 - room)
        pages = max(1, -(-len(leaders) // room))
        return max(0, min(self.age // PAGE_TIME % pages * room, len(leaders) - room))


def _plain_name(table: ScoreTable) -> str:
    return "1 player" if table.cartridge.game.seats > 1 else "standard"
