"""All that is in the cave. Speeds are pixels a step, and a step is two ticks."""

from random import Random

from consoled.engine.maths import atan2, cos, sin

from .cave import TICKS_A_COLUMN, Cave
from .ship import Ship
from .weapons import PRIZES, Shot

DRIFT = -2 / TICKS_A_COLUMN  # the rock's own speed
_MOST_BULLETS = 28
_PRIZE_COLUMNS = 26  # for which a capsule shows one weapon


class Bullet:
    __slots__ = ("dx", "dy", "x", "y")

    def __init__(self, x: float, y: float, dx: float, dy: float) -> None:
        self.x, self.y, self.dx, self.dy = x, y, dx, dy


class Pickup:
    """A gem, or a capsule with a weapon."""

    __slots__ = ("is_capsule", "x", "y")

    def __init__(self, x: float, y: float, is_capsule: bool = False) -> None:
        self.x, self.y, self.is_capsule = x, y, is_capsule


class Foe:
    kind = ""  # its picture
    health, points = 1, 10
    reach_x = reach_y = 3.0  # from its centre to its edge
    dx, dy = DRIFT, 0.0
    age = 0  # in steps
    hurt_until = 0  # the age to which it shows a hit
    warning = False  # it is about to strike
    flipped = False
    flock: list["Foe"] | None = None  # those of its formation that have not been shot

    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y

    def move(self, field: "Field") -> None:
        raise NotImplementedError


class Field:
    def __init__(self, cave: Cave, ships: list[Ship], random: Random, fury: float) -> None:
        """`fury` scales how fast and how often the foes fire."""
        self.cave, self.ships, self.random, self.fury = cave, ships, random, fury
        self.foes: list[Foe] = []
        self.bullets: list[Bullet] = []
        self.shots: list[Shot] = []
        self.pickups: list[Pickup] = []
        self.fired = False  # a foe has, since this was last cleared

    @property
    def prize(self) -> str:
        return PRIZES[self.cave.scroll // _PRIZE_COLUMNS % len(PRIZES)]

    def prey(self, foe: Foe) -> Ship:
        return min(self.ships, key=lambda ship: (not ship.flying, abs(ship.y - foe.y)))

    def bearing(self, foe: Foe) -> float:
        ship = self.prey(foe)
        return atan2(ship.y - foe.y, ship.x - foe.x)

    def fire(self, x: float, y: float, angle: float, speed: float = 0.42) -> None:
        if len(self.bullets) < _MOST_BULLETS:
            speed *= (1 + self.fury) / 2
            self.bullets.append(Bullet(x, y, cos(angle) * speed, sin(angle) * speed))
            self.fired = True
