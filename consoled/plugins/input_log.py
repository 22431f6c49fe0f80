"""All that reaches a match from outside, kept as it changes. With the seed, that is the whole match.

A turn is one call of `step`. Draws are counted too, since a careless game's `draw` changes it.
"""

from collections.abc import Iterable, Sequence
from struct import Struct

from consoled.engine import Pad, seconds

# The turn, the kind of change, a seat, flags, and two numbers. Saved replays hold these, so they never change.
CHANGE = Struct("<IBBBdd")
# The numbers are x and y, or for RHYTHM the ticks in a turn and the draws before it.
PAD, TILT, RHYTHM = range(3)
ABSOLUTE, HELD, PRESSED, RELEASED = 1, 2, 4, 8
MOST_BYTES = 4 * 2**20
MOST_TURNS = seconds(4 * 3600)


class InputLog:
    __slots__ = ("_draws", "_pads", "_ticks", "_tilts", "changes", "draws", "full", "turns")

    def __init__(self, seats: int) -> None:
        self.changes = bytearray()
        self.turns = 0
        self.draws = 0  # since the last turn
        self.full = False
        self._ticks = self._draws = -1
        self._pads: list[object] = [None] * seats
        self._tilts: list[object] = [None] * seats

    def turn(self, ticks: int, people: Iterable[int], pads: Sequence[Pad]) -> None:
        if self.turns == MOST_TURNS or len(self.changes) > MOST_BYTES:
            self.full = True
            return
        if self.draws != self._draws or ticks != self._ticks:
            self._ticks, self._draws = ticks, self.draws
            self.changes += CHANGE.pack(self.turns, RHYTHM, 0, 0, ticks, self.draws)
        for seat in people:
            pad = pads[seat]
            fire = pad.fire
            state = (pad.x, pad.y, pad.absolute, fire.held, fire.pressed, fire.released)
            if state != self._pads[seat]:
                self._pads[seat] = state
                flags = ABSOLUTE * pad.absolute + HELD * fire.held + PRESSED * fire.pressed
                self.changes += CHANGE.pack(
                    self.turns, PAD, seat, flags + RELEASED * fire.released, *state[:2]
                )
            if pad.tilt != self._tilts[seat]:
                self._tilts[seat] = tilt = pad.tilt
                self.changes += CHANGE.pack(self.turns, TILT, seat, tilt is not None, *(tilt or (0, 0)))
        self.turns += 1
        self.draws = 0
