"""A round: serpents, pearls, and the reef that closes in."""

from enum import Enum, auto
from random import Random

from consoled.engine import Cell, seconds

from .arena import RINGS, Arena, neighbours, rim
from .serpent import BREATH, GRACE, Serpent

CALM, RING_TIME, WARNING = seconds(22), seconds(4), seconds(2)
_QUICKEST = 0.55  # of the first step's time
_SPILL = 4  # a wreck leaves a pearl for so many segments


class Event(Enum):
    EAT = auto()
    BREATHE = auto()
    STALL = auto()
    SURFACE = auto()
    CRASH = auto()


class Sea:
    def __init__(self, arena: Arena, serpents: list[Serpent], pace: float, random: Random) -> None:
        self.arena, self.serpents, self._first_pace, self._random = arena, serpents, pace, random
        self.alone = len(serpents) == 1
        self._supply = max(2, len(serpents) - 1)
        self.pearls: tuple[Cell, ...] = ()
        self.steps = self.clock = 0
        self.pace = self.due = round(pace)  # ticks: for this step, and left of it
        self.rings, self.rises_at = 0, CALM
        self.rocks = arena.rocks
        self.rising: frozenset[Cell] = frozenset()  # about to be rock
        self.settle()

    def tick(self) -> bool:
        """True when it is time for a step."""
        self.clock += 1
        self.due -= 1
        return self.due <= 0

    def step(self) -> list[tuple[Event, Serpent]]:
        """All move at once, so no seat has an edge."""
        events: list[tuple[Event, Serpent]] = []
        goals = [(serpent, serpent.take_turn()) for serpent in self.serpents]
        claims = [(serpent, cell) for serpent, cell in goals if not serpent.stays_under(False)]
        for serpent, cell, blocked in [(one, cell, self._blocks(one, cell, claims)) for one, cell in goals]:
            if serpent.stays_under(blocked):
                serpent.advance(cell, under=True)
            elif blocked:
                if serpent.stalled in (0, GRACE):
                    events.append((Event.CRASH if serpent.stalled else Event.STALL, serpent))
                serpent.stall()
            else:
                if serpent.dived:
                    events.append((Event.SURFACE, serpent))
                serpent.advance(cell, under=False)
        for serpent in self.serpents:
            if serpent.head in self.pearls and not serpent.body[0].under:
                events.append((self._eat(serpent), serpent))
        for event, serpent in events:
            if event is Event.CRASH:
                self.serpents.remove(serpent)
                self.pearls += tuple(segment.cell for segment in serpent.body)[1::_SPILL] * (not self.alone)
        self._raise_reef()
        self.settle()
        self.steps += 1
        haste = self.serpents[0].length / 120 if self.alone and self.serpents else self.clock / seconds(120)
        self.pace = self.due = round(self._first_pace * max(_QUICKEST, 1 - haste))
        return events

    def settle(self) -> None:
        """Notes what is in the way, and keeps the open water stocked with pearls."""
        afloat = [cell for serpent in self.serpents for cell, _, under in serpent.body if not under]
        self.taken = taken = self.rocks.union(afloat)
        self.pearls = tuple(cell for cell in dict.fromkeys(self.pearls) if cell not in taken)
        if len(self.pearls) < self._supply:
            shut = taken.union(self.rising, self.pearls)
            free = [cell for cell in neighbours() if cell not in shut]
            while free and len(self.pearls) < self._supply:
                cell = free.pop(self._random.randrange(len(free)))
                if sum(near in self.rocks for near in neighbours()[cell]) < 3:  # never in a dead end
                    self.pearls += (cell,)

    def _blocks(self, serpent: Serpent, cell: Cell, claims: list[tuple[Serpent, Cell]]) -> bool:
        if cell in self.rocks or (cell in self.taken and not serpent.leaves(cell)):
            return True
        rivals = (other for other, goal in claims if goal == cell and other is not serpent)
        return any(other.length >= serpent.length for other in rivals)

    def _eat(self, serpent: Serpent) -> Event:
        serpent.length += 1
        if self.alone:
            self.rings, self.rises_at, self.rocks = 0, self.clock + CALM, self.arena.rocks
        serpent.breath = min(BREATH, (before := serpent.breath) + 1)
        return Event.BREATHE if before < serpent.breath == BREATH else Event.EAT

    def _raise_reef(self) -> None:
        if self.clock >= self.rises_at and self.rings < RINGS:
            self.rings += 1
            self.rises_at += RING_TIME
            self.rocks = self.arena.rocks | rim(self.rings)
        soon = self.clock >= self.rises_at - WARNING
        self.rising = rim(self.rings + 1) - self.rocks if soon else frozenset()
