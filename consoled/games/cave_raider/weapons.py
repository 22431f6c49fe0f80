"""What the ships fire. Speeds are pixels a step, and a step is two ticks."""

from .ship import Ship

PRIZES = ("fan", "lance", "bounce")  # a capsule shows each in turn
MOST_POWER = 3
BOUNCE = 2.0  # a bouncing shot's climb
_SPEED = 2.75
# For each level of power: the ticks between volleys, the damage, and each shot's climb.
_VOLLEYS: dict[str, tuple[tuple[int, int, tuple[float, ...]], ...]] = {
    "pulse": ((20, 1, (0,)),),
    "fan": ((26, 1, (0, -0.65, 0.65)), (22, 1, (0, -0.6, 0.6)), (18, 1, (0, -0.55, 0.55))),
    "lance": ((26, 2, (0,)), (20, 2, (0,)), (20, 3, (0,))),
    "bounce": ((24, 1, (0, BOUNCE)), (22, 1, (0, BOUNCE, -BOUNCE)), (18, 1, (0, BOUNCE, -BOUNCE))),
}


class Shot:
    __slots__ = ("damage", "dx", "dy", "seat", "struck", "weapon", "x", "y")

    def __init__(self, ship: Ship, damage: int, dy: float) -> None:
        self.seat, self.weapon, self.damage = ship.seat, ship.weapon, damage
        self.x, self.y = ship.x + 4, ship.y
        self.dx, self.dy = _SPEED - abs(dy) / 2, dy
        self.struck: list[object] = []  # a lance hurts each foe once on its way through


def volley(ship: Ship) -> list[Shot]:
    ship.reload, damage, climbs = _VOLLEYS[ship.weapon][max(0, ship.power - 1)]
    return [Shot(ship, damage, dy) for dy in climbs]


def upgrade(ship: Ship, weapon: str) -> None:
    ship.weapon, ship.power = weapon, min(ship.power + 1, MOST_POWER)


def downgrade(ship: Ship) -> None:
    ship.power = max(0, ship.power - 1)
    if not ship.power:
        ship.weapon = "pulse"
