"""Which matches a playtest plays, and their medians."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil, inf
from statistics import median, median_low

from consoled.engine import STRENGTH, Cartridge, seconds

from .players import HandsOff, HumanPlayer, Masher, Novice, Regular
from .trial import Measures, Trial

LONGEST_MATCH, LONGEST_LULL = 30 * 60, 3 * 60  # in seconds
TOO_LONG = 12 * 60
_FEWEST = 3  # matches, before a series may be given up


@dataclass
class Summary:
    """One kind of player's medians. A `score` of None is a ranked time that was not set."""

    matches: int
    cut_off: int
    seconds: float
    waiting: float
    waits: int
    longest_lull: float | None
    score: int | None
    lead: int
    won: float  # a share
    wins: dict[str, float] = field(default_factory=dict)  # shares, by a rival's strength

    @classmethod
    def of(cls, measured: list[Measures], people: int) -> "Summary":
        lulls = [each.longest_lull for each in measured if each.longest_lull is not None]
        score = median_low(inf if each.score is None else each.score for each in measured)
        return cls(
            len(measured),
            sum(each.cut_off for each in measured),
            round(median(each.seconds for each in measured), 1),
            round(median(each.waiting for each in measured), 3),
            median_low(each.waits for each in measured),
            round(median(lulls), 1) if lulls else None,
            None if score == inf else int(score),
            median_low(each.lead for each in measured),
            round(sum(each.winner in range(people) for each in measured) / len(measured), 3),
        )


@dataclass
class Results:
    """Without a computer player there is no novice or regular."""

    novice: Summary | None
    regular: Summary | None
    hands_off: Summary
    mashing: Summary


class Playtest:
    def __init__(self, cartridge: Cartridge, chosen: Mapping[str, str], seeds: range, people: int) -> None:
        self._cartridge, self._chosen, self._seeds, self._people = cartridge, chosen, seeds, people
        self._few = seeds[: max(_FEWEST, ceil(len(seeds) / 4))]
        self._has_rival = False

    def run(self) -> Results:
        novice = regular = None
        if self._cartridge.game.computer:
            novice, regular = self._series(Novice, self._seeds), self._series(Regular, self._few)
        limit = min(max(60, 2 * novice.seconds), TOO_LONG) if novice else TOO_LONG / 2
        hands_off, mashing = (self._series(kind, self._few, limit) for kind in (HandsOff, Masher))
        if novice and regular and self._has_rival:
            novice.wins = self._wins(Novice, self._seeds, novice)
            regular.wins = self._wins(Regular, self._few, regular)
        return Results(novice, regular, hands_off, mashing)

    def _wins(self, kind: type[HumanPlayer], seeds: range, played: Summary) -> dict[str, float]:
        if STRENGTH.key in self._chosen:
            return {self._chosen[STRENGTH.key]: played.won}
        return {
            word: (played if word == STRENGTH.default else self._series(kind, seeds, strength=word)).won
            for word in STRENGTH.choices
        }

    def _series(
        self, kind: type[HandsOff], seeds: range, limit: float = LONGEST_MATCH, strength: str = ""
    ) -> Summary:
        chosen = {**self._chosen, STRENGTH.key: strength} if strength else self._chosen
        measured: list[Measures] = []
        for seed in seeds:
            trial = Trial(self._cartridge, seed, chosen, kind, self._people)
            measured.append(trial.play(seconds(limit), seconds(LONGEST_LULL)))
            hopeless = sum(each.cut_off or each.seconds > TOO_LONG for each in measured)
            if hopeless >= _FEWEST and hopeless > 0.7 * len(measured):
                break
        # A computer that never wins, even against idle hands, is a partner or is not playing.
        self._has_rival |= any((each.winner or 0) >= self._people for each in measured)
        return Summary.of(measured, self._people)
