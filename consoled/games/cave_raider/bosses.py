"""The five bosses. Each glows before it strikes, and strikes sooner once it is half beaten."""

from math import pi, tau

from .cave import HORIZON, WIDTH
from .field import Field, Foe
from .foes import Bat, Dart, wave

PATIENCE = 40 * 60  # steps, after which it escapes
_POST, _MIDDLE = WIDTH - 11, 36
_GLOW = 24


class Boss(Foe):
    reach_x, reach_y, dx = 7.0, 8.0, 0.0
    points = 200
    toughness, rest, sway = 70, 90, 13
    strikes = paced = 0
    loaded = 0.0
    gone = False

    def __init__(self, ships: int) -> None:
        super().__init__(HORIZON, _MIDDLE)
        self.health = self.full_health = self.toughness * (1 + max(1, ships)) // 2

    def move(self, field: Field) -> None:
        if self.age > PATIENCE:
            self.x, self.warning = self.x + 0.8, False
            self.gone = self.x > HORIZON
        elif self.x > _POST:
            self.x = max(_POST, self.x - 0.5)
        else:
            self.fight(field)

    def fight(self, field: Field) -> None:
        self.paced += 1
        self.y = _MIDDLE + self.sway * wave()[self.paced // 3 % len(wave())]
        self.loaded += field.fury * (1.3 if 2 * self.health < self.full_health else 1)
        self.warning = self.loaded > self.rest - _GLOW
        if self.loaded >= self.rest:
            self.loaded, self.warning = 0, False
            self.strikes += 1
            self.strike(field)

    def strike(self, field: Field) -> None:
        raise NotImplementedError

    def spit(self, field: Field, count: int, spread: float = 0.42, speed: float = 0.5) -> None:
        bearing = field.bearing(self)
        for place in range(count):
            field.fire(self.x - 6, self.y, bearing + (place - (count - 1) / 2) * spread, speed)

    def ring(self, field: Field, count: int) -> None:
        for place in range(count):
            field.fire(self.x, self.y, tau * (place + self.strikes * 0.38) / count)

    def wall(self, field: Field) -> None:
        """From roof to floor, with a gap that a ship can reach in time."""
        gap = field.prey(self).y + field.random.uniform(-16, 16)
        gap = min(max(gap, 20), 52)
        for y in range(17, 58, 5):
            if abs(y - gap) > 7:
                field.fire(self.x - 6, y, pi, 0.36)


class Snapper(Boss):
    kind = "snapper"

    def strike(self, field: Field) -> None:
        self.spit(field, 3 if self.strikes % 2 else 1)


class Prism(Boss):
    kind, toughness, rest, sway = "prism", 130, 70, 9

    def strike(self, field: Field) -> None:
        if self.strikes % 3:
            self.ring(field, 14)
        else:
            self.spit(field, 1, speed=0.75)


class Furnace(Boss):
    kind, toughness, rest = "furnace", 160, 100

    def strike(self, field: Field) -> None:
        if self.strikes % 3:
            self.wall(field)
        else:
            self.spit(field, 3)


class Angler(Boss):
    """Every third strike is a lunge across the cave."""

    kind, toughness, rest = "angler", 180, 90
    lunge = 0

    def fight(self, field: Field) -> None:
        if not self.lunge:
            super().fight(field)
            return
        self.lunge -= 1
        self.warning = self.lunge > 120
        self.dx = -1.0 if self.lunge >= 80 else 0.0
        if not self.warning:
            self.x = _POST - min(120 - self.lunge, self.lunge / 2)

    def strike(self, field: Field) -> None:
        if self.strikes % 3:
            self.spit(field, 3 + self.strikes % 3, 0.36)
        else:
            self.lunge = 150


class Queen(Boss):
    """She has learnt from the others, and calls her brood."""

    kind, toughness, rest, sway = "queen", 210, 95, 11

    def strike(self, field: Field) -> None:
        turn = self.strikes % 5
        if turn == 1:
            self.spit(field, 5, 0.36)
        elif turn == 2:
            field.foes += [Dart(WIDTH + 4, 18), Bat(WIDTH + 4, 50), Bat(WIDTH + 12, 50, 1)]
        elif turn == 3:
            self.wall(field)
        else:
            self.ring(field, 16)


BOSSES: dict[str, type[Boss]] = {boss.kind: boss for boss in (Snapper, Prism, Furnace, Angler, Queen)}
