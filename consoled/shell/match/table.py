"""High-score tables: who is in them, and in what order."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from consoled.engine import STRENGTH, TICK_RATE, Cartridge
from consoled.engine.context import levels_skipped
from consoled.engine.controls import PLAYERS
from consoled.store import Score, Store

PLACES = 7
_PEOPLE = re.compile(r"players=(\d)")


class ScoreTable(NamedTuple):
    cartridge: Cartridge
    variant: str

    @classmethod
    def of(cls, cartridge: Cartridge, chosen: Mapping[str, str], people: int = 1) -> "ScoreTable":
        """A choice that held before its setting existed is left out of the name, so no old score is orphaned."""
        choices = [
            f"{setting.key}={setting.choice(chosen)}"
            for setting in cartridge.settings
            if setting.ranked and setting.choice(chosen) != setting.formerly
        ]
        if skipped := levels_skipped(chosen, len(cartridge.levels)):
            choices.append(f"from_level={_level_name(cartridge, skipped)}")
        if cartridge.trial:
            choices.append("trial_level")
        variant = ",".join(sorted(choices) + [f"players={people}"] * (people > 1))
        return cls(cartridge, _table_name(cartridge, variant))

    @property
    def description(self) -> str:
        """How it differs from one player on today's defaults."""
        choices = self.variant.split(",")
        if people := _PEOPLE.fullmatch(choices[-1]):
            choices = [f"{people[1]} players", *choices[:-1]]
        for setting in self.cartridge.settings:
            if setting.ranked and setting.formerly != setting.default:
                if not any(choice.startswith(f"{setting.key}=") for choice in choices):
                    choices.insert(0, setting.formerly)
                choices = [choice for choice in choices if choice != f"{setting.key}={setting.default}"]
        words = ", ".join(filter(None, choices)).replace("_", " ").replace("=", " ")
        return re.sub(r"#\w{8}", lambda name: _level_number(self.cartridge, name[0]), words)

    @property
    def order(self) -> tuple[bool, str]:
        """Among its game's tables: the default settings' comes first."""
        return bool(self.description), self.variant

    def leaders(self, store: Store) -> list[Score]:
        return self._ranked(store)[:PLACES]

    def best_of_week(self, store: Store, today: date | None) -> Score | None:
        """Since Monday. It need not be among the leaders."""
        return next(_of_week(self._ranked(store), today), None)

    def on_show(self, store: Store, today: date | None) -> list[Score]:
        """The leaders, and this week's best."""
        return list(filter(None, dict.fromkeys([*self.leaders(store), self.best_of_week(store, today)])))

    def has_room_for(
        self, store: Store, value: int, today: date | None = None, instead_of: Score | None = None
    ) -> bool:
        rivals = [score for score in self._ranked(store) if score != instead_of]
        if today and all(self._badness(value) < self._badness(one.value) for one in _of_week(rivals, today)):
            return True
        return len(rivals) < PLACES or self._badness(value) < self._badness(rivals[PLACES - 1].value)

    def delete(self, store: Store, score: Score) -> None:
        """Those that were pushed off the table go too, or one of them would come back."""
        for one in (*self._ranked(store)[PLACES:], score):
            store.delete_score(one)

    def written(self, value: int) -> str:
        if self.cartridge.game.ranking != "time":
            return str(value)
        minutes, tenths = divmod(round(abs(value) * 10 / TICK_RATE), 600)  # an "s" would be read as a 5
        return f"{'-' * (value < 0)}{minutes}:{tenths / 10:04.1f}"

    def _ranked(self, store: Store) -> list[Score]:
        """Of two equal results, the earlier leads."""
        ours = (
            score
            for score in store.scores()
            if score.game == self.cartridge.name
            and _table_name(self.cartridge, score.variant) == self.variant
        )
        return sorted(ours, key=lambda score: (self._badness(score.value), score.id))

    def _badness(self, value: int) -> int:
        return value if self.cartridge.game.ranking == "time" else -value


@lru_cache(maxsize=64)
def _table_name(cartridge: Cartridge, variant: str) -> str:
    """`variant` without the computer's strength, if the computer had no seat. Stored ones may still name it."""
    if f"{STRENGTH.key}=" not in variant:
        return variant
    choices = variant.split(",")
    counted = _PEOPLE.fullmatch(choices[-1])
    people, seats = int(counted[1]) if counted else 1, max(2, cartridge.game.seats)
    words = dict(choice.partition("=")[::2] for choice in choices)
    for setting in cartridge.settings:
        if setting.ranked:
            seats = min(seats, setting.seats.get(words.get(setting.key, setting.formerly), seats))
    if people < seats:
        return variant
    return ",".join(choice for choice in choices if not choice.startswith(f"{STRENGTH.key}="))


def _of_week(scores: list[Score], today: date | None) -> Iterator[Score]:
    week = today and today.isocalendar()[:2]
    return (score for score in scores if score.day and score.day.isocalendar()[:2] == week)


def _level_name(cartridge: Cartridge, index: int) -> str:
    """An owner's level goes by its text, as its number changes when another is added."""
    if index < len(cartridge.levels) - cartridge.owners_levels:
        return str(index + 1)
    return f"#{crc32(''.join(cartridge.levels[index].split()).encode()):08x}"


@lru_cache(maxsize=16)
def _level_number(cartridge: Cartridge, name: str) -> str:
    indexes = range(len(cartridge.levels))
    return next((str(index + 1) for index in indexes if _level_name(cartridge, index) == name), "gone")


def latest_table(store: Store, cartridge: Cartridge, chosen: Mapping[str, str]) -> ScoreTable:
    """Of the tables for these settings, and any number of people, the one that took a score last."""
    tables = [ScoreTable.of(cartridge, chosen, people + 1) for people in range(PLAYERS)]
    return max(tables, key=lambda table: max((score.id for score in table.leaders(store)), default=-1))


def tables_of(store: Store, cartridge: Cartridge) -> list[ScoreTable]:
    """Those that have a score, the default settings' first."""
    stored = {score.variant for score in store.scores() if score.game == cartridge.name}
    variants = {_table_name(cartridge, variant) for variant in stored}
    return sorted((ScoreTable(cartridge, variant) for variant in variants), key=lambda table: table.order)
