"""A cup: two rounds for points, each in a game of its own, and then a final between the two leaders.

A round is cut into heats of people with like points. A heat is one match if the game has the seats and the
cabinet the controls. If not, it is played in parts, and their results are compared. Every `report` settles
someone's part in a heat, so every cup ends.
"""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from msgspec import Struct

from .person import Person
from .view import Standing

FEWEST, MOST = 3, 16
ROUNDS = 2
_MOST_MISSES = 2
_CROWD = 8  # more than this play their first round in the game with most seats


class Result(NamedTuple):
    won: bool
    score: float


class Entrant(Struct, eq=False):
    person: Person
    has_phone: bool
    points: int = 0
    misses: int = 0
    out: bool = False

    @property
    def has_withdrawn(self) -> bool:
        return self.has_phone and not self.person.in_cup


class Cup:
    def __init__(self, entrants: Sequence[Entrant], seats: Mapping[str, int], random: Random) -> None:
        """`seats` has the size of each game that may be played, by name."""
        self.entrants = random.sample(entrants, len(entrants))
        self.round = 0  # from 1; the one after `ROUNDS` is the final
        self.over = False
        self.champion: Entrant | None = None  # none if nobody ever played
        names = random.sample(sorted(seats), len(seats))
        if len(entrants) > _CROWD:
            names.sort(key=lambda name: -seats[name])
        self._games, self._seats = list(islice(cycle(names), ROUNDS + 1)), seats
        self._heats: list[list[Entrant]] = []
        self._results: dict[Entrant, Result | None] = {}  # of the first heat
        self._move_on()

    @property
    def game(self) -> str:
        return self._games[self.round - 1]

    @property
    def is_final(self) -> bool:
        return self.round > ROUNDS

    @property
    def up(self) -> list[Entrant]:
        """Those to call for the next match."""
        return self._yet_to_play()[: self._seats[self.game]] if self._heats else []

    @property
    def ranking(self) -> list[Entrant]:
        return sorted(self.entrants, key=lambda one: (one is not self.champion, one.out, -one.points))

    @property
    def standings(self) -> tuple[Standing, ...]:
        return tuple(Standing(one.person.name, one.points) for one in self.ranking)

    def is_unopposed(self, entrant: Entrant) -> bool:
        """Whether all its rivals in this heat are absent, so that no match is needed."""
        return self._yet_to_play() == [entrant] and not any(self._results.values())

    def report(self, results: Mapping[Entrant, Result | None]) -> None:
        """For some of those who are `up`. None is for one who did not come, or did not stay."""
        for entrant, result in results.items():
            self._results[entrant] = result
            entrant.misses += result is None
            entrant.out |= entrant.misses >= _MOST_MISSES
        self._move_on()

    def withdraw(self, entrant: Entrant) -> None:
        entrant.out = True
        self._move_on()

    def _yet_to_play(self) -> list[Entrant]:
        return [one for one in self._heats[0] if not one.out and one not in self._results]

    def _move_on(self) -> None:
        while not self.over:
            if not self._heats:
                self._next_round()
            elif self._yet_to_play():
                return
            else:
                self._score(self._heats.pop(0))

    def _score(self, heat: list[Entrant]) -> None:
        results = {one: result for one in heat if (result := self._results.get(one))}
        self._results = {}
        for entrant, result in results.items():
            beaten_by = sum(other > result for other in results.values())
            entrant.points += 3 if not beaten_by else 2 if beaten_by == 1 and len(heat) > 2 else 1
        if self.is_final and (finishers := [one for one in results if not one.out]):
            self.champion = max(finishers, key=results.__getitem__)  # a draw goes to the leader

    def _next_round(self) -> None:
        field = [one for one in self.ranking if not one.out]
        if self.is_final or len(field) < 2:
            self.over = True
            self.champion = self.champion or next((one for one in self.ranking if one.points), None)
            return
        self.round += 1
        field = field[:2] if self.is_final else field
        count = min(-(-len(field) // self._seats[self.game]), len(field) // 2)  # so that nobody is alone
        self._heats = [field[n * len(field) // count : (n + 1) * len(field) // count] for n in range(count)]
