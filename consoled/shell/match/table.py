"""High-score tables: who is in them, and in what order."""

from collections.abc import Mapping
from typing import NamedTuple

from consoled.engine import TICK_RATE, Cartridge
from consoled.engine.context import levels_skipped
from consoled.store import Score, Store

PLACES = 7


class ScoreTable(NamedTuple):
    cartridge: Cartridge
    variant: str

    @classmethod
    def of(cls, cartridge: Cartridge, chosen: Mapping[str, str], people: int = 1) -> "ScoreTable":
        """Only choices that differ from the default name a table, so a new setting orphans no old score."""
        duel = people > 1
        choices = [
            f"{setting.key}={setting.choice(chosen)}"
            for setting in cartridge.settings
            if setting.ranked
            and setting.choice(chosen) != setting.default
            and not (duel and setting.key == "computer")
        ]
        if skipped := levels_skipped(chosen, len(cartridge.levels)):
            choices.append(f"from_level={skipped + 1}")
        if cartridge.trial:
            choices.append("trial_level")
        return cls(cartridge, ",".join(sorted(choices) + ["players=2"] * duel))

    @property
    def description(self) -> str:
        return self.variant.replace("_", " ").replace("=", " ").replace(",", ", ")

    def leaders(self, store: Store) -> list[Score]:
        return self._ranked(store)[:PLACES]

    def has_room_for(self, store: Store, value: int, instead_of: Score | None = None) -> bool:
        rivals = [score for score in self._ranked(store) if score != instead_of]
        return len(rivals) < PLACES or self._badness(value) < self._badness(rivals[PLACES - 1].value)

    def delete(self, store: Store, score: Score) -> None:
        """Those that were pushed off the table go too, or one of them would come back."""
        for one in (*self._ranked(store)[PLACES:], score):
            store.delete_score(one)

    def written(self, value: int) -> str:
        return f"{value / TICK_RATE:.1f}s" if self.cartridge.game.ranking == "time" else str(value)

    def _ranked(self, store: Store) -> list[Score]:
        """Of two equal results, the earlier leads."""
        ours = (
            one for one in store.scores() if one.game == self.cartridge.name and one.variant == self.variant
        )
        return sorted(ours, key=lambda score: (self._badness(score.value), score.id))

    def _badness(self, value: int) -> int:
        return value if self.cartridge.game.ranking == "time" else -value


def tables_of(store: Store, cartridge: Cartridge) -> list[ScoreTable]:
    """Those that have a score, the default settings' first."""
    variants = {score.variant for score in store.scores() if score.game == cartridge.name}
    return [ScoreTable(cartridge, variant) for variant in sorted(variants)]
