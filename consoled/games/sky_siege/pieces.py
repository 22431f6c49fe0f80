"""The field's measures, and the small things on it. The rules take a step on every second tick."""

from msgspec import Struct

from consoled.engine import TICK_RATE, Bat

WIDTH = 64
STEP_RATE = TICK_RATE // 2
SKY, COURIER_Y, RANKS_Y, GUN_Y, GROUND = 6, 8, 12, 57, 62
GUN_SPEED = 0.34  # a tick; every other speed is for a step
SHOT_SPEED = 1.5
LIVES, MOST_LIVES = 3, 5
GRACE = 2 * STEP_RATE


class Gun(Bat):
    """A defender. Its times are in steps."""

    __slots__ = ("lance", "lives", "marked", "reload", "safe", "seat", "wrecked")

    def __init__(self, seat: int) -> None:
        super().__init__(3.5, WIDTH - 3.5, GUN_SPEED, ramp=6)
        self.seat, self.lives = seat, LIVES
        self.position = 21.5 + 21 * seat
        self.reload = self.wrecked = self.safe = self.lance = 0
        self.marked = GRACE

    @property
    def standing(self) -> bool:
        return self.lives > 0 and not self.wrecked


class Shot(Struct):
    x: float
    y: float
    seat: int
    pierces: bool = False


class Flier(Struct):
    """A bomb, a diver, a falling invader, the courier or its gift, by its centre."""

    x: float
    y: float
    dx: float = 0
    dy: float = 0
    kind: str = ""
