"""What the cabinet knows of the card in its module, which it cannot read."""

import logging

from consoled.engine import Cue
from consoled.store import Store

from ...device import DeviceError
from .tracks import BUILT_IN, RESERVED, card_order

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

    def track(self, cue: Cue) -> int | None:
        """A sound's track, or None if it is not on the card, which is logged once for each game."""
        order = card_order(self._memory.tracks)  # each time, as the store may open late
        if self._count:
            del order[self._count if self._count <= len(order) else RESERVED :]
        if cue.key in order:
            return order.index(cue.key) + 1
        if (game := cue.key.partition("/")[0]) not in self._reported:
            self._reported.add(game)
            self._warn(f"{cue.key} is not on its card yet, so it is silent. {_HOW}.")
        return None

    def is_own(self, cue: Cue) -> bool:
        """True for an owner's recording, whose length is not that of the notes."""
        return cue.key in self._memory.recall("card").get("own", "").splitlines()

    def report_upgrade(self) -> None:
        """A new built-in sound is asked for all the same: an older card has silence in its place."""
        if not (known := self._memory.recall("card").get("built-in", "")[:4]).isdecimal():
            self._memory.assume("card", "built-in", str(len(BUILT_IN)))
        elif new := BUILT_IN[int(known) :]:
            self._warn(f"{', '.join(new)}: new in this release, and silent on an older card. {_HOW}.")
            note_built_in_sounds(self._memory)

    def compare(self, count: int) -> None:
        """Takes the module's own count of tracks."""
        if not count:
            raise DeviceError("it has no card, or no tracks on it. Write one with `consoled sounds DIR`.")
        expected = RESERVED + len(self._memory.tracks)
        if not RESERVED <= count <= expected and count != self._count:
            self._warn(
                f"its card has {count} tracks instead of {expected}, so sounds may be wrong or missing. "
                f"Hidden files count too. {_HOW}."
            )
        self._count = count

    def _warn(self, message: str) -> None:
        log.warning("%s: %s", self._name, message, extra={"device": self._name})
