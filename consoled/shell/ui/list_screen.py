"""The one declarative screen: a title and rows. Every settings page and small menu is one of these."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from consoled.engine import BLACK, GREY, SMALL, WHITE, YELLOW, Colour, Setting

from .. import sounds
from .area import LINE, Sheet
from .keys import Keys
from .screen import Screen

if TYPE_CHECKING:
    from ..shell import Shell

HIGHLIGHT = (16, 50, 150)


class Row(NamedTuple):
    label: str
    act: Callable[[], None] | None = None  # on fire
    value: str = ""
    turn: Callable[[int], None] | None = None  # with -1 for left, 1 for right, and 0 for fire
    colour: Colour = YELLOW  # of the value


def next_choice(setting: Setting[object], word: str, step: int) -> str:
    """Left and right stop at the ends. Fire goes round, as a cabinet with a knob has nothing else."""
    words = list(setting.choices)
    place = words.index(word)
    return words[max(0, min(len(words) - 1, place + step)) if step else (place + 1) % len(words)]


def setting_rows(shell: "Shell", scope: str, settings: Sequence[Setting[object]]) -> list[Row]:
    def row(setting: Setting[object]) -> Row:
        word = setting.choice(shell.store.recall(scope))

        def turn(step: int) -> None:
            shell.store.remember(scope, setting.key, next_choice(setting, word, step))
            shell.preferences.refresh()

        return Row(setting.label, value=word, turn=turn)

    return [row(setting) for setting in settings]


class ListScreen(Screen):
    """`rows` is called again after each change, and now and then. A last row leads back."""

    way_out = "back"

    def __init__(
        self, shell: "Shell", title: str, rows: Callable[[], list[Row]], private: bool = False
    ) -> None:
        super().__init__(shell)
        self.title = title
        self.private = private
        self.place = self._first = self._picked_at = 0
        self._make_rows = rows
        self._refresh()

    def update(self, keys: Keys) -> None:
        row = self.rows[self.place]
        across = 0 if self.shell.hardware.sideways_only else keys.dx
        if keys.back:
            self.leave()
        elif row.turn and (across or keys.fire):
            row.turn(across)
            self._refresh()
            if self.rows[self.place].value != row.value:
                self.shell.beep(sounds.MOVE)
        elif row.act and keys.fire:
            self.shell.beep(sounds.CHOOSE)
            self.age = self._picked_at = -1  # so that the rows are made afresh on the way back
            row.act()
        elif (place := keys.pick(self.place, len(self.rows), keys.dy or keys.dx)) != self.place:
            self.place, self._picked_at = place, self.age
            self.shell.beep(sounds.MOVE)
        elif self.age % 60 == 0:
            self._refresh()

    def leave(self) -> None:
        self.shell.beep(sounds.BACK)
        self.shell.pop()

    def draw(self, sheet: Sheet) -> None:
        age = self.age - self._picked_at
        if sheet.tiny:
            row = self.rows[self.place]
            sheet.ticker(f"{row.label} {row.value}".strip(), WHITE, age, self.place, len(self.rows))
        else:
            self.draw_rows(sheet, sheet.heading(self.title, self.age), age)

    def draw_rows(self, sheet: Sheet, y: int, age: int) -> None:
        stacked = self._widest > sheet.width - 6
        heights = [LINE + 6 if stacked and row.value else LINE for row in self.rows]
        self._first = min(self._first, self.place)
        while sum(heights[self._first : self.place + 1]) > sheet.height - y and self._first < self.place:
            self._first += 1
        top = y
        for place in range(self._first, len(self.rows)):
            if y + heights[place] > sheet.height:
                break
            self._draw_row(sheet, self.rows[place], y, heights[place], age if place == self.place else None)
            y += heights[place]
        if sum(heights) > sheet.height - top:
            travel = sheet.height - top - 4
            sheet.rect(sheet.width - 1, top + travel * self.place // (len(self.rows) - 1), 1, 4, GREY)

    def _draw_row(self, sheet: Sheet, row: Row, y: int, height: int, picked_for: int | None) -> None:
        label, value = (170, 175, 195), row.colour
        if picked_for is not None:
            sheet.rect(0, y, sheet.width, height, WHITE if sheet.mono else HIGHLIGHT)
            label, value = (BLACK, BLACK) if sheet.mono else (WHITE, row.colour)
        if not 0 < self._widest <= sheet.width - 6:  # only a page of one-line settings is set in columns
            sheet.line(y + 1, row.label, label, picked_for or 0)
        else:
            sheet.text(1, y + 1, row.label, label)
            sheet.text(sheet.width - 2, y + 1, row.value, value, end=True)
        if height > LINE:
            arrows = row.turn and picked_for is not None and sheet.width >= 48
            sheet.line(y + 7, f"< {row.value} >" if arrows else row.value, value, picked_for or 0)

    def _refresh(self) -> None:
        self.rows = [*self._make_rows(), *([Row(self.way_out, self.shell.pop)] if self.way_out else [])]
        self.place = min(self.place, len(self.rows) - 1)
        self._widest = max((SMALL.width(row.label + row.value) for row in self.rows if row.value), default=0)
