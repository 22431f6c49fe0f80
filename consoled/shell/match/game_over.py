"""Who won a match, and the offer of another."""

from collections.abc import Callable

from consoled.engine import RAINBOW, seconds

from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.players import MARK, colour_of, draw_mark
from .seating import Seating

_CROWNING = seconds(2)


class GameOver(ListScreen):
    back_label = "menu"
    idle_after = seconds(30)
    gives_way_after = seconds(3)
    between_matches = True

    def __init__(
        self, seating: Seating, winner: int | None, rows: list[Row], again: Callable[[], None]
    ) -> None:
        people = seating.people
        self.lineup, self._champion = seating, None
        self.players, self._again = seating.seats, again
        if winner is None:
            verdict = "Game over"
        elif len(people) == 1:
            verdict = "You win" if winner in people else "You lose"
        elif winner in people:
            self._champion = int(winner)  # a game may have given True, or 1.0
            verdict = f"{seating.initials.get(self._champion, f'P{self._champion + 1}')} wins"
        else:
            verdict = "CPU wins" if seating.has_computer else "Game over"
        super().__init__(verdict, lambda: rows)

    def give_way(self) -> None:
        self._again()

    def update(self, keys: Keys) -> None:
        self.yields_to_cup = self.age > _CROWNING
        if self.age > seconds(0.6):  # a last shot at the game must not start another
            super().update(keys)

    def draw(self, area: DrawingArea) -> None:
        seat = self._champion
        colour = RAINBOW[1] if seat is None else colour_of(area, seat)
        if area.tiny and seat is not None and self.age < _CROWNING and not self.place:
            draw_mark(area, seat, (area.width - MARK) // 2, (area.height - MARK) // 2)
        elif area.tiny or (area.height < 40 and seat is None):
            super().draw(area)
        elif area.height < 40:
            self.draw_rows(area, area.heading(self.title, self.age, colour), self.age)
        else:
            y = area.height // 2
            area.headline(y - (15 if seat is None else 10), self.title, colour)
            if seat is not None:
                draw_mark(area, seat, area.width // 2 - MARK, y - 13 - 2 * MARK - self.age // 30 % 2, 2)
            self.draw_rows(area, y, self.age)
