"""The cave's creatures, and the formations that they come in."""

from functools import cache
from math import pi, tau

from consoled.engine import clamp
from consoled.engine.maths import sin

from .cave import HORIZON, WIDTH
from .field import Field, Foe, Pickup

_TURN = 120  # steps in one wave
_POINT_BLANK = 16  # nothing fires at a ship from nearer than this


@cache
def wave() -> tuple[float, ...]:
    return tuple(sin(tau * step / _TURN) for step in range(_TURN))


def _can_fire(foe: Foe, field: Field) -> bool:
    return foe.x < WIDTH - 2 and all(foe.x - ship.x > _POINT_BLANK for ship in field.ships if ship.flying)


class Flier(Foe):
    """It keeps to its lane, unless the rock is in the way."""

    def __init__(self, x: float, y: float, place: int = 0) -> None:
        super().__init__(x, y)
        self.lane, self.place = y, place

    def glide(self, field: Field, y: float) -> None:
        self.x += self.dx
        roof, floor = field.cave.gap(self.x)
        self.y = roof + 3 if y < roof + 3 else floor - 4 if y > floor - 4 else y


class Bat(Flier):
    kind, dx = "bat", -0.55

    def move(self, field: Field) -> None:
        self.glide(field, self.lane + 8 * wave()[(self.age - 15 * self.place) % _TURN])


class Drone(Flier):
    """The one at the point of a wedge fires."""

    kind, dx = "drone", -0.5

    def move(self, field: Field) -> None:
        self.glide(field, self.lane)
        if not self.place and self.age == 94 and _can_fire(self, field):
            field.fire(self.x, self.y, field.bearing(self), 0.7)


class Wisp(Flier):
    """Five wheel about one point."""

    kind = "wisp"
    swing = 0.0

    def move(self, field: Field) -> None:
        turn = self.age + self.place * _TURN // 5
        swing = 8 * wave()[(turn + _TURN // 4) % _TURN]
        self.x += swing - self.swing
        self.swing = swing
        self.glide(field, self.lane + 8 * wave()[turn % _TURN])


class Dart(Flier):
    """It stops at the edge, lines up with a ship, and dashes."""

    kind, health, points, dx = "dart", 2, 15, -0.6
    aimed = 0

    def move(self, field: Field) -> None:
        if self.x < WIDTH - 6 and self.aimed < 60:
            self.aimed += 1
            self.warning = 30 < self.aimed < 60
            self.dx = 0 if self.aimed < 60 else -0.6 - 0.5 * field.fury
            if self.aimed <= 30:
                self.lane += clamp(field.prey(self).y - self.lane, -0.6, 0.6)
        self.glide(field, self.lane)


class Puffer(Flier):
    """It swells, and spits a star."""

    kind, health, points, dx = "puffer", 5, 30, -0.25
    reach_x = reach_y = 4.0

    def move(self, field: Field) -> None:
        self.glide(field, self.lane + 3 * wave()[self.age % _TURN])
        beat = (self.age - 140) % 100
        self.warning = beat < 30
        if beat == 30 and _can_fire(self, field):
            for point in range(-2, 3):
                field.fire(self.x, self.y, pi + point * 0.55, 0.5)


class Rooted(Foe):
    """It is fixed to the rock, and so moves by whole columns."""

    def __init__(self, field: Field, on_roof: bool) -> None:
        roof, floor = field.cave.gap(HORIZON)
        super().__init__(HORIZON, roof + 2 if on_roof else floor - 3)
        self.column, self.flipped = field.cave.scroll + HORIZON, on_roof

    def move(self, field: Field) -> None:
        self.x = self.column - field.cave.scroll


class Turret(Rooted):
    kind, health, points = "turret", 2, 25
    loaded = 0.0

    def move(self, field: Field) -> None:
        super().move(field)
        if self.x < WIDTH + 4:
            self.loaded += field.fury
            self.warning = 0 < self.loaded < 28
            if self.loaded >= 28:
                self.loaded = -40
                if _can_fire(self, field):
                    field.fire(self.x - 1, self.y + (2 if self.flipped else -2), field.bearing(self), 0.55)


class Spike(Rooted):
    """It trembles as a ship comes near, and then falls."""

    kind, health, reach_x = "spike", 2, 2.0
    loose = 0

    def move(self, field: Field) -> None:
        super().move(field)
        if self.loose or (self.x < WIDTH - 2 and self.x - field.prey(self).x < 36):
            self.loose += 1
            self.warning = self.loose < 30
            if not self.warning:
                self.dy = min(self.dy + 0.025, 0.7)
                self.y += self.dy
                if self.y > field.cave.gap(self.x)[1]:
                    self.health = 0


def bring_on(field: Field, letter: str, y: int) -> None:
    """What a letter of a stage stands for."""
    flock: list[Foe] = []
    if letter == "b":
        flock = [Bat(HORIZON + 8 * place, y, place) for place in range(5)]
    elif letter == "v":
        flock = [Drone(HORIZON + 6 * abs(place), y + 5 * place, place) for place in range(-2, 3)]
    elif letter == "o":
        flock = [Wisp(HORIZON + 8, y, place) for place in range(5)]
    elif letter == "d":
        flock = [Dart(HORIZON + 20 * place, y) for place in range(3)]
    elif letter == "m":
        field.foes.append(Puffer(HORIZON, y))
    elif letter == "t":
        field.foes.append(Turret(field, on_roof=2 * y < sum(field.cave.gap(HORIZON))))
    elif letter == "s":
        field.foes.append(Spike(field, on_roof=True))
    else:
        field.pickups.append(Pickup(HORIZON, y, is_capsule=letter == "+"))
    for foe in flock:
        foe.flock = flock
    field.foes += flock
