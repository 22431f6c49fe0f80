"""The scripted players: a novice, a regular, hands off and mashing.

A person is late to see what is new, but foresees what their own hand will do. So most of the lateness goes into
`look`, while `move` runs on every tick. Delaying all that a computer player does would make it swing to and fro.
"""

from random import Random
from typing import NamedTuple

from consoled.engine import Computer, Game, Pad, Skill, seconds

from .hand import Dexterity, Hand

_KEEN = 0.1  # a `skill.error` that leaves the mistakes to eye and hand, whatever the game's own strengths are


class Limits(NamedTuple):
    look_every: int  # ticks, so news is half of that old when it is seen
    aim: float  # how far `misjudge(1)` typically strays
    dexterity: Dexterity
    lapse_every: int  # the mean ticks between lapses
    lapse: int  # the mean ticks for which one freezes the eye and the hand
    judgement: float  # the `skill.error` of a tactical computer player


NOVICE = Limits(seconds(0.4), 0.4, Dexterity(2.5, 5, 0.06), seconds(25), seconds(0.4), 0.6)
REGULAR = Limits(seconds(0.25), 0.2, Dexterity(1.5, 4, 0.03), seconds(90), seconds(0.25), 0.35)


class HandsOff:
    """A player who takes a seat and touches nothing. The others extend it."""

    def __init__(self, game: Game, seat: int, pad: Pad, random: Random) -> None:
        self.pad, self.random = pad, random

    def play(self, tick: int) -> None:
        """Works the pad for one tick."""

    def stop_waiting(self, tick: int) -> None:
        """The controls matter again."""


class Masher(HandsOff):
    def play(self, tick: int) -> None:
        pad, chance = self.pad, self.random.random
        if chance() < 1 / seconds(0.2):
            pad.x, pad.y = self.random.choices((-1.0, 0.0, 1.0), k=2)
        for button in (pad.fire, pad.action):
            button.set(button.held != (chance() < 1 / seconds(0.1)))


class HumanPlayer(HandsOff):
    """The game's computer player, behind a person's limits."""

    limits: Limits

    def __init__(self, game: Game, seat: int, pad: Pad, random: Random) -> None:
        super().__init__(game, seat, pad, random)
        kind, limits = type(game).computer, self.limits
        assert kind
        # An older computer player may use these two names for anything, so only the right kind counts.
        tactical = kind.tactical is True
        self._thinking_time = kind.thinking_time if type(kind.thinking_time) is int else 0
        skill = Skill(limits.look_every, limits.judgement if tactical else _KEEN)
        self._mind = kind(game, seat, skill, Random(random.random()))
        if not tactical and kind.misjudge is Computer.misjudge:
            self._mind.misjudge = self._misjudge  # type: ignore[method-assign]
        self._hand = Hand(pad, limits.dexterity, random)
        self._next_look = self._absent_until = 0
        self._next_lapse = random.expovariate(1 / limits.lapse_every)

    def play(self, tick: int) -> None:
        mind, pad = self._mind, self.pad
        if tick >= self._next_lapse:
            self._next_lapse = tick + self.random.expovariate(1 / self.limits.lapse_every)
            self._be_absent(tick, self.limits.lapse)
        if tick < self._absent_until:
            pad.fire.set(pad.fire.held)
            pad.action.set(pad.action.held)
            return
        if tick >= self._next_look:
            self._next_look = tick + self.limits.look_every
            mind.look()
            self._hand.aim_afresh()
        mind.move()
        mind.pad.update_directions()
        self._hand.follow(mind.pad, tick)

    def stop_waiting(self, tick: int) -> None:
        if self._thinking_time:
            self._be_absent(tick, self._thinking_time)
            self._hand = Hand(self.pad, self.limits.dexterity, self.random)
            self._hand.follow(Pad(), tick)

    def _misjudge(self, amount: float) -> float:
        return self.random.gauss(0, amount * self.limits.aim)

    def _be_absent(self, tick: int, ticks: int) -> None:
        self._absent_until = max(self._absent_until, tick + round(ticks * self.random.uniform(0.5, 1.5)))


class Novice(HumanPlayer):
    limits = NOVICE


class Regular(HumanPlayer):
    limits = REGULAR
