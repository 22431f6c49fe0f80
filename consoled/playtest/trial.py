"""One match with scripted players, and what was measured in it."""

from collections.abc import Mapping
from inspect import isfunction
from random import Random
from typing import Any, NamedTuple

from consoled.engine import TICK_RATE, Cartridge, Game, Match, Pad, seconds
from consoled.plugins.guarded import GuardedMatch

from .players import HandsOff

_SAMPLE = 6  # ticks between measurements
_UNREAD = seconds(0.5)  # a game that reads the pad only at each of its steps is not waiting in between


class Measures(NamedTuple):
    """Of the first seat."""

    seconds: float
    waiting: float  # a share
    waits: int
    longest_lull: float | None  # None if the game gave nothing to tell it by
    score: int | None  # points, or the ticks of a ranked time
    lead: int  # over the best of the other seats
    winner: int | None
    cut_off: bool


class WatchedPad(Pad):
    """It notes whether the game has read it since its tick began."""

    __slots__ = ("read",)

    def __getattribute__(self, name: str) -> Any:
        if name != "read":
            self.read = True
        return object.__getattribute__(self, name)

    def update_directions(self) -> None:
        super().update_directions()
        self.read = False


def declares(game: type[Game], name: str) -> bool:
    """Whether it overrides that method. An older game may use the name for anything else."""
    method = getattr(game, name)
    return method is not getattr(Game, name) and isfunction(method) and method.__code__.co_argcount == 2


class Trial(GuardedMatch):
    """Players of one `kind` have the first `people` seats, and the computer has the rest."""

    def __init__(
        self, cartridge: Cartridge, seed: int, chosen: Mapping[str, str], kind: type[HandsOff], people: int
    ) -> None:
        super().__init__(cartridge, seed, chosen, range(people))
        self.input_log = None
        self._watched = None if declares(cartridge.game, "is_waiting") else WatchedPad()
        self._has_headway = declares(cartridge.game, "headway")
        self._timed = cartridge.game.ranking == "time"  # then its scores may be a clock
        pads = [self.join(seat, None if seat else self._watched) for seat in range(people)]
        self._players = [
            self.guard(kind, self.game, seat, pad, Random(f"{seed} {seat}")) for seat, pad in enumerate(pads)
        ]
        self._waited = self._waits = self._last_read = 0
        self._waiting = True  # so that a first turn gets its thinking time
        self._standing = ""
        self._last_change = self._longest_lull = 0

    def play(self, longest: int, longest_lull: int) -> Measures:
        """To its end, or until it or a lull has lasted that many ticks."""
        game = self.game
        can_tell_lulls = self._has_headway or not self._timed
        while not game.over and self._ticks < longest:
            if can_tell_lulls and self._longest_lull >= longest_lull:
                break
            self.guard(self._advance)
        scores = [int(score) for score in game.scores]
        return Measures(
            self._ticks / TICK_RATE,
            self._waited / max(1, self._ticks),
            self._waits,
            self._longest_lull / TICK_RATE if can_tell_lulls else None,
            (self.record(0) if game.decided else None) if self._timed else scores[0],
            scores[0] - max(scores[1:], default=0),
            game.winner,
            not (game.over or game.decided),
        )

    def _advance(self) -> None:
        watched = self._watched
        for _ in range(_SAMPLE):
            for player in self._players:
                player.play(self._ticks)
            Match.step(self)
            self._ticks += 1
            if watched and watched.read:
                self._last_read = self._ticks
        self._measure_waiting()
        self._measure_lull()

    def _measure_waiting(self) -> None:
        game, unread = self.game, self._ticks - self._last_read
        waiting = game.decided or (unread >= _UNREAD if self._watched else type(game).is_waiting(game, 0))
        if waiting:
            begins = not (self._waiting and self._waits)
            self._waits += begins
            self._waited += max(unread, _SAMPLE) if begins and self._watched else _SAMPLE
        elif self._waiting:
            for player in self._players:
                player.stop_waiting(self._ticks)
        self._waiting = bool(waiting)

    def _measure_lull(self) -> None:
        game = self.game
        headway = type(game).headway(game, 0) if self._has_headway else None
        # As text, since a game may hand over a list that it goes on changing.
        standing = repr((self._timed or game.scores, game.lamps, game.decided, headway))
        self._longest_lull = max(self._longest_lull, self._ticks - self._last_change)
        if standing != self._standing:
            self._standing, self._last_change = standing, self._ticks
