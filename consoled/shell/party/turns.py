"""Keeps the party in step with the screens: when a match is on, whose controls count, and who must make way."""

from collections.abc import Mapping

from consoled.engine import seconds
from consoled.engine.controls import PLAYERS
from consoled.hal.controls.admitted import Admitted
from consoled.party import Party, Table
from consoled.plugins.guarded import GuardedMatch
from consoled.store import Score, Store

from ..launcher import Launcher
from ..listing import shown
from ..match.seating import seats_for_people
from ..match.table import tables_of
from ..menu.phones import JoinCode
from ..ports import Hardware
from ..ui.join_code import CodePicture
from ..ui.keys import Keys
from ..ui.screen import ScreenStack

_CABINET_ALONE = Admitted(frozenset(range(PLAYERS)), frozenset())
_LULL, _WELCOME = seconds(8), seconds(2)
_TABLES_EVERY = seconds(2)


class Turns:
    """The shell calls it around each update, but only on a cabinet that has phones or a cup under way."""

    def __init__(
        self, stack: ScreenStack, launcher: Launcher, store: Store, hardware: Hardware, keys: Keys
    ) -> None:
        self._stack, self._launcher, self._store = stack, launcher, store
        self._hardware, self._keys = hardware, keys
        self._without_phones = Party()
        self._match: GuardedMatch | None = None
        self._scores: list[Score] = []  # as the guests last got them
        self._ticks = 0

    @property
    def party(self) -> Party:
        phones = self._hardware.phones
        return phones.party if phones else self._without_phones

    @property
    def fired_at_cabinet(self) -> tuple[int, ...]:
        return self._hardware.inputs.fired_at_cabinet

    @property
    def in_force(self) -> bool:
        """Whether a phone wants to play, or a cup is under way."""
        return self.party.is_on or self.party.line.reserved

    @property
    def others_wait(self) -> bool:
        party = self.party
        return party.line.reserved or (party.is_on and party.line.waiting > 0)

    def new_code(self) -> CodePicture | None:
        return CodePicture(phones) if (phones := self._hardware.phones) else None

    def before_update(self, private: bool, ticks: int) -> None:
        party, keys, top = self.party, self._keys, self._stack.screens[-1]
        line = party.line
        for player in keys.fired + keys.steered:
            if holder := line.holder(player):
                line.touch(holder)
        for player in self.fired_at_cabinet:
            if (person := party.at_cabinet[player]).called or (line.playing and party.is_on):
                line.enter(person)
        if top.attract or top.asleep or (len(self._stack.screens) == 1 and not line.queue):
            line.places = PLAYERS
        if party.tick(private, ticks) and not line.playing:
            keys.idle = 0  # a guest wakes the cabinet
        if top.age >= top.gives_way_after and self.others_wait:
            top.give_way()
        elif top.between_matches and 0 <= keys.idle - _LULL < ticks and (phones := self._hardware.phones):
            code = JoinCode(phones)
            code.gives_way_after = _WELCOME
            self._stack.push(code)

    def after_update(self, ticks: int) -> None:
        party, screens = self.party, self._stack.screens
        players = next((screen.players for screen in reversed(screens) if screen.players), None)
        if players:
            self._follow_match(players)
        else:
            self.end_match()
            self._ticks += ticks
            if (self._ticks - 1) % _TABLES_EVERY < ticks and party.guests:
                self._publish_tables()
        self._hardware.inputs.admitted = self._admitted(players)

    def admit_everyone(self) -> None:
        self._hardware.inputs.admitted = None

    def end_match(self) -> None:
        line, match = self.party.line, self._match
        if line.playing:
            won = match.game.winner if match else None
            line.end_match(next((player for player, seat in line.seats.items() if seat == won), None))
            self._match, self.party.notice = None, ""
            self._publish_tables()

    def _follow_match(self, players: Mapping[int, int]) -> None:
        line, top = self.party.line, self._stack.screens[-1]
        self._match = top.match or self._match
        if not line.playing or players.keys() - line.seats.keys():
            self.party.begin_match(players)
            if top.cartridge:
                line.places = seats_for_people(top.cartridge)

    def _admitted(self, players: Mapping[int, int] | None) -> Admitted | None:
        party = self.party
        if not players:
            return _CABINET_ALONE if party.line.reserved else None
        if not self.in_force:
            return None
        seated = [person for person in party.line.seated if person.player in players]
        at_cabinet = frozenset(person.control for person in seated if person.control is not None)
        return Admitted(at_cabinet, frozenset(players) - at_cabinet)

    def _publish_tables(self) -> None:
        store = self._store
        if self.party.guests and (scores := list(store.scores())) != self._scores:
            self._scores = scores
            self.party.tables = tuple(
                Table(
                    game.title,
                    table.description,
                    tuple((score.initials, table.written(score.value)) for score in table.leaders(store)),
                )
                for game in shown(store, self._launcher.games)
                for table in tables_of(store, game)
            )
