"""Runs a cup. Whenever one of its screens has closed, however that came about, this opens the next."""

from random import Random

from consoled.engine import Cartridge, seconds
from consoled.party.cup import FEWEST, Cup, Entrant, Result
from consoled.store import Store

from ..launcher import Launcher
from ..listing import shown
from ..match.seating import Seating, seats_for_people
from ..ui.keys import Keys
from ..ui.notice import Notice
from ..ui.screen import Screen, ScreenStack
from .cup_call import CupCall
from .cup_results import CupChampion, CupStandings
from .cup_sign_up import CupSignUp
from .play import PartyPlay
from .turns import Turns

LONGEST_MATCH = seconds(180)  # then the scores decide it
_NO_GAME = "A cup needs a game for several players."


class CupPlay(PartyPlay):
    def update(self, keys: Keys) -> None:
        if self.age >= LONGEST_MATCH:
            self.quit()
        else:
            super().update(keys)

    def quit(self) -> None:
        self.stack.home()

    def _end(self) -> None:
        self.quit()


class CupNight:
    def __init__(
        self, stack: ScreenStack, launcher: Launcher, store: Store, keys: Keys, turns: Turns, random: Random
    ) -> None:
        self.cup: Cup | None = None
        self._stack, self._launcher, self._store = stack, launcher, store
        self._keys, self._turns, self._random = keys, turns, random
        self._games: dict[str, Cartridge] = {}
        self._playing: dict[int, Entrant] = {}  # by player
        self._play: CupPlay | None = None
        self._standings_due = False

    def sign_up(self) -> Screen:
        if self._playable():
            return CupSignUp(self._turns.party, self._begin)
        for guest in self._turns.party.cup_entrants:
            guest.in_cup, guest.message = False, _NO_GAME
        return Notice("Sorry", _NO_GAME, alarm=True)

    def update(self) -> None:
        """After the top screen's update."""
        screens, party = self._stack.screens, self._turns.party
        if self.cup:
            if len(screens) == 1:
                self._stack.push(self._next_screen(self.cup))
        elif (len(screens) == 1 or screens[-1].yields_to_cup) and len(party.cup_entrants) >= FEWEST:
            self._stack.home(self.sign_up())

    def _playable(self) -> dict[str, Cartridge]:
        games = shown(self._store, self._launcher.games)
        return {game.name: game for game in games if game.game.seats > 1}

    def _begin(self, entrants: list[Entrant]) -> None:
        self._stack.home()
        if games := self._playable():
            self._games, self._standings_due = games, False
            self.cup = Cup(
                entrants, {name: seats_for_people(game) for name, game in games.items()}, self._random
            )

    def _next_screen(self, cup: Cup) -> Screen | None:
        party = self._turns.party
        self._turns.end_match()
        if self._playing:
            cup.report({entrant: self._result(player) for player, entrant in self._playing.items()})
            self._playing, self._play, self._standings_due = {}, None, True
        for entrant in cup.entrants:
            if entrant.has_withdrawn:
                cup.withdraw(entrant)
        party.standings = cup.standings
        party.line.reserve([])
        if cup.over:
            return CupChampion(cup, self._finish) if cup.champion else self._call_off()
        if self._standings_due:
            self._standings_due = False
            return CupStandings(cup, self._abandon)
        return CupCall(cup, self._games[cup.game], self._turns, self._start_match, self._abandon)

    def _start_match(self, cartridge: Cartridge, seating: Seating, entrants: dict[int, Entrant]) -> None:
        self._playing = entrants  # first, so that a game which fails to start is a draw
        for player, entrant in entrants.items():
            if entrant.person.initials:
                seating.initials[seating.seats[player]] = entrant.person.initials
        home = self._stack.home
        self._play = CupPlay(
            self._launcher, self._store, self._keys, cartridge, seating, home, lambda _: None, self._turns
        )
        home(self._play)

    def _result(self, player: int) -> Result | None:
        if self._playing[player].has_withdrawn:
            return None
        if not self._play:
            return Result(False, 0)
        game, seat = self._play.match.game, self._play.seating.seats.get(player)
        return None if seat is None else Result(game.winner == seat, game.scores[seat])

    def _call_off(self) -> Screen:
        self._finish()
        return Notice("No cup", "Nobody came to play.")

    def _abandon(self) -> None:
        self._finish()
        self._stack.home()

    def _finish(self) -> None:
        self.cup = None
        self._turns.party.end_cup()
        self._turns.admit_everyone()
