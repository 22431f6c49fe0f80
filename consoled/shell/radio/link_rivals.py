"""The way into a match over the link: noticing a rival or an invitation, and saying yes."""

from collections.abc import Callable
from functools import partial

from consoled.engine import Cartridge, RemoteGame
from consoled.teleball import Status, Wish
from consoled.teleball.line import RadioLine

from ..launcher import Launcher
from ..ui.keys import Keys
from ..ui.list_screen import Row
from ..ui.screen import ScreenStack
from .lobby import Invitation, Opponents, Waiting
from .match import RadioMatch
from .rivals import Rivals


class LinkRivals(Rivals):
    def __init__(
        self,
        stack: ScreenStack,
        launcher: Launcher,
        line: RadioLine,
        keys: Keys,
        play: Callable[[Cartridge, list[int]], None],
    ) -> None:
        super().__init__(keys, play)
        self._stack, self._launcher, self._line = stack, launcher, line

    def invited(self) -> bool:
        # The wire names no game, so the one on show comes first.
        games = (self._stack.screens[-1].cartridge, *self._launcher.games)
        if not (game := next((game for game in games if game and issubclass(game.game, RemoteGame)), None)):
            return False
        self._line.look()
        if invited := self._line.remote.status is Status.INVITED:
            self._stack.home(Invitation(self._line, game, partial(self._say_yes, game, inviting=False)))
        return invited

    def in_range(self, game: Cartridge | None) -> bool:
        return bool(self._line.remote.role and game and issubclass(game.game, RemoteGame))

    def open_game(self, game: Cartridge) -> None:
        if self.in_range(game):
            here = Row("play here", partial(super().open_game, game))
            invite = Row("invite rival", partial(self._say_yes, game, inviting=True))
            self._stack.push(Opponents(self._line, game, [here, invite], self.invited))
        else:
            super().open_game(game)

    def _say_yes(self, game: Cartridge, inviting: bool) -> None:
        line, player = self._line, self._keys.player
        line.wish(Wish.YES)
        start = partial(RadioMatch, self._launcher, line, game, player, self._keys.controls.players[player])
        self._stack.home(Waiting(line, game, inviting, start))
