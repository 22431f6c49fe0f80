"""A cup's standings, and its champion."""

from collections.abc import Callable

from consoled.engine import GREY, RAINBOW, WHITE, YELLOW, seconds
from consoled.party.cup import Cup

from .. import sounds
from ..ui.area import LINE, DrawingArea, enlarged, is_tiny
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import PAGE_TIME, draw_message
from ..ui.screen import NEVER, Screen
from .cup_sign_up import TROPHY

_UNSKIPPABLE, _STANDINGS, _CROWNING = seconds(2), seconds(6), seconds(10)


class CupScreen(Screen):
    """One between a cup's matches, where the cabinet's pause button offers to end the cup."""

    idle_after = NEVER
    activity = "In a cup"

    def __init__(self, abandon: Callable[[], None]) -> None:
        self._abandon = abandon

    def update(self, keys: Keys) -> None:
        if keys.back:
            rows = [Row("play on", self.stack.pop), Row("end the cup", self._abandon)]
            question = ListScreen("Cup", lambda: rows)
            question.gives_way_after = seconds(20)
            self.stack.push(question)


class CupStandings(CupScreen):
    def __init__(self, cup: Cup, abandon: Callable[[], None]) -> None:
        super().__init__(abandon)
        self._ranking = cup.ranking

    def update(self, keys: Keys) -> None:
        shown_for = _STANDINGS * (2 if is_tiny(self.stack.display) or len(self._ranking) > 8 else 1)
        if self.age > shown_for or (keys.fire and self.age > _UNSKIPPABLE):
            self.close()
        else:
            super().update(keys)

    def draw(self, area: DrawingArea) -> None:
        ranking = self._ranking
        if area.tiny:
            area.ticker("  ".join(f"{one.person.name} {one.points}" for one in ranking), YELLOW, self.age)
            return
        top = area.heading("Standings" if area.width >= 40 else "Cup", self.age)
        pitch = LINE if len(ranking) * LINE <= area.height - top else 6
        rows = (area.height - top) // pitch
        columns = 2 if len(ranking) > rows and area.width >= 60 else 1
        rows = min(rows, -(-len(ranking) // columns))
        first = self.age // PAGE_TIME % -(-len(ranking) // (rows * columns)) * rows * columns
        for place, one in enumerate(ranking[first : first + rows * columns]):
            x = area.width * (2 * (place // rows) + 1) // (2 * columns) - 13
            y = top + 1 + place % rows * pitch
            colour = GREY if one.out else YELLOW if 0 < one.points == ranking[0].points else WHITE
            area.text(x, y, one.person.name, colour)
            area.text(x + 26, y, "-" if one.out else str(one.points), colour, end=True)


class CupChampion(Screen):
    activity = "In a cup"
    idle_after = NEVER

    def __init__(self, cup: Cup, finish: Callable[[], None]) -> None:
        self.name, self._finish = cup.ranking[0].person.name, finish

    def on_open(self) -> None:
        self.stack.beep(sounds.RECORD)

    def on_close(self) -> None:
        self._finish()

    def update(self, keys: Keys) -> None:
        if self.age > _CROWNING or (keys.any_button and self.age > 2 * _UNSKIPPABLE):
            self.close()

    def draw(self, area: DrawingArea) -> None:
        colour = RAINBOW[self.age // 15 % len(RAINBOW)]
        if area.height < 44:
            draw_message(area, self.name, "wins the cup", self.age, colour)
            return
        for bit in range(0 if area.mono else 24):
            x, y = bit * 37 % area.width, (bit * bit * 7 + self.age * (3 + bit % 3) // 20) % area.height
            area.rect(x, y, 1, 2, RAINBOW[bit % len(RAINBOW)])
        y = area.height // 2 - 22
        area.sprite(enlarged(TROPHY, 2), area.width // 2 - TROPHY.width, y)
        area.headline(y + 28, self.name, colour)
        area.line(y + 39, "wins the cup", WHITE)
