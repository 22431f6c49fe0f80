"""Who may join by phone: the token in the QR code, and the ticket by which a phone is known again."""

from collections.abc import Callable, Collection, Sequence
from itertools import count
from math import inf
from random import SystemRandom

from msgspec import Struct

from consoled.party import MOST_GUESTS, Event, Party

CODE_SHOWN, TOKEN_LASTS, TICKET_LASTS = 60.0, 180.0, 1800.0  # seconds
ROOM_KEPT = 20.0  # seconds for which a lost phone still counts as one of the sixteen
MOST_TICKETS = 64
_LOOK_FOR_NETWORK = 2.0
# In capitals, a QR code holds the longest address, with 80 random bits, in 25 modules a side.
_LETTERS, _KEY_LENGTH = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 16


class Ticket(Struct):
    key: str
    number: int  # the party's name for its phone
    expires: float
    room_until: float = -inf


class Guests:
    """The loop reads the code, the device renews it, and the server lets phones in and tells the party."""

    def __init__(self, clock: Callable[[], float], wake: Callable[[], None], wired: Collection[int]) -> None:
        self.party = Party(wired)
        self.code_wanted = False
        self._clock, self._wake = clock, wake
        self._code: Sequence[Sequence[int]] = ()
        self._renew_at = -inf
        self._tokens: dict[str, float] = {}  # with the time at which each expires
        self._tickets: dict[str, Ticket] = {}
        self._numbers = count()
        self._here: set[int] = set()

    @property
    def guests(self) -> int:
        return len(self._here)

    def join_code(self) -> Sequence[Sequence[int]]:
        overdue = self._clock() - self._renew_at
        if overdue >= 0 and not self.code_wanted:
            self.code_wanted = True
            self._wake()
        return self._code if overdue < CODE_SHOWN else ()

    def renew_code(self, address: str | None, port: int) -> None:
        import segno

        now, token = self._clock(), _random_key()
        if address:
            live = {old: expires for old, expires in self._tokens.items() if now < expires}
            self._tokens = live | {token: now + TOKEN_LASTS}
            self._code = segno.make_qr(f"HTTP://{address}:{port}/{token}/").matrix
        else:
            self._code = ()
        self._renew_at = now + (CODE_SHOWN if address else _LOOK_FOR_NETWORK)
        self.code_wanted = False

    def knows(self, key: str) -> bool:
        """Whether it is a live token or ticket."""
        return self._clock() < self._tokens.get(key, -inf) or self._live_ticket(key) is not None

    def ticket_for(self, *keys: str) -> Ticket:
        """The first of these that is a live ticket, or else a new one."""
        for key in keys:
            if ticket := self._live_ticket(key):
                return ticket
        if len(self._tickets) >= MOST_TICKETS:
            self.forget(min(self._tickets.values(), key=lambda ticket: ticket.expires))
        ticket = Ticket(_random_key(), next(self._numbers), self._clock() + TOKEN_LASTS)
        self._tickets[ticket.key] = ticket
        return ticket

    def admit(self, ticket: Ticket) -> bool:
        """Whether there is room. If not, the ticket lasts for as long as its phone keeps asking."""
        now = self._clock()
        if (
            sum(now < other.room_until for other in self._tickets.values() if other is not ticket)
            >= MOST_GUESTS
        ):
            ticket.expires = max(ticket.expires, now + TOKEN_LASTS)
            return False
        ticket.expires = ticket.room_until = inf
        self._here.add(ticket.number)
        self.party.post(ticket.number, Event.JOINED)
        return True

    def lose(self, ticket: Ticket) -> None:
        ticket.expires, ticket.room_until = self._clock() + TICKET_LASTS, self._clock() + ROOM_KEPT
        self._here.discard(ticket.number)
        self.party.post(ticket.number, Event.LOST)

    def forget(self, ticket: Ticket) -> None:
        del self._tickets[ticket.key]
        self._here.discard(ticket.number)
        self.party.post(ticket.number, Event.LEFT)

    def _live_ticket(self, key: str) -> Ticket | None:
        ticket = self._tickets.get(key)
        return ticket if ticket and self._clock() < ticket.expires else None


def _random_key() -> str:
    return "".join(SystemRandom().choices(_LETTERS, k=_KEY_LENGTH))
