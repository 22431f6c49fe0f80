"""Which player each half of a keyboard works, on the Pi and on the page.

Someone alone steers with either half and fires with either key. So both halves work the same player, until
the second joins a match with its own fire key. From then to the match's end, each half is its own player.
"""

from collections.abc import Mapping
from typing import Protocol

_HALVES = (0, 1)  # as players: the letters, and the arrows


class Lineup(Protocol):
    """The people in a match."""

    @property
    def seats(self) -> Mapping[int, int]:
        """By player."""

    def has_room_for(self, player: int) -> bool: ...


class Keyboard:
    def __init__(self) -> None:
        self._fired: set[int] = set()  # the halves that have pressed fire as themselves

    def begin(self, lineup: Lineup) -> None:
        """Halves that go from one match to the next together stay apart."""
        self._fired.intersection_update(lineup.seats)

    def player(self, half: int, lineup: Lineup | None) -> int:
        seated = [one for one in _HALVES if one in lineup.seats] if lineup else []
        joined = [one for one in seated if one in self._fired] or seated
        return joined[0] if len(joined) == 1 else half

    def fire(self, half: int, lineup: Lineup | None) -> int:
        """The player whose fire that half's key is. With no seat to join, it is one more fire key."""
        if not lineup or lineup.has_room_for(half) or half in lineup.seats:
            self._fired.add(half)
            return half
        return self.player(half, lineup)
