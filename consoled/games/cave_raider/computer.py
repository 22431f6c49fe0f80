"""A computer pilot. It picks the safest spot that is near to what it wants, and flies there."""

from math import sqrt

from consoled.engine import Computer, seconds

from .cave import WIDTH
from .field import Field
from .ship import HULL, SPEED, Ship
from .state import CaveRaiderState, Phase

_MOVES = ((0, 0), (0, -5), (0, 5), (0, -10), (0, 10), (0, -17), (0, 17), (-8, 0), (8, 0))
_IN_FLIGHT = (Phase.RAID, Phase.BOSS_DOWN)
_FORESIGHT = 55  # steps
_MOST_THREATS = 6  # that it can mind at once
# Steps until it is nearest, then its place, its speed, and how wide a berth it needs.
Threat = tuple[float, float, float, float, float, float]


class Pilot(Computer[CaveRaiderState]):
    x, y = 12.0, 36.0  # where it is going

    def look(self) -> None:
        ship, field = self.game.fleet[self.seat], self.game.raid.field
        if not ship.flying or self.game.phase not in _IN_FLIGHT or ship not in field.ships:
            self.x, self.y = ship.x, ship.y
            return
        x, y = self._wish(ship, field)
        if threats := self._threats(ship, field):
            roof, floor = field.cave.room(ship.x + 5, 6)
            spots = [(x, y), *((ship.x + dx, ship.y + dy) for dx, dy in _MOVES)]
            x, y = min(
                (spot for spot in spots if spot[0] >= 4 and roof + HULL < spot[1] < floor - HULL - 1),
                key=lambda spot: _danger(ship, spot, threats) + abs(spot[0] - x) + abs(spot[1] - y),
                default=(x, y),
            )
        self.x, self.y = x, y + self.misjudge(3)

    def move(self) -> None:
        game, pad = self.game, self.pad
        ship, cave = game.fleet[self.seat], game.raid.field.cave
        if game.phase not in _IN_FLIGHT:
            pad.fire.set(game.phase is Phase.BRIEFING and game.phase_age > seconds(1.5))
            return
        roof, floor = cave.room(ship.x + 2, 4)
        y, high, low = self.y, roof + HULL + 2, floor - HULL - 3
        dx, dy = self.x - ship.x, (high if y < high else low if y > low else y) - ship.y
        pad.x = 1.0 if dx > 2 else -1.0 if dx < -2 else 0.0
        pad.y = 1.0 if dy > 1.2 else -1.0 if dy < -1.2 else 0.0
        pad.fire.set(True)

    def _wish(self, ship: Ship, field: Field) -> tuple[float, float]:
        apart = 2 * self.seat - 1 if len(field.ships) > 1 else 0  # two share out the cave
        home, side = 10 + 12 * (apart > 0), ship.y + 14 * apart
        for pickup in field.pickups:
            if ship.x - 2 < pickup.x < ship.x + (34 if pickup.is_capsule else 14):
                return home, pickup.y
        ahead = [foe for foe in field.foes if ship.x + 8 < foe.x < WIDTH + 2]
        if ahead:
            foe = min(ahead, key=lambda foe: abs(foe.y - side) + foe.x / 2)
            return home, foe.y + apart * (foe.reach_y - 2)
        roof, floor = field.cave.gap(ship.x + 6)
        if ship.shielded or self.is_novice():
            return home, (roof + floor) / 2 + 8 * apart
        return home, roof if side - roof < floor - side else floor

    def _threats(self, ship: Ship, field: Field) -> list[Threat]:
        things = [(each.x, each.y, each.dx, each.dy, 4.5) for each in field.bullets]
        things += [
            (foe.x, foe.y, foe.dx or -0.01, foe.dy, foe.reach_y + 3)
            for foe in field.foes
            # What is still far off can be shot first.
            if foe.x - ship.x < (20 if foe.dx > -0.9 else WIDTH)
        ]
        threats = []
        for x, y, dx, dy, berth in things:
            steps = ((ship.x - x) * dx + (ship.y - y) * dy) / (dx * dx + dy * dy)
            if -8 < steps < _FORESIGHT and abs(y + dy * steps - ship.y) < 22:
                threats.append((max(0, steps), x, y, dx, dy, berth))
        return sorted(threats)[:_MOST_THREATS]


def _danger(ship: Ship, spot: tuple[float, float], threats: list[Threat]) -> float:
    """How near they all pass, if the ship sets off now."""
    across, down = spot[0] - ship.x, spot[1] - ship.y
    journey, danger = max(abs(across), abs(down), 0.1) / (2 * SPEED), 0.0
    for steps, x, y, dx, dy, berth in threats:
        share = steps / journey if steps < journey else 1
        x, y = x - ship.x - across * share, y - ship.y - down * share
        miss = abs(x * dy - y * dx) / sqrt(dx * dx + dy * dy)
        if miss < berth:
            danger += (berth + 2 - miss) * 900 / (steps + 20)
    return danger
