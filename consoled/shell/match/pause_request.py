"""The ways of asking for a pause."""

from collections.abc import Collection

from consoled.engine import Cartridge, seconds
from consoled.engine.clock import seconds_left

from ..ui.keys import Keys

_HOLD_TO_PAUSE = seconds(0.75)
_LET_GO_TO_PAUSE, _WARNING = seconds(8), seconds(3)


def way_out(cartridge: Cartridge, keys: Keys, players: Collection[int]) -> str:
    """How to pause, in a few words, if one of the players has no button for it."""
    if not keys.lacking_pause_button(players):
        return ""
    return "let go to pause" if cartridge.holds_fire else "hold fire: pause"


class PauseRequest:
    """The pause button, or a pad that drops out.

    Without that button it is fire held down or, in a game that uses a held fire, every control let go.
    Any pattern of presses could be play, but that cannot.
    """

    def __init__(self, cartridge: Cartridge) -> None:
        self._holds_fire = cartridge.holds_fire
        self._held: dict[int, int] = {}  # ticks, by player, since a press that began in the match
        self._let_go = 0

    @property
    def warning(self) -> int:
        """The seconds until letting go pauses, once they are few; until then, 0."""
        left = _LET_GO_TO_PAUSE - self._let_go
        return seconds_left(left) if left <= _WARNING else 0

    def made(self, keys: Keys, players: Collection[int]) -> bool:
        """`players` are those whose fire counts."""
        if self._holds_fire and keys.hands_on:
            keys.idle = 0
        if made := keys.controls.pause.pressed or keys.pad_lost or self._made_without_a_button(keys, players):
            self._held, self._let_go = {}, 0
        return made

    def _made_without_a_button(self, keys: Keys, players: Collection[int]) -> bool:
        is_possible = self._holds_fire or self._held or keys.fired
        if not (is_possible and (lacking := keys.lacking_pause_button(players))):
            self._let_go = 0
            return False
        if self._holds_fire:
            self._let_go = min(self._let_go + 1, keys.idle)
            return self._let_go == _LET_GO_TO_PAUSE
        self._held = {
            player: self._held.get(player, 0) + 1
            for player in lacking
            if keys.controls.players[player].fire and (player in self._held or player in keys.fired)
        }
        return _HOLD_TO_PAUSE in self._held.values()
