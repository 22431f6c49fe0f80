"""What one match earns in the high-score tables."""

from datetime import datetime

from consoled.engine.context import LARGEST_NUMBER
from consoled.plugins.guarded import GuardedMatch
from consoled.store import Score, Store

from .seating import Seating
from .table import ScoreTable

NO_INITIALS = "---"


class Scorecard:
    """A match's entries in its table: one a person at most, which every `save` brings up to date."""

    def __init__(self, store: Store, match: GuardedMatch, seating: Seating, now: datetime | None) -> None:
        self.values: dict[int, int] = {}  # by seat, whether or not they earn a place
        self.entries: dict[int, Score] = {}  # by seat
        self.store, self._match, self.seating = store, match, seating
        self.day = now and now.date()  # as the match began

    @property
    def table(self) -> ScoreTable:
        return ScoreTable.of(self._match.cartridge, self._match.chosen, len(self.seating.seats))

    def start_afresh(self) -> None:
        """When someone joins or leaves, what was earned until then stays in the table that it was earned in."""
        self.save()
        self.values, self.entries = {}, {}

    def save(self) -> None:
        match, people = self._match, self.seating.people
        if self.seating.ranked:
            for seat in sorted(people):
                self._enter(seat, match.record(seat) if match.game.decided else match.points_so_far(seat))

    def _enter(self, seat: int, value: int | None) -> None:
        store, table, entry = self.store, self.table, self.entries.get(seat)
        initials = self.seating.initials.get(seat, entry.initials if entry else NO_INITIALS)
        if value is None or abs(value) >= LARGEST_NUMBER:
            self.values.pop(seat, None)
        else:
            self.values[seat] = value
        if seat not in self.values or not table.has_room_for(store, self.values[seat], self.day, entry):
            if entry:
                store.delete_score(self.entries.pop(seat))
        elif not entry:
            self.entries[seat] = store.add_score(
                table.cartridge.name, table.variant, self.values[seat], initials, self.day
            )
        elif (entry.value, entry.initials) != (value, initials):
            self.entries[seat] = entry._replace(value=self.values[seat], initials=initials)
            store.put_score(self.entries[seat])
