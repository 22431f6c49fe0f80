"""The menu's entries: their order by category, and their rows on the page of all games."""

from collections.abc import Callable, Sequence
from itertools import cycle, groupby
from typing import NamedTuple

from consoled.engine import Cartridge, Colour, Sprite

from ..ui.screen import Screen

# Both ways wrap, so a game is at most 6 rows and 2 columns away: ten presses, with up before and fire after.
COLUMNS, MOST_ROWS = 5, 13
_MOST_PLAYED = 2
_CREAM = (255, 215, 150)
_COLOURS = (
    (40, 210, 90),
    (255, 110, 30),
    (60, 140, 255),
    (255, 70, 170),
    (30, 215, 215),
    (175, 100, 255),
    (255, 60, 60),
)


class Category(NamedTuple):
    name: str
    colour: Colour


LAST_PLAYED, MOST_PLAYED = Category("last played", _CREAM), Category("most played", _CREAM)
CABINET = Category("cabinet", (170, 175, 195))


class Entry(NamedTuple):
    title: str
    icon: Sprite
    small_icon: Sprite
    open: Callable[[], Screen | None]
    tips: tuple[str, ...]
    category: Category = CABINET
    cartridge: Cartridge | None = None

    @property
    def is_favourite(self) -> bool:
        """Whether it is a game's second entry, away from its category."""
        return self.category in (LAST_PLAYED, MOST_PLAYED)

    @property
    def players(self) -> str:
        seats = self.cartridge.game.seats if self.cartridge else 0
        return f"1-{seats}" if seats > 1 else "1" * seats


def by_category(games: Sequence[Cartridge]) -> list[tuple[Cartridge, Category]]:
    """Categories come in the order of their first games, and games with none come last."""
    names = sorted(dict.fromkeys(game.category for game in games), key=lambda name: not name)
    unnamed = "more games" if len(names) > 1 else "games"
    return [
        (game, Category(name or unnamed, colour))
        for name, colour in zip(names, cycle(_COLOURS))
        for game in games
        if game.category == name
    ]


def favourites(entries: Sequence[Entry], last: str, most: Sequence[str]) -> list[Entry]:
    """Second entries for the game named `last`, and for the first few others in `most`."""
    games = {entry.cartridge.name: entry for entry in entries if entry.cartridge}
    often = [games[name]._replace(category=MOST_PLAYED) for name in most if name in games and name != last]
    latest = [games[last]._replace(category=LAST_PLAYED)] if last in games else []
    return latest + often[:_MOST_PLAYED]


def in_rows(first: list[Entry], games: list[Entry], last: list[Entry]) -> list[list[Entry]]:
    """Each category begins a row, unless that would make too many."""
    rows = [row for _, same in groupby(games, lambda entry: entry.category) for row in _cut(list(same))]
    if len(rows) >= MOST_ROWS:
        rows = _cut(games)
    rows = [first, *rows, last] if len(rows) + 2 <= MOST_ROWS or not first else [first + last, *rows]
    return [row for row in rows if row]


def _cut(entries: list[Entry]) -> list[list[Entry]]:
    return [entries[start : start + COLUMNS] for start in range(0, len(entries), COLUMNS)]
