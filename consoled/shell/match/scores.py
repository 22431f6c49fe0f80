"""The screen that shows a high-score table."""

from consoled.engine import CYAN, GREY, ORANGE, WHITE, YELLOW, seconds
from consoled.store import Score, Store

from ..ui.area import LINE, DrawingArea
from ..ui.keys import Keys
from ..ui.notice import PAGE_TIME, SAVE_TIME
from ..ui.screen import Screen
from .table import ScoreTable, tables_of

_MEDALS = (YELLOW, (200, 205, 225), ORANGE)


class ScoreScreen(Screen):
    """One table; left and right turn to the game's others. `fresh` are the ids of scores to flash."""

    def __init__(self, store: Store, table: ScoreTable, fresh: tuple[int, ...] = ()) -> None:
        self.cartridge = table.cartridge
        self.table = table
        self._store, self._fresh = store, fresh
        self._leaders: list[Score] | None = None

    def update(self, keys: Keys) -> None:
        if keys.any_button and self.age > seconds(0.4):
            self.close()
        elif (keys.dx or keys.knob is not None) and not self._fresh:
            scored = tables_of(self._store, self.table.cartridge)
            tables = sorted({*scored, self.table}, key=lambda table: table.variant)
            self.table = tables[keys.pick(tables.index(self.table), len(tables), keys.dx)]
            self._leaders = None

    def draw(self, area: DrawingArea) -> None:
        store, table = self._store, self.table
        if self._leaders is None and (store.settled or self.age > SAVE_TIME):  # what is shown is on the disk
            self._leaders = table.leaders(store)
        leaders = self._leaders or []
        if area.tiny:
            places = (
                f"{place}. {score.initials} {table.written(score.value)}"
                for place, score in enumerate(leaders, 1)
                if score.id in self._fresh or not self._fresh
            )
            area.ticker("  ".join(places) or "no scores", YELLOW, self.age)
            return
        y = area.heading(" - ".join(filter(None, (table.cartridge.title, table.description))), self.age) + 1
        if self._leaders == []:
            area.line(area.height // 2, "no scores yet", GREY, self.age)
        room = (area.height - y + 2) // LINE
        first = self._first_shown(leaders, room)
        for place, score in enumerate(leaders[first : first + room], first):
            colour = _MEDALS[place] if place < len(_MEDALS) else GREY
            if score.id in self._fresh:
                colour = CYAN if self.age % 60 < 30 else WHITE
            if area.width >= 48:
                left = area.width // 2 - 28
                area.text(left, y, str(place + 1), GREY)
                area.text(left + 8, y, score.initials, colour)
                area.text(left + 56, y, table.written(score.value), colour, end=True)
            else:
                area.line(y, f"{score.initials} {table.written(score.value)}", colour, self.age)
            y += LINE

    def _first_shown(self, leaders: list[Score], room: int) -> int:
        """A table too long for the display stays on a fresh score, or else turns its own pages."""
        if fresh := [place for place, score in enumerate(leaders) if score.id in self._fresh]:
            return max(0, fresh[-1] + 1 - room)
        pages = max(1, -(-len(leaders) // room))
        return max(0, min(self.age // PAGE_TIME % pages * room, len(leaders) - room))
