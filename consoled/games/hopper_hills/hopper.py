"""How the hopper runs and jumps. Speeds are in pixels a tick."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from consoled.engine import Body, Pad, TileMap, clamp, seconds

WIDTH, HEIGHT = 4, 5
RUN, FALL = 0.36, 0.95
GRIP, ICE_GRIP, ICE_DRAG = 0.03, 0.012, 0.004
CUT = 4  # times the gravity, while it rises with the button let go
GRACE = seconds(0.1)  # after running off a ledge, a jump still counts
BUFFER = seconds(0.12)  # a press this long before landing still counts


class Physics(NamedTuple):
    gravity: float
    jump: float
    spring: float  # off a flower

    @classmethod
    def of(cls, gravity: float, jump_height: float, spring_height: float) -> "Physics":
        return cls(gravity, sqrt(2 * gravity * jump_height), sqrt(2 * gravity * spring_height))


EARTH = Physics.of(0.026, 18, 33)
PHYSICS = {"meadow": EARTH, "frost": EARTH, "moon": Physics.of(0.0125, 23, 38)}


class Hopper(Body):
    def __init__(self, middle: float, feet: float, physics: Physics) -> None:
        super().__init__(middle - WIDTH / 2, feet - HEIGHT, WIDTH, HEIGHT)
        self.physics = physics
        self.on_ground = True
        self.on_ice = False
        self.sprung = False  # a flower threw it, so the button does not cut the rise
        self.bounces = 0
        self.looking = 1
        self.dazed = 0  # ticks for which a stick that is still held from before is ignored
        self._grace = GRACE
        self._buffer = 0

    @property
    def middle(self) -> float:
        return self.x + WIDTH / 2

    def steer(self, pad: Pad, tiles: TileMap, platforms: Sequence[Body]) -> bool:
        """One tick. Returns whether it jumped."""
        way = pad.right.held - pad.left.held
        if self.dazed:
            self.dazed, way = self.dazed - 1 if way else 0, 0
        if way:
            self.looking = way
        if change := way * RUN - self.dx:
            grip = (ICE_GRIP if way else ICE_DRAG) if self.on_ice else GRIP
            self.dx += clamp(change, -grip, grip)
        self._grace = GRACE if self.on_ground else self._grace - 1
        self._buffer = BUFFER if pad.fire.pressed else self._buffer - 1
        if jumped := self._grace > 0 and self._buffer > 0:
            self._leave(self.physics.jump, sprung=False)
        gravity = self.physics.gravity
        if self.dy < 0 and not (pad.fire.held or self.sprung):
            gravity *= CUT
        self.move(tiles, min(gravity, FALL - self.dy), platforms=platforms)
        if not 0 <= self.x <= tiles.box.right - WIDTH:
            self.x, self.dx = clamp(self.x, 0, tiles.box.right - WIDTH), 0
        return jumped

    def bounce(self, sprung: bool) -> None:
        """Off a flower, or else off a creature."""
        self.bounces += 1
        self._leave(self.physics.spring if sprung else self.physics.jump, sprung)

    def _leave(self, speed: float, sprung: bool) -> None:
        self.dy, self.sprung = -speed, sprung
        self.on_ground = self.on_ice = False
        self._grace = self._buffer = 0
