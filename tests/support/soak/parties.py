"""Visitors who come in numbers."""

from consoled.party import Event
from consoled.shell.listing import set_hidden

from ..party_game import PARTY


class Parties:
    def __init__(self, cabinet, hands, random, brief):
        self._cabinet, self._hands, self._random, self._brief = cabinet, hands, random, brief

    def four_friends(self):
        """Gather for any game that seats them all."""
        cabinet = self._cabinet
        games = [game for game in cabinet.shell.games if game.game.seats >= 4]
        cabinet.open(self._random.choice(games).title)
        for player in (1, 2, 3):
            cabinet.press("fire", player=player)
        cabinet.wait_for("Play")
        self._hands.mash(20, wires=0.2)

    def queue(self):
        """Six phones for the four seats, until each has had two turns."""
        cabinet, turns = self._cabinet, dict.fromkeys(self._cabinet.phones, 0)
        self._join(cabinet.phones)
        next(phone for phone in cabinet.phones if phone.view.status == "playing").open(PARTY.title)
        for _ in range(4):
            self._play_until(lambda: cabinet.screen == "PartyPlay", 120)
            cabinet.wait(0.2)
            for phone in cabinet.phones:
                turns[phone] += phone.view.status == "playing"
            self._play_until(lambda: cabinet.screen != "PartyPlay", 30)
        assert min(turns.values()) >= 2, f"the turns in four matches were {[*turns.values()]}"

    def finalists(self):
        """A cup that is played to its end."""
        cabinet = self._cabinet
        for game in cabinet.shell.games if self._brief else ():
            set_hidden(cabinet.store, game, game is not PARTY)
        self._join(entrants := cabinet.phones[: self._random.randint(3, 6)])
        for phone in entrants:
            phone.say(Event.CUP)
        self._play_until(lambda: cabinet.screen == "CupCall", 30, pressing=False)
        self._play_until(lambda: cabinet.screen == "CupChampion", 1800)
        assert cabinet.shell.top.name in [phone.view.name for phone in entrants]
        self._hands.mash(5)

    def _join(self, phones):
        for phone, letter in zip(phones, "ABCDEF", strict=False):
            phone.say(Event.JOINED)
            phone.say(Event.INITIALS, letter * 3)
        self._cabinet.wait(0.2)

    def _play_until(self, happened, longest, pressing=True):
        """They answer their calls and play. Between matches they only press fire."""
        cabinet, end = self._cabinet, self._cabinet.now + longest
        while not happened():
            assert cabinet.now < end, f"stuck on {cabinet.screen}"
            for phone in cabinet.phones:
                if phone.view.status == "called":
                    phone.say(Event.READY)
            if cabinet.screen in ("PartyPlay", "CupPlay"):
                self._hands.phone()
                cabinet.tick(self._random.choice([2, 5, 12]))
            else:
                for phone in cabinet.phones:
                    phone.let_go()
                cabinet.wait(0.2)
                if pressing and not happened():
                    self._random.choice(cabinet.phones).press("fire")
