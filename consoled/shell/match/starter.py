"""The way into a match: straight in, or through a gathering."""

from collections.abc import Iterable
from functools import partial

from consoled.engine import Cartridge
from consoled.store import Store

from ..launcher import Launcher
from ..ui.area import is_tiny
from ..ui.keys import Keys
from ..ui.notice import Notice
from ..ui.screen import ScreenStack
from .gathering import Gathering
from .pause_request import way_out
from .play import Play
from .seating import Seating


class MatchStarter:
    """Starts one game's matches, each from its newest file."""

    def __init__(
        self, stack: ScreenStack, launcher: Launcher, store: Store, keys: Keys, cartridge: Cartridge
    ) -> None:
        self._stack, self._launcher, self._store, self._keys = stack, launcher, store, keys
        self._cartridge = cartridge
        self._was_listed = cartridge in launcher.games
        self._way_out_told = False

    def start(self, players: Iterable[int]) -> None:
        """With no players, the computer plays. If the game has none, player 1 does."""
        cartridge = self._cartridge
        seating = Seating(cartridge, players)
        if seating.seats and cartridge.gathers:
            self._stack.home(Gathering(cartridge, seating, partial(self._begin, seating)))
        else:
            self._play(seating if seating.seats or seating.has_computer else Seating(cartridge, [0]))

    def _begin(self, seating: Seating) -> None:
        before = self._cartridge
        newest = next((game for game in self._launcher.games if game.name == before.name), None)
        self._cartridge = newest or before
        if self._was_listed and not newest:
            self._stack.home(Notice("Sorry", f"{before.title} is no longer in the menu.", alarm=True))
        elif self._cartridge is before:
            self._play(seating)
        else:  # its seats may have changed with its file
            self.start(seating.seats)

    def _play(self, seating: Seating) -> None:
        cartridge, stack, again = self._cartridge, self._stack, partial(self._begin, seating)
        stack.home(Play(self._launcher, self._store, self._keys, cartridge, seating, again, self.start))
        words = way_out(cartridge, self._keys, seating.seats)
        if words and cartridge.holds_fire and is_tiny(stack.display) and not self._way_out_told:
            self._way_out_told, notice = True, Notice("", words)  # there is no room for it over the game
            notice.lineup = seating
            stack.push(notice)
