"""Scores, settings and play counts. They are read from memory, and written to SQLite beside the loop."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from .database import Database


class Score(NamedTuple):
    id: int
    game: str
    variant: str  # the settings that it was won under, where they were not the defaults
    value: int
    initials: str


class Store:
    def __init__(self, folder: Path | None) -> None:
        """Without a folder, nothing is saved."""
        self._database = Database(folder)
        rows = self._database.rows
        self._settings: dict[str, dict[str, str]] = {}
        for scope, key, value in rows["settings"]:
            self._settings.setdefault(scope, {})[key] = value
        self._scores = {row[0]: Score(*row) for row in rows["scores"]}
        self.plays: Counter[str] = Counter(dict(rows["plays"]))
        self.tracks: list[str] = [key for _, key in sorted(rows["tracks"])]

    @property
    def settled(self) -> bool:
        """True once each change so far is on the disk, or has failed to get there."""
        return self._database.settled

    @property
    def saving(self) -> bool:
        return self._database.saving

    def close(self) -> None:
        self._database.close()

    def recall(self, scope: str) -> Mapping[str, str]:
        return self._settings.get(scope, {})

    def remember(self, scope: str, key: str, value: str) -> None:
        if self.recall(scope).get(key) != value:
            self._settings[scope] = {**self.recall(scope), key: value}  # a copy, as other threads read it
            self._database.write("REPLACE INTO settings VALUES (?, ?, ?)", scope, key, value)

    def scores(self) -> Iterable[Score]:
        """Oldest first."""
        return self._scores.values()

    def add_score(self, game: str, variant: str, value: int, initials: str) -> Score:
        # The time keeps two cabinets that share a store from taking the same id.
        score = Score(max(time.time_ns(), max(self._scores, default=0) + 1), game, variant, value, initials)
        self.put_score(score)
        return score

    def put_score(self, score: Score) -> None:
        self._scores[score.id] = score
        self._database.write("REPLACE INTO scores VALUES (?, ?, ?, ?, ?)", *score)

    def delete_score(self, score: Score) -> None:
        self._scores.pop(score.id, None)
        self._database.write("DELETE FROM scores WHERE id = ?", score.id)

    def count_play(self, game: str) -> None:
        self.plays[game] += 1
        self._database.write(
            "INSERT INTO plays VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1", game
        )

    def add_track(self, key: str) -> None:
        """Gives a plugin's sound the next place on the MP3 module's card, after the built-in ones, for good."""
        self.tracks.append(key)
        self._database.write("INSERT OR IGNORE INTO tracks VALUES (?, ?)", len(self.tracks), key)

    def clear_scores(self) -> None:
        self._scores.clear()
        self._database.write("DELETE FROM scores")

    def factory_reset(self) -> None:
        """Forgets all but the track numbers, which the card still follows."""
        self.clear_scores()
        self._settings.clear()
        self.plays.clear()
        self._database.write("DELETE FROM settings")
        self._database.write("DELETE FROM plays")
