"""A screen with a title and rows. Every settings page and small menu is one of these."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from consoled.engine import BLACK, GREY, SMALL, WHITE, YELLOW, Colour, Setting

from .. import sounds
from .area import LINE, DrawingArea
from .keys import Keys
from .screen import Screen

HIGHLIGHT = (16, 50, 150)


class Row(NamedTuple):
    label: str
    act: Callable[[], Screen | None] | None = None  # on fire; a screen that it returns is opened
    value: str = ""
    turn: Callable[[int], None] | None = None  # with -1 for left, 1 for right, and 0 for fire
    colour: Colour = YELLOW  # of the value


def next_choice(setting: Setting[object], word: str, step: int) -> str:
    """Left and right stop at the ends. Fire goes round, as a cabinet with a knob has nothing else."""
    words = list(setting.choices)
    place = words.index(word)
    return words[max(0, min(len(words) - 1, place + step)) if step else (place + 1) % len(words)]


class ListScreen(Screen):
    """A list whose last row leads back. `rows` is called again after each change, and now and then."""

    back_label = "back"  # of that last row; empty for none

    def __init__(self, title: str, rows: Callable[[], list[Row]]) -> None:
        self.title = title
        self.place = self._first = self._picked_at = 0
        self._make_rows = rows
        self._refresh()

    def update(self, keys: Keys) -> None:
        row = self.rows[self.place]
        across = 0 if keys.sideways_only else keys.dx
        if keys.back:
            self.leave()
        elif row.turn and (across or keys.fire):
            row.turn(across)
            self._refresh()
            if self.rows[self.place].value != row.value:
                self.stack.beep(sounds.MOVE)
        elif row.act and keys.fire:
            self.stack.beep(sounds.CHOOSE)
            self.age = self._picked_at = -1  # so that the rows are made afresh on the way back
            self.stack.push(row.act())
        elif (place := keys.pick(self.place, len(self.rows), keys.dy or keys.dx)) != self.place:
            self.place, self._picked_at = place, self.age
            self.stack.beep(sounds.MOVE)
        elif self.age % 60 == 0:
            self._refresh()

    def leave(self) -> None:
        self.stack.beep(sounds.BACK)
        self.close()

    def draw(self, area: DrawingArea) -> None:
        age = self.age - self._picked_at
        if area.tiny:
            row = self.rows[self.place]
            area.ticker(f"{row.label} {row.value}".strip(), WHITE, age, self.place, len(self.rows))
        else:
            self.draw_rows(area, area.heading(self.title, self.age), age)

    def draw_rows(self, area: DrawingArea, y: int, age: int) -> None:
        stacked = self._widest > area.width - 6
        heights = [LINE + 6 if stacked and row.value else LINE for row in self.rows]
        self._first = min(self._first, self.place)
        while sum(heights[self._first : self.place + 1]) > area.height - y and self._first < self.place:
            self._first += 1
        top = y
        for place in range(self._first, len(self.rows)):
            if y + heights[place] > area.height:
                break
            self._draw_row(area, self.rows[place], y, heights[place], age if place == self.place else None)
            y += heights[place]
        if sum(heights) > area.height - top:
            travel = area.height - top - 4
            area.rect(area.width - 1, top + travel * self.place // (len(self.rows) - 1), 1, 4, GREY)

    def _draw_row(self, area: DrawingArea, row: Row, y: int, height: int, picked_for: int | None) -> None:
        label, value = (170, 175, 195), row.colour
        if picked_for is not None:
            area.rect(0, y, area.width, height, WHITE if area.mono else HIGHLIGHT)
            label, value = (BLACK, BLACK) if area.mono else (WHITE, row.colour)
        if not 0 < self._widest <= area.width - 6:  # only a page of one-line settings is set in columns
            area.line(y + 1, row.label, label, picked_for or 0)
        else:
            area.text(1, y + 1, row.label, label)
            area.text(area.width - 2, y + 1, row.value, value, end=True)
        if height > LINE:
            arrows = row.turn and picked_for is not None and area.width >= 48
            area.line(y + 7, f"< {row.value} >" if arrows else row.value, value, picked_for or 0)

    def _refresh(self) -> None:
        self.rows = [*self._make_rows(), *([Row(self.back_label, self.close)] if self.back_label else [])]
        self.place = min(self.place, len(self.rows) - 1)
        self._widest = max((SMALL.width(row.label + row.value) for row in self.rows if row.value), default=0)


def setting_row(
    setting: Setting[object], chosen: Mapping[str, str], choose: Callable[[str, str], None]
) -> Row:
    """`choose` is given the setting's key, and the word that it has been turned to."""
    word = setting.choice(chosen)
    return Row(
        setting.label, value=word, turn=lambda step: choose(setting.key, next_choice(setting, word, step))
    )
