"""Scores, settings and play counts. They are read from memory, and written to SQLite beside the loop."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date

from .contents import Contents, Score
from .saver import Saver

_CARD = "card"  # the scope of what is known of the MP3 module's card


class Store(Saver):
    @property
    def plays(self) -> Counter[str]:
        return self._contents.plays

    @property
    def tracks(self) -> list[str]:
        return self._contents.tracks

    def recall(self, scope: str) -> Mapping[str, str]:
        return self._contents.settings.get(scope, {})

    def remember(self, scope: str, key: str, value: str) -> None:
        def put(held: Contents) -> None:  # in a copy, as other threads read it
            held.settings[scope] = {**held.settings.get(scope, {}), key: value}

        if self.recall(scope).get(key) != value:
            self._change(put, of=(scope, key))

    def remember_unless_stored(self, scope: str, key: str, value: str) -> None:
        """As `remember`, except that a value in the file stands."""
        in_memory = self._contents

        def put(held: Contents) -> None:
            values = held.settings.get(scope, {})
            if held is in_memory or key not in values:
                held.settings[scope] = {**values, key: value}

        self._change(put, of=(scope, key))

    def assume(self, scope: str, key: str, value: str) -> None:
        """Remembers a guess, which gives way to any value that a file which opens late turns out to hold."""
        self._change(lambda held: held.settings.update({scope: {key: value, **held.settings.get(scope, {})}}))

    def scores(self) -> Iterable[Score]:
        """Oldest first."""
        return self._contents.scores.values()

    def add_score(self, game: str, variant: str, value: int, initials: str, day: date | None = None) -> Score:
        # The time keeps two cabinets that share a store from taking the same id.
        newest = max(self._contents.scores, default=0)
        score = Score(max(time.time_ns(), newest + 1), game, variant, value, initials, day)
        self.put_score(score)
        return score

    def put_score(self, score: Score) -> None:
        self._change(lambda held: held.scores.update({score.id: score}), of=("score", score.id))

    def delete_score(self, score: Score) -> None:
        self._change(lambda held: held.scores.pop(score.id, None), of=("score", score.id))

    def count_play(self, game: str) -> None:
        self._change(lambda held: held.plays.update([game]))

    def add_track(self, key: str, earliest: int = 0) -> None:
        """Gives a plugin's sound the next place in the table of the MP3 module's card, for good."""

        def add(held: Contents) -> None:
            if key not in held.tracks:
                held.tracks += [*[""] * (earliest - len(held.tracks)), key]

        self._change(add)

    def clear_scores(self) -> None:
        self._change(lambda held: held.scores.clear())

    def factory_reset(self) -> None:
        """Forgets all but what describes the sound card, which a reset does not change."""

        def reset(held: Contents) -> None:
            held.scores.clear()
            held.plays.clear()
            held.settings = {_CARD: held.settings.get(_CARD, {})}

        self._change(reset)
