"""The way into a match over the link: noticing a rival or an invitation, and saying yes."""

from collections.abc import Callable
from functools import partial

from consoled.engine import Cartridge, RemoteGame
from consoled.teleball import Status, Wish
from consoled.teleball.line import RadioLine

from ..launcher import Launcher
from ..ports import Hardware
from ..ui.keys import Keys
from ..ui.list_screen import Row
from ..ui.screen import ScreenStack
from .lobby import Invitation, Opponents, Waiting
from .match import RadioMatch


class Rivals:
    def __init__(
        self,
        stack: ScreenStack,
        launcher: Launcher,
        hardware: Hardware,
        keys: Keys,
        play: Callable[[Cartridge, list[int]], None],
    ) -> None:
        self._stack, self._launcher, self._hardware = stack, launcher, hardware
        self._keys, self._play = keys, play

    def invited(self) -> bool:
        """Call it on every tick on which the cabinet may be invited. True if an invitation is now on top."""
        if not (line := self._hardware.line):
            return False
        # The wire names no game, so the one on show comes first.
        games = (self._stack.screens[-1].cartridge, *self._launcher.games)
        if not (game := next((game for game in games if game and issubclass(game.game, RemoteGame)), None)):
            return False
        line.look()
        if invited := line.remote.status is Status.INVITED:
            self._stack.home(Invitation(line, game, partial(self._say_yes, line, game, inviting=False)))
        return invited

    def in_range(self, game: Cartridge | None) -> bool:
        line = self._hardware.line
        return bool(line and line.remote.role and game and issubclass(game.game, RemoteGame))

    def open_game(self, game: Cartridge) -> None:
        """Starts it, or asks first if a rival could play."""
        if (line := self._hardware.line) and self.in_range(game):
            here = Row("play here", lambda: self._play(game, [self._keys.player]))
            invite = Row("invite rival", partial(self._say_yes, line, game, inviting=True))
            self._stack.push(Opponents(line, game, [here, invite], self.invited))
        else:
            self._play(game, [self._keys.player])

    def _say_yes(self, line: RadioLine, game: Cartridge, inviting: bool) -> None:
        line.wish(Wish.YES)
        player = self._keys.player
        start = partial(RadioMatch, self._launcher, line, game, player, self._keys.controls.players[player])
        self._stack.home(Waiting(line, game, inviting, start))
