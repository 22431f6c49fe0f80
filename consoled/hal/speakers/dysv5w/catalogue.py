"""What the cabinet knows of the card in its module, which it cannot read."""

import logging

from consoled.engine import Cue
from consoled.store import Store

from ...device import DeviceError
from .tracks import BUILT_IN, RESERVED, card_order, is_reserved, track_numbers

log = logging.getLogger(__name__)
_HOW = "Put the card in a reader on this Pi, run `sudo consoled sounds DIR`, and restart"


def note_built_in_sounds(memory: Store) -> None:
    """Records that the owner has been told of, or has written, all of this release's sounds."""
    memory.remember("card", "built-in", str(len(BUILT_IN)))


def note_own_sounds(memory: Store, keys: list[str]) -> None:
    memory.remember("card", "own", "\n".join(keys))


class TrackList:
    def __init__(self, name: str, memory: Store) -> None:
        self._name, self._memory = name, memory
        self._count: int | None = None
        self._reported: set[str] = set()
        self._table: list[str] = []
        self._numbers = track_numbers([])

    def track(self, cue: Cue) -> int | None:
        """A sound's track, or None if it is not on the card, which is logged once for each game."""
        if self._table != self._memory.tracks:  # the store may open late
            table = list(self._memory.tracks)
            self._numbers, self._table = track_numbers(table), table
        if (number := self._numbers.get(cue.key)) and self._is_on_the_card(number):
            return number
        if (game := cue.key.partition("/")[0]) not in self._reported:
            self._reported.add(game)
            self._warn(f"{cue.key} is not on its card yet, so it is silent. {_HOW}.")
        return None

    def is_own(self, cue: Cue) -> bool:
        """True for an owner's recording, whose length is not that of the notes."""
        return cue.key in self._memory.recall("card").get("own", "").splitlines()

    def report_upgrade(self) -> None:
        """A new built-in sound is asked for all the same: an older card has silence in its place, or ends sooner."""
        if not (known := self._memory.recall("card").get("built-in", "")[:4]).isdecimal():
            self._memory.assume("card", "built-in", str(len(BUILT_IN)))
        elif len(BUILT_IN) > int(known):
            self._warn(f"some sounds are new in this release, and silent on an older card. {_HOW}.")
            note_built_in_sounds(self._memory)

    def compare(self, count: int) -> None:
        """Takes the module's own count of tracks."""
        if not count:
            raise DeviceError("it has no card, or no tracks on it. Write one with `consoled sounds DIR`.")
        expected = len(card_order(self._memory.tracks))
        if not RESERVED <= count <= expected and count != self._count:
            self._warn(
                f"its card has {count} tracks instead of {expected}, so sounds may be wrong or missing. "
                f"Hidden files count too. {_HOW}."
            )
        self._count = count

    def _is_on_the_card(self, number: int) -> bool:
        """A card with too many tracks may be another cabinet's, so only its built-in ones are trusted."""
        if not self._count:
            return True
        is_ours = self._count <= max(RESERVED, *self._numbers.values())
        return number <= self._count and (is_ours or is_reserved(number))

    def _warn(self, message: str) -> None:
        log.warning("%s: %s", self._name, message, extra={"device": self._name})
