"""All that reaches a match from outside, kept as it changes. With the seed, that is the whole match.

A turn is one call of `step`. Draws are counted too, since a careless game's `draw` changes it.
"""

from collections.abc import Iterable, Mapping
from struct import Struct

from consoled.engine import Pad, seconds
from consoled.engine.controls import BUTTONS

# The turn, the kind of change, a seat, flags, and two numbers. Saved replays hold these, so they never change.
CHANGE = Struct("<IBBBdd")
# The numbers are x and y, or for RHYTHM the ticks in a turn and the draws before it.
PAD, TILT, RHYTHM, LEAVE = range(4)
ABSOLUTE, HELD, PRESSED, RELEASED = 1, 2, 4, 8
_SHIFTS = {name: 3 * place for place, name in enumerate(BUTTONS)}  # of each button's three flags
MOST_BYTES = 4 * 2**20
MOST_TURNS = seconds(4 * 3600)
PadState = tuple[int, float, float, tuple[float, float] | None]  # flags, x, y and tilt


class InputLog:
    __slots__ = ("_draws", "_pads", "_people", "_ticks", "changes", "draws", "full", "turns")

    def __init__(self, people: Iterable[int] = ()) -> None:
        self._people = set(people)
        self.changes = bytearray()
        self.turns = 0
        self.draws = 0  # since the last turn
        self.full = False
        self._ticks = self._draws = -1
        self._pads: dict[int, PadState] = {}

    def turn(self, ticks: int, pads: Mapping[int, PadState]) -> None:
        if self.turns == MOST_TURNS or len(self.changes) > MOST_BYTES:
            self.full = True
            return
        if self.draws != self._draws or ticks != self._ticks:
            self._ticks, self._draws = ticks, self.draws
            self.changes += CHANGE.pack(self.turns, RHYTHM, 0, 0, ticks, self.draws)
        if pads != self._pads or not self.turns:
            self._note(pads)
        self.turns += 1
        self.draws = 0

    def _note(self, pads: Mapping[int, PadState]) -> None:
        if self._people != pads.keys():
            for seat in sorted(self._people - pads.keys()):
                self._pads.pop(seat, None)
                self.changes += CHANGE.pack(self.turns, LEAVE, seat, 0, 0, 0)
            self._people = set(pads)
        for seat, state in pads.items():
            if state != (before := self._pads.get(seat)):
                self._pads[seat] = flags, x, y, tilt = state
                if not before or state[:3] != before[:3]:
                    self.changes += CHANGE.pack(self.turns, PAD, seat, flags, x, y)
                if tilt != (before and before[3]):
                    self.changes += CHANGE.pack(self.turns, TILT, seat, tilt is not None, *(tilt or (0, 0)))


def pad_state(pad: Pad) -> PadState:
    flags = ABSOLUTE * pad.absolute
    for name, shift in _SHIFTS.items():
        button = getattr(pad, name)
        if button.held or button.pressed or button.released:
            flags |= (HELD * button.held + PRESSED * button.pressed + RELEASED * button.released) << shift
    return flags, pad.x, pad.y, pad.tilt


def set_pad(pad: Pad, state: PadState) -> None:
    flags, pad.x, pad.y, pad.tilt = state
    pad.absolute = bool(flags & ABSOLUTE)
    for name, shift in _SHIFTS.items():
        button, bits = getattr(pad, name), flags >> shift
        button.held, button.pressed, button.released = (
            bits & HELD > 0,
            bits & PRESSED > 0,
            bits & RELEASED > 0,
        )


def merged(skipped: PadState | None, newest: PadState) -> PadState:
    """The newest, with the presses and releases of a tick that the game did not get."""
    flags = newest[0]
    for shift in _SHIFTS.values():
        edges = skipped[0] >> shift & (PRESSED | RELEASED) if skipped else 0
        flags |= (edges | (HELD if edges & PRESSED else 0)) << shift
    return flags, *newest[1:]
