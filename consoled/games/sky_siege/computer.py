"""A computer gunner. It leads its target, and stands as near to that line as the bombs allow."""

from consoled.engine import Computer, clamp

from .pieces import GUN_SPEED, GUN_Y, SHOT_SPEED, STEP_RATE, WIDTH, Gun
from .rules import Siege
from .shields import TOP
from .state import Phase, SkySiegeState
from .wave import LIFTER

_SIDESTEPS = (0, -5, 5, -10, 10, -17, 17)
_FORESIGHT, _PASSING = 55, 9  # steps: how far it looks ahead, and how long a bomb takes to pass a gun
_STRIDE = 2 * GUN_SPEED  # in a step
_LIFTERS = (LIFTER, LIFTER.upper())
Threat = tuple[float, float, float]  # steps until it arrives, where, and how wide a berth it needs


class Gunner(Computer[SkySiegeState]):
    spot = WIDTH / 2  # where it is going
    firing = False

    def look(self) -> None:
        game = self.game
        gun, siege = game.battery[self.seat], game.siege
        if game.phase is not Phase.BATTLE or not gun.standing or gun not in siege.guns:
            self.spot = gun.position
            self.firing = game.phase is Phase.BRIEFING and game.phase_age > 2 * STEP_RATE
            return
        self.spot = wish = clamp(self._aim(gun, siege) + self.misjudge(2.5), gun.low, gun.high)
        self.firing = True
        threats = self._threats(siege)
        if threats and _danger(gun.position, wish, threats):
            spots = [gun.position + step for step in _SIDESTEPS if gun.low <= gun.position + step <= gun.high]
            self.spot = min(spots, key=lambda spot: _danger(gun.position, spot, threats) + abs(spot - wish))

    def move(self) -> None:
        gap, pad = self.spot - self.game.battery[self.seat].position, self.pad
        pad.x = 1.0 if gap > 1 else -1.0 if gap < -1 else 0.0
        pad.fire.set(self.firing)

    def _aim(self, gun: Gun, siege: Siege) -> float:
        apart = 2 * self.seat - 1 if len(siege.guns) > 1 else 0  # two share out the sky
        if siege.gift and siege.gift.y > TOP - 12 and abs(siege.gift.x - gun.position) < 24:
            return siege.gift.x
        if boss := siege.boss:
            return boss.x + boss.dx * (GUN_Y - boss.y) / SHOT_SPEED + 5 * apart
        ranks, home = siege.ranks, gun.position + 9 * apart
        cunning = not self.is_novice() and ranks.bottom < TOP - 4
        lifters = [cell[0] for cell, kind in ranks.cells.items() if kind in _LIFTERS] if cunning else []
        best, aim = 1000.0, gun.position
        for cell in ranks.front:
            x, y = ranks.centre_of(cell)
            if (cost := abs(x - home) - y / 2 - 14 * (cell[0] in lifters)) < best:
                best, aim = cost, x + ranks.drift((GUN_Y - y) / SHOT_SPEED + self.skill.reaction / 3)
        return aim

    def _threats(self, siege: Siege) -> list[Threat]:
        threats = []
        for flier in siege.bombs + siege.divers:
            if flier.dy > 0 and (steps := (GUN_Y + 1 - flier.y) / flier.dy) < _FORESIGHT:
                x = flier.x + flier.dx * (steps + _PASSING / 2) + self.misjudge(2)
                threats.append((max(0, steps), x, 6.5 if flier.kind else 4.5))
        return threats


def _danger(start: float, spot: float, threats: list[Threat]) -> float:
    """How near they all pass, if the gun sets off now."""
    danger, way, journey = 0.0, 1 if spot > start else -1, abs(spot - start)
    for steps, x, berth in threats:
        ahead = (x - start) * way
        first, last = min(journey, steps * _STRIDE), min(journey, (steps + _PASSING) * _STRIDE)
        if (miss := max(first - ahead, ahead - last, 0)) < berth:
            danger += (berth + 1 - miss) * 900 / (steps + 20)
    return danger
