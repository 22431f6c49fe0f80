"""One guest's phone: what it may ask of the party, and what it is told."""

from math import inf
from time import monotonic

from msgspec import Struct
from msgspec.json import Decoder

from consoled.party import Event

from .guests import Guests, Ticket
from .pace import PLAYER, WATCHER
from .visit import Visit

_EVENTS: dict[str | bytes, Event] = {"ready": Event.READY, "cup": Event.CUP, "no cup": Event.NO_CUP}
_TOUCH_EVERY = 0.5  # seconds between two words to the party that a phone is in use


class _Initials(Struct, forbid_unknown_fields=True):
    initials: str


_decode_initials = Decoder(_Initials).decode


class Phone:
    def __init__(self, visit: Visit, guests: Guests, ticket: Ticket) -> None:
        self.visit = visit
        self._guests, self._party, self._ticket = guests, guests.party, ticket
        self._touched_at = -inf
        self._gone = False
        visit.allowance = WATCHER
        visit.tell(ticket=ticket.key)
        self.follow_party()

    def follow_party(self) -> None:
        """Shows the guest's view, and routes the controls by it."""
        if view := self._party.views.get(self._ticket.number):
            self.visit.controls.play_as(view.player)
            self.visit.allowance = WATCHER if view.player is None else PLAYER
            self.visit.tell(party=view._asdict())

    def hear(self, message: str | bytes) -> None:
        """Raises msgspec's DecodeError for what a page never says."""
        number, party = self._ticket.number, self._party
        if event := _EVENTS.get(message):
            party.post(number, event)
        elif message == "scores":
            self.visit.tell(tables=party.tables)
        elif message == "code":
            self.visit.tell(code=[list(row) for row in self._guests.join_code()])
        elif message == "leave":
            self.dismiss("You have left. Scan the code to join again.")
            self._guests.forget(self._ticket)
        elif message[:1] == "{":
            party.post(number, Event.INITIALS, _decode_initials(message).initials)
        else:
            self.visit.controls.report(message)
            if monotonic() - self._touched_at > _TOUCH_EVERY:
                self._touched_at = monotonic()
                party.post(number, Event.TOUCHED)

    def dismiss(self, reason: str) -> None:
        """Hangs up, without the phone's being missed."""
        self._gone = True
        self.visit.refuse(reason)

    def on_hang_up(self) -> None:
        if not self._gone:
            self._guests.lose(self._ticket)
