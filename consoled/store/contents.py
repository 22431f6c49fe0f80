"""What a store holds, in memory and as the rows of its tables."""

from collections import Counter
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

Rows = dict[str, list[tuple[Any, ...]]]
COLUMNS = {
    "settings": (str, str, str),
    "scores": (int, str, str, int, str),
    "plays": (str, int),
    "tracks": (int, str),
}
# Dates are settings rows, by score id. So the schema stays as it is, and a release that is gone back to still saves.
_DAYS = "score days"
_MOST_TRACKS = 65535  # as the MP3 module counts them


class Score(NamedTuple):
    id: int
    game: str
    variant: str  # the settings that it was won under, where they were not the defaults
    value: int
    initials: str
    day: date | None = None  # if the clock could be trusted


class Contents:
    def __init__(self, rows: Rows) -> None:
        """A row of the wrong form is left out."""
        settings, scores, plays, tracks = (
            [row for row in rows.get(table, ()) if tuple(map(type, row)) == types]
            for table, types in COLUMNS.items()
        )
        self.settings: dict[str, dict[str, str]] = {}
        for scope, key, value in settings:
            self.settings.setdefault(scope, {})[key] = value
        days = self.settings.pop(_DAYS, {})
        self.scores = {row[0]: Score(*row)._replace(day=_day(days.get(str(row[0]), ""))) for row in scores}
        self.plays: Counter[str] = Counter(dict(plays))
        keys = {number: key for number, key in tracks if number <= _MOST_TRACKS}
        # A lost row leaves a gap, as the later ones must keep their numbers.
        self.tracks: list[str] = [keys.get(number + 1, "") for number in range(max(keys, default=0))]

    def rows(self) -> Rows:
        days = {str(score.id): score.day.isoformat() for score in self.scores.values() if score.day}
        settings = self.settings | {_DAYS: days}
        return {
            "settings": [(scope, *pair) for scope, pairs in settings.items() for pair in pairs.items()],
            "scores": [score[:-1] for score in self.scores.values()],
            "plays": list(self.plays.items()),
            "tracks": [(number, key) for number, key in enumerate(self.tracks, 1) if key],
        }


def _day(written: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(written)
    return None
