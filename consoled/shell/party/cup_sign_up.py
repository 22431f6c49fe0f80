"""Entering a cup, from phones and at the cabinet."""

from collections.abc import Callable
from itertools import count

from consoled.engine import GREY, RED, WHITE, YELLOW, Sprite, seconds
from consoled.engine.clock import seconds_left
from consoled.engine.font import wrapped
from consoled.party import Party
from consoled.party.cup import FEWEST, MOST, Entrant
from consoled.party.person import INITIALS_ALPHABET, Person

from ..ui.area import LINE, DrawingArea
from ..ui.dial import Dial
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import Notice
from ..ui.screen import Screen

TROPHY = Sprite.from_text(
    "..yyyyyyyy.. yyywyyyyoyyy y.ywyyyyoy.y y.ywyyyyoy.y .yyyyyyyoyy. ...yyyyoy... "
    "....yyoy.... .....yo..... .....yo..... ....yyoy.... ...gggggg... ...gggggg...",
    {"y": YELLOW, "w": WHITE, "o": (255, 150, 0), "g": GREY},
)
SMALL_TROPHY = Sprite.from_text(".######. ######## #.####.# .######. ..####.. ...##... ...##... .######.")
_LAST_CALL = seconds(15)


class CupSignUp(ListScreen):
    """A cup of phones alone starts by itself, a while after the last has joined."""

    idle_after = seconds(120)

    def __init__(self, party: Party, begin: Callable[[list[Entrant]], None]) -> None:
        self._party, self._begin = party, begin
        self._sharing: list[Entrant] = []
        self._phones = len(party.cup_entrants)
        self._left = _LAST_CALL
        super().__init__("Cup", self._rows)

    def update(self, keys: Keys) -> None:
        before, self._phones = self._phones, len(self._party.cup_entrants)
        self._left = self._left - 1 if self._starts_itself and self._phones <= before else _LAST_CALL
        if self._left <= 0:
            self._start()
        elif keys.back and self._sharing:  # one tap must not wipe the names that were dialled
            self.place = len(self.rows) - 1
        else:
            self._refresh()
            super().update(keys)

    def leave(self) -> None:
        self._party.end_cup("The cup was called off.")
        super().leave()

    def draw(self, area: DrawingArea) -> None:
        super().draw(area)
        names = " ".join(entrant.person.name for entrant in self._entrants()) or f"{FEWEST} to {MOST} players"
        top, lines = 11 + LINE * len(self.rows), wrapped(names, area.width)
        if (room := (area.height - top + 1) // 6) >= len(lines):
            for row, line in enumerate(lines):
                area.line(top + 6 * row + (room > len(lines)) * 3, line, YELLOW)
        elif room > 0:
            area.line(top, names, YELLOW, self.age)

    @property
    def _starts_itself(self) -> bool:
        return self._phones >= FEWEST and not self._sharing

    def _entrants(self) -> list[Entrant]:
        return [*self._sharing, *(Entrant(guest, True) for guest in self._party.cup_entrants)][:MOST]

    def _rows(self) -> list[Row]:
        entered = len(self._entrants())
        value = f"in {seconds_left(self._left)}" if self._starts_itself else f"{entered} in"
        start = Row("start", self._start, value, colour=YELLOW if entered >= FEWEST else RED)
        return [Row("add player", self._ask_name), start]

    def _refresh(self) -> None:
        super()._refresh()
        self.rows[-1] = Row(self.back_label, self.leave)

    def _ask_name(self) -> Screen:
        if (entered := len(self._entrants())) >= MOST:
            return Notice("Full", f"A cup takes {MOST} players.", alarm=True)
        return Dial(f"Player {entered + 1}", "your name", INITIALS_ALPHABET, 3, self._add)

    def _add(self, initials: str) -> None:
        taken, name = {entrant.person.name for entrant in self._entrants()}, initials
        numbers = map(str, count(2))
        while name in taken:  # the panel must be able to call each
            number = next(numbers)
            name = initials[: -len(number)] + number
        self._sharing.append(Entrant(Person(name, initials=name), False))

    def _start(self) -> Screen | None:
        if len(entrants := self._entrants()) < FEWEST:
            return Notice("Too few", f"A cup needs {FEWEST} players.", alarm=True)
        for guest in self._party.guests.values():
            guest.in_cup = any(entrant.person is guest for entrant in entrants)
        self._begin(entrants)
        return None
