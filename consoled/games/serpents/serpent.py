"""One serpent: its body, its breath, and the turns that it has been asked for."""

from collections import deque
from typing import NamedTuple

from consoled.engine import Cell, Pad, ways_pushed

from .arena import beside

HATCHLING = 4  # its length at the start
BREATH = 3  # pearls for a dive
DIVE, LONGEST_DIVE = 3, 6  # cells
GRACE = 2  # steps in which to get away from what it has met
_QUEUE = 2
_KNOB_MIDDLE = 0.25


class Segment(NamedTuple):
    cell: Cell
    way: Cell  # by which the head came into it
    under: bool


class Serpent:
    def __init__(self, seat: int, cell: Cell, way: Cell, length: int = HATCHLING) -> None:
        self.seat = seat
        self.body = deque([Segment(cell, way, False)])  # from the head; it uncoils as it sets off
        self.length = length
        self.way = way
        self.turns: deque[Cell] = deque()
        self.breath = BREATH
        self.dived: int | None = None  # cells swum since it went under
        self.stalled = 0  # steps for which it has been held up by something
        self.gliding = self.tail_gliding = False  # whether that end moved in the last step
        self.knob: int | None = None  # where its player's knob points: -1, 0 or 1
        self.bearing = way  # its last way across, and its last way up or down

    @property
    def head(self) -> Cell:
        return self.body[0].cell

    @property
    def facing(self) -> Cell:
        return self.turns[0] if self.turns else self.way

    @property
    def can_dive(self) -> bool:
        return self.breath == BREATH and self.dived is None

    def steer(self, pad: Pad) -> bool:
        """Takes this tick's orders. True if it dives."""
        if pad.absolute or self.knob is not None:
            self.read_knob(pad)
            if self.knob and pad.fire.pressed:
                self._queue(self.knob_way())
        elif (pad.x or pad.y) and (ways := ways_pushed(pad)):
            self._queue(ways[0])
        if pad.fire.pressed and not self.knob and self.can_dive:
            self.breath = self.dived = 0
            return True
        return False

    def read_knob(self, pad: Pad) -> None:
        self.knob = (pad.x > _KNOB_MIDDLE) - (pad.x < -_KNOB_MIDDLE) if pad.absolute else None

    def knob_way(self) -> Cell:
        """The way that fire would turn it, with the knob to one side."""
        (dx, dy), side = self.turns[-1] if self.turns else self.way, self.knob or 0
        return -dy * side, dx * side

    def take_turn(self) -> Cell:
        """Returns the cell that is then ahead."""
        if self.turns:
            self.way = self.turns.popleft()
            self.bearing = self.way[0] or self.bearing[0], self.way[1] or self.bearing[1]
        return beside(self.head, self.way)

    def stays_under(self, blocked: bool) -> bool:
        return self.dived is not None and self.dived < (LONGEST_DIVE if blocked else DIVE)

    def leaves(self, cell: Cell) -> bool:
        """Whether its tail is on that cell, and about to go."""
        tail = self.body[-1]
        return cell == tail.cell and not tail.under and len(self.body) >= self.length

    def advance(self, cell: Cell, under: bool) -> None:
        self.body.appendleft(Segment(cell, self.way, under))
        self.dived = (self.dived or 0) + 1 if under else None
        self.stalled, self.gliding, self.tail_gliding = 0, True, len(self.body) > self.length
        if self.tail_gliding:
            self.body.pop()

    def stall(self) -> None:
        """It faces as it came, so that either side is still one turn away."""
        self.way = self.body[0].way
        self.stalled, self.gliding, self.tail_gliding = self.stalled + 1, False, False

    def _queue(self, way: Cell) -> None:
        if self.stalled and self.turns and self.turns[0] == (-way[0], -way[1]):
            self.turns.clear()  # a change of mind must not use up the grace
        last = self.turns[-1] if self.turns else self.way
        if len(self.turns) < _QUEUE and bool(way[0]) != bool(last[0]):
            self.turns.append(way)
