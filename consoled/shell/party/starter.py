"""The way into a match on a cabinet that has phones."""

from collections.abc import Iterable
from functools import partial

from consoled.engine import Cartridge
from consoled.store import Store

from ..launcher import Launcher
from ..match.seating import Seating, seats_for_people
from ..match.starter import MatchStarter
from ..ui.keys import Keys
from ..ui.screen import ScreenStack
from .lobby import Lobby, seat_the_ready
from .play import PartyPlay
from .turns import Turns


class PartyStarter(MatchStarter):
    """While any phone wants to play, the line says who sits."""

    def __init__(
        self, stack: ScreenStack, launcher: Launcher, store: Store, keys: Keys, game: Cartridge, turns: Turns
    ) -> None:
        super().__init__(stack, launcher, store, keys, game)
        self._turns = turns

    def start(self, players: Iterable[int]) -> None:
        turns, cartridge, players = self._turns, self._cartridge, list(players)
        party, line = turns.party, turns.party.line
        if not (players and party.is_on):
            super().start(players)
            return
        turns.end_match()
        places = seats_for_people(cartridge)
        line.places = max(line.places, places)
        for player in turns.fired_at_cabinet:
            line.enter(party.at_cabinet[player])
        starter = line.holder(self._keys.player) if self._keys.fire else None
        line.choose(places, starter)
        if places == 1 and line.seated == [starter]:
            self._play_as_a_party(seat_the_ready(cartridge, line))
        else:
            self._stack.home()  # first, so that the match before is closed and saved
            self._stack.push(Lobby(cartridge, turns, self._play_as_a_party))

    def _play(self, seating: Seating) -> None:
        if seating.seats and self._turns.party.is_on:
            self.start(seating.seats)
        else:
            super()._play(seating)

    def _play_as_a_party(self, seating: Seating) -> None:
        again = partial(self._again, seating)
        play = PartyPlay(
            self._launcher, self._store, self._keys, self._cartridge, seating, again, self.start, self._turns
        )
        self._stack.home(play)

    def _again(self, seating: Seating) -> None:
        if self._turns.party.is_on:
            self._begin(seating)
        else:  # the phones have gone, and their seats with them
            self._stack.home()
