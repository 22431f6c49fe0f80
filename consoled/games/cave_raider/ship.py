"""A player's ship: how it flies, and what the rock does to it."""

from consoled.engine import Pad, seconds

from .cave import WIDTH, Cave

SPEED = 0.36
LIVES, MOST_LIVES = 3, 5
HULL = 2  # from its centre to its edge
SKIM = 5  # the furthest that the rock charges it from
FULL_CHARGE = seconds(3)
TOO_HOT = seconds(0.9)  # a scrape heats it twice as fast as it cools
GRACE = seconds(2.5)  # in which a new ship is safe, and wears its player's mark
_HOME = 12.0


class Ship:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.lives = LIVES
        self.weapon, self.power = "pulse", 0
        self.reload, self.triggered = 0, False
        self.away = 0  # ticks until it comes back
        self.launch()

    def launch(self) -> None:
        self.x, self.y = _HOME, 32.0 + 11 * self.seat
        self.charge = self.heat = 0
        self.skimming = 0  # -1 at the roof, 1 at the floor
        self.scraping = False
        self.bank = 0.0
        self.safe = self.marked = GRACE

    @property
    def flying(self) -> bool:
        return self.lives > 0 and not self.away

    @property
    def shielded(self) -> bool:
        return self.charge >= FULL_CHARGE

    def fly(self, pad: Pad, cave: Cave) -> None:
        """The rock turns it aside, so a touch is only a warning."""
        x, y = self.x + pad.x * SPEED, self.y + pad.y * SPEED
        self.x = x = 4 if x < 4 else WIDTH - 6 if x > WIDTH - 6 else x
        self.bank = pad.y
        roof, floor = cave.room(x, HULL)
        above, below = y - HULL - roof, floor - HULL - 1 - y
        self.y = y - above if above < 0 else y + below if below < 0 else y
        self.skimming = -1 if above <= SKIM else 1 if below <= SKIM else 0
        self.scraping = above < 0 or below < 0
        if self.scraping and not self.safe:
            self.heat += 2
        elif self.heat:
            self.heat -= 1
        if self.safe:
            self.safe -= 1
        if self.marked:
            self.marked -= 1
