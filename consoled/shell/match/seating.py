"""Who sits where, who joined when, and who is ranked."""

from collections.abc import Iterable

from consoled.engine import Cartridge
from consoled.engine.controls import PLAYERS


def seats_for_people(cartridge: Cartridge) -> int:
    """A game may have more seats than the cabinet has players."""
    return min(cartridge.game.seats, PLAYERS)


class Seating:
    """The people at one game, from its gathering to its last rematch.

    A player is a set of controls. A seat is a place in the game, and gives its holder a number and a colour.
    """

    def __init__(self, cartridge: Cartridge, players: Iterable[int] = ()) -> None:
        self.size = seats_for_people(cartridge)
        self.has_computer = bool(cartridge.game.computer)
        self.seats: dict[int, int] = {}  # by player, in the order in which they joined
        self.initials: dict[int, str] = {}  # by seat, of those who need not dial them
        self.closed = False  # once a gathering is over
        self.ranked = True  # of the match in progress
        for player in players:
            self.join(player)

    @property
    def people(self) -> list[int]:
        """Their seats, the starter's first and the newest last."""
        return list(self.seats.values())

    @property
    def free(self) -> list[int]:
        return [] if self.closed else [seat for seat in range(self.size) if seat not in self.seats.values()]

    def has_room_for(self, player: int) -> bool:
        return player not in self.seats and bool(self.free)

    def join(self, player: int, after_a_point: bool = False) -> None:
        """A player has the seat of their own number if it is free, and otherwise the first that is."""
        if self.has_room_for(player):
            self.seats[player] = player if player in self.free else self.free[0]
            if after_a_point and self.has_computer:  # the score is partly the computer's work
                self.ranked = False

    def leave(self, player: int) -> int:
        """Returns their seat. Whoever plays on has had the computer's help, or an easier rival."""
        self.ranked = False
        return self.seats.pop(player)

    def live_pads(self) -> dict[int, int]:
        """The player whose pad works each seat. With no computer, a free seat has one too, that awaits a touch."""
        pads = {seat: player for player, seat in self.seats.items()}
        if not self.has_computer:
            pads |= {seat: seat for seat in self.free if seat not in self.seats}
            spare = (player for player in range(PLAYERS) if player not in pads.values())
            pads |= {seat: next(spare) for seat in self.free if seat not in pads}
        return pads
