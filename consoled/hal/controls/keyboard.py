"""Which player each half of a keyboard works, on the Pi and on the page.

Someone alone steers with either half and fires with either key. So both halves work the same player, until
the second joins a match with its own fire key. From then to the match's end, each half is its own player.
"""

from collections.abc import Collection
from typing import Protocol

_HALVES = (0, 1)  # as players: the letters, and the arrows


class Lineup(Protocol):
    """The people in a match."""

    @property
    def players(self) -> Collection[int]: ...

    @property
    def has_room(self) -> bool: ...


class Keyboard:
    def __init__(self) -> None:
        self._fired: set[int] = set()  # the halves that have pressed fire as themselves

    def begin(self, lineup: Lineup) -> None:
        """Halves that go from one match to the next together stay apart."""
        self._fired.intersection_update(lineup.players)

    def player(self, half: int, lineup: Lineup | None) -> int:
        seated = [one for one in _HALVES if one in lineup.players] if lineup else []
        joined = [one for one in seated if one in self._fired] or seated
        return joined[0] if len(joined) == 1 else half

    def fire(self, half: int, lineup: Lineup | None) -> int:
        """The player whose fire that half's key is. With no seat to join, it is one more fire key."""
        if not lineup or lineup.has_room or half in lineup.players:
            self._fired.add(half)
            return half
        return self.player(half, lineup)
