"""Who may play by phone: the token in the QR code, and the ticket that keeps a phone's seat."""

from collections.abc import Callable, Collection, Sequence
from math import inf
from random import SystemRandom
from typing import NamedTuple

from consoled.engine.controls import PLAYERS
from consoled.party import Party

CODE_SHOWN, TOKEN_LASTS, SEAT_KEPT = 60.0, 180.0, 1800.0  # seconds
_LOOK_FOR_NETWORK = 2.0
# In capitals, a QR code holds the longest address, with 80 random bits, in 25 modules a side.
_LETTERS, _KEY_LENGTH = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 16


class Seat(NamedTuple):
    ticket: str = ""
    kept_until: float = -inf  # for ever while its phone is here


class Guests:
    """The phones' seats and join code. The loop reads the code, the device renews it, and the server seats."""

    def __init__(self, clock: Callable[[], float], wake: Callable[[], None], wired: Collection[int]) -> None:
        self.party = Party(wired)
        self.code_wanted = False
        self._clock, self._wake = clock, wake
        self._code: Sequence[Sequence[int]] = ()
        self._renew_at = -inf
        self._tokens: dict[str, float] = {}  # with the time at which each expires
        self._seats = [Seat()] * PLAYERS
        self._order = sorted(range(PLAYERS), key=wired.__contains__)  # players without a stick first

    @property
    def guests(self) -> int:
        return sum(seat.kept_until == inf for seat in self._seats)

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
        return self._clock() < self._tokens.get(key, -inf) or self._player_with(key) is not None

    def sit(self, *tickets: str) -> tuple[int, str] | None:
        """The player that a phone becomes, and its ticket: its old seat, or else the one longest empty."""
        for ticket in tickets:
            if (player := self._player_with(ticket)) is not None:
                break
        else:
            player, ticket = min(self._order, key=self._claim_on), _random_key()
            if self._seats[player].kept_until == inf:
                return None
        self._seats[player] = Seat(ticket, inf)
        return player, ticket

    def leave(self, player: int) -> None:
        self._seats[player] = Seat(self._seats[player].ticket, self._clock() + SEAT_KEPT)

    def move(self, player: int) -> int:
        """Changes places with the next player who has no phone, if there is one."""
        seats = self._seats
        onward = (other % PLAYERS for other in range(player + 1, player + PLAYERS))
        other = next((other for other in onward if seats[other].kept_until != inf), player)
        seats[player], seats[other] = seats[other], seats[player]
        return other

    def _claim_on(self, player: int) -> float:
        kept_until = self._seats[player].kept_until
        return kept_until if self._clock() < kept_until else -inf

    def _player_with(self, ticket: str) -> int | None:
        kept = {
            one.ticket: player for player, one in enumerate(self._seats) if self._clock() < one.kept_until
        }
        return kept.get(ticket)


def _random_key() -> str:
    return "".join(SystemRandom().choices(_LETTERS, k=_KEY_LENGTH))
