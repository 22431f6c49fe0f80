"""High-score tables: who is in them, and how they look."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from consoled.engine import CYAN, GREY, ORANGE, TICK_RATE, WHITE, YELLOW, Cartridge, seconds
from consoled.store import Score

from ..ports import Store
from ..ui.area import LINE, Sheet
from ..ui.keys import Keys
from ..ui.notice import PAGE_TIME, SAVE_TIME
from ..ui.screen import Screen

if TYPE_CHECKING:
    from ..shell import Shell

PLACES = 7
_MEDALS = (YELLOW, (200, 205, 225), ORANGE)


class Table(NamedTuple):
    cartridge: Cartridge
    variant: str

    @classmethod
    def of(cls, cartridge: Cartridge, chosen: Mapping[str, str], people: int = 1) -> "Table":
        """Only choices that differ from the default name a table, so a new setting orphans no old score."""
        duel = people > 1
        choices = [
            f"{setting.key}={setting.choice(chosen)}"
            for setting in cartridge.settings
            if setting.ranked
            and setting.choice(chosen) != setting.default
            and not (duel and setting.key == "computer")
        ]
        return cls(cartridge, ",".join(sorted(choices) + ["players=2"] * duel))

    @property
    def description(self) -> str:
        return self.variant.replace("_", " ").replace("=", " ").replace(",", ", ")

    def leaders(self, store: Store) -> list[Score]:
        return self._ranked(store)[:PLACES]

    def has_room_for(self, store: Store, value: int, instead_of: Score | None = None) -> bool:
        rivals = [score for score in self._ranked(store) if score != instead_of]
        return len(rivals) < PLACES or self._badness(value) < self._badness(rivals[PLACES - 1].value)

    def delete(self, store: Store, score: Score) -> None:
        """Those that were pushed off the table go too, or one of them would come back."""
        for one in (*self._ranked(store)[PLACES:], score):
            store.delete_score(one)

    def written(self, value: int) -> str:
        return f"{value / TICK_RATE:.1f}s" if self.cartridge.game.ranking == "time" else str(value)

    def _ranked(self, store: Store) -> list[Score]:
        """Of two equal results, the earlier leads."""
        ours = (
            one for one in store.scores() if one.game == self.cartridge.name and one.variant == self.variant
        )
        return sorted(ours, key=lambda score: (self._badness(score.value), score.id))

    def _badness(self, value: int) -> int:
        return value if self.cartridge.game.ranking == "time" else -value


def tables_of(store: Store, cartridge: Cartridge) -> list[Table]:
    """Those that have a score, the default settings' first."""
    variants = {score.variant for score in store.scores() if score.game == cartridge.name}
    return [Table(cartridge, variant) for variant in sorted(variants)]


class ScoreScreen(Screen):
    """Left and right turn to the game's other tables. `fresh` are the ids of scores to flash."""

    def __init__(self, shell: "Shell", table: Table, fresh: tuple[int, ...] = ()) -> None:
        super().__init__(shell)
        self.cartridge = table.cartridge
        self.table = table
        self._fresh = fresh
        self._leaders: list[Score] | None = None

    def update(self, keys: Keys) -> None:
        if keys.any_button and self.age > seconds(0.4):
            self.shell.pop()
        elif (keys.dx or keys.knob is not None) and not self._fresh:
            scored = tables_of(self.shell.store, self.table.cartridge)
            tables = sorted({*scored, self.table}, key=lambda table: table.variant)
            self.table = tables[keys.pick(tables.index(self.table), len(tables), keys.dx)]
            self._leaders = None

    def draw(self, sheet: Sheet) -> None:
        store, table = self.shell.store, self.table
        if self._leaders is None and (store.settled or self.age > SAVE_TIME):  # what is shown is on the disk
            self._leaders = table.leaders(store)
        leaders = self._leaders or []
        if sheet.tiny:
            places = (
                f"{place}. {score.initials} {table.written(score.value)}"
                for place, score in enumerate(leaders, 1)
                if score.id in self._fresh or not self._fresh
            )
            sheet.ticker("  ".join(places) or "no scores", YELLOW, self.age)
            return
        y = sheet.heading(" - ".join(filter(None, (table.cartridge.title, table.description))), self.age) + 1
        if self._leaders == []:
            sheet.line(sheet.height // 2, "no scores yet", GREY, self.age)
        room = (sheet.height - y + 2) // LINE
        first = self._first_shown(leaders, room)
        for place, score in enumerate(leaders[first : first + room], first):
            colour = _MEDALS[place] if place < len(_MEDALS) else GREY
            if score.id in self._fresh:
                colour = CYAN if self.age % 60 < 30 else WHITE
            if sheet.width >= 48:
                left = sheet.width // 2 - 28
                sheet.text(left, y, str(place + 1), GREY)
                sheet.text(left + 8, y, score.initials, colour)
                sheet.text(left + 56, y, table.written(score.value), colour, end=True)
            else:
                sheet.line(y, f"{score.initials} {table.written(score.value)}", colour, self.age)
            y += LINE

    def _first_shown(self, leaders: list[Score], room: int) -> int:
        """A table too long for the display stays on a fresh score, or else turns its own pages."""
        if fresh := [place for place, score in enumerate(leaders) if score.id in self._fresh]:
            return max(0, fresh[-1] + 1 - room)
        pages = max(1, -(-len(leaders) // room))
        return max(0, min(self.age // PAGE_TIME % pages * room, len(leaders) - room))
