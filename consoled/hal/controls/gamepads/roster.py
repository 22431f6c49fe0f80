"""Which seat each pad has, and what it has been taught. Both outlast a replug and a reboot."""

from collections.abc import Collection, Mapping
from contextlib import suppress

import msgspec

from consoled.engine.controls import PLAYERS
from consoled.store import Store

from ..inputs import ROLES, Control
from .gamepad import Gamepad
from .layouts import KEYBOARD, PadLayout, Signal, player_count

# A new form of either needs a new scope.
_SEATS = "gamepad-seats-1"  # for each pad, "RANK SEAT"; the pad that the cabinet met first has rank 0
_LAYOUTS = "gamepad-layouts-1"  # for each pad, and the last for each model; empty for the standard one


class Roster:
    def __init__(self, memory: Store, wired: Collection[int] = ()) -> None:
        self._memory, self._wired = memory, wired
        self._arranged_by = self._remembered()

    @property
    def outdated(self) -> bool:
        """As it is after a factory reset."""
        return self._remembered() != self._arranged_by

    def arrange(self, pads: Collection[Gamepad]) -> None:
        """A pad gets its old seat, or a free one. If two want the same, the one met first keeps it."""
        layouts = {pad: self._layout(pad) for pad in pads}
        shared = {pad: layout for pad, layout in layouts.items() if player_count(layout) > 1}
        built_in = {*self._wired, *_seat_encoders(shared)}
        known = {pad: self._rank_and_seat(pad) for pad in pads if pad not in shared}
        taken: list[int] = []
        for pad in sorted(known, key=lambda pad: known[pad][0]):
            rank, seat = self._rank_and_seat(pad)
            wanted = taken + [other for _, other in known.values() if other is not None]
            best = min(range(PLAYERS), key=lambda one: (taken.count(one), one in wanted, one in built_in))
            if seat is None or (seat in taken and best not in wanted):
                seat = best
            taken.append(seat)
            met = pad.identity in self._memory.recall(_SEATS)
            (self._memory.remember if met else self._memory.assume)(_SEATS, pad.identity, f"{rank} {seat}")
            pad.sit(layouts[pad], seat)
        self._arranged_by = self._remembered()

    def teach(self, pupil: Gamepad, layout: PadLayout, pads: Collection[Gamepad]) -> None:
        """The layout follows the model to another socket, but its twins that are here now stay as they are."""
        layouts = self._memory.recall(_LAYOUTS)
        for twin in pads:
            if twin.model == pupil.model and twin.identity not in layouts:
                self._memory.assume(_LAYOUTS, twin.identity, layouts.get(twin.model, ""))
        for key in (pupil.identity, pupil.model):
            self._memory.remember(_LAYOUTS, key, msgspec.json.encode(list(layout.items())).decode())
        self.arrange(pads)

    def _rank_and_seat(self, pad: Gamepad) -> tuple[int, int | None]:
        seats = self._memory.recall(_SEATS)
        with suppress(KeyError, ValueError):
            rank, seat = map(int, seats[pad.identity].split())
            if seat in range(PLAYERS):
                return rank, seat
        return len(seats), None

    def _layout(self, pad: Gamepad) -> PadLayout:
        layouts = self._memory.recall(_LAYOUTS)
        taught = layouts.get(pad.identity, layouts.get(pad.model, ""))
        with suppress(msgspec.DecodeError):
            layout = dict(msgspec.json.decode(taught, type=list[tuple[Signal, Control]]))
            if all(role in ROLES and player in range(PLAYERS) for role, player in layout.values()):
                return layout
        return pad.standard

    def _remembered(self) -> tuple[Mapping[str, str], Mapping[str, str]]:
        return self._memory.recall(_SEATS), self._memory.recall(_LAYOUTS)


def _seat_encoders(layouts: Mapping[Gamepad, PadLayout]) -> range:
    """Devices for several players fill the seats in the order of their sockets. Returns the seats filled."""
    filled = 0
    for pad in sorted(layouts, key=lambda pad: (pad.place, pad.identity)):
        layout = layouts[pad]
        if pad.standard == KEYBOARD or filled + player_count(layout) > PLAYERS:
            pad.sit(layout, 0)
        else:
            pad.sit(layout, filled)
            filled += player_count(layout)
    return range(filled)
