"""What the other screens know of the link."""

from collections.abc import Callable

from consoled.engine import Cartridge

from ..ui.keys import Keys


class Rivals:
    """A cabinet without a link has none. One with a link has `LinkRivals`."""

    def __init__(self, keys: Keys, play: Callable[[Cartridge, list[int]], None]) -> None:
        self._keys, self._play = keys, play

    def invited(self) -> bool:
        """Call it on every tick on which the cabinet may be invited. True if an invitation is now on top."""
        return False

    def in_range(self, game: Cartridge | None) -> bool:
        return False

    def open_game(self, game: Cartridge) -> None:
        """Starts it, or asks first if a rival could play."""
        self._play(game, [self._keys.player])
