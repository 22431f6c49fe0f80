"""The great ships. Each sweeps from side to side, sinks at every turn, and glows before it attacks."""

from .pieces import GUN_Y, RANKS_Y, WIDTH, Flier
from .wave import DIVER

HALF_WIDTH, HALF_HEIGHT = 10.5, 5
_HEALTH = {"manta": 24, "forge": 34, "empress": 46}
_ATTACKS = {
    "manta": ("fan", "aim", "fan", "divers"),
    "forge": ("curtain", "aim", "aim", "fan"),
    "empress": ("divers", "fan", "curtain", "aim"),
}
_REST, _WARNING = 115, 22  # steps


class Boss:
    """`x` and `y` are its centre."""

    def __init__(self, kind: str, fury: float, defenders: int) -> None:
        self.kind, self._fury = kind, fury
        self.health = self.whole = _HEALTH[kind] * (1 + defenders) // 2
        self.x, self.y, self.dx = WIDTH / 2, -float(HALF_HEIGHT), 0.0
        self.stung = 0  # steps for which a hit still shows
        self._way, self._wait, self._attacks = 1, _REST, 0

    @property
    def glowing(self) -> bool:
        return self._wait < _WARNING

    def covers(self, x: float, y: float) -> bool:
        return abs(x - self.x) < HALF_WIDTH and abs(y - self.y) < HALF_HEIGHT - 1

    def withdraw(self) -> None:
        self.y = -HALF_HEIGHT

    def move(self) -> bool:
        """One step. Returns whether it is time to attack."""
        self.stung -= self.stung > 0
        if self.y < RANKS_Y + HALF_HEIGHT:
            self.y += 0.5
            return False
        self.dx = self._way * (0.34 - 0.18 * self.health / self.whole)
        self.x += self.dx
        if (self.x - WIDTH / 2) * self._way > WIDTH / 2 - HALF_WIDTH:
            self._way, self.y = -self._way, self.y + 1
        self._wait -= 1
        return self._wait <= 0

    def attack(self, target: float, speed: float) -> list[Flier]:
        """Bombs that fall at `speed`, or divers."""
        attacks = _ATTACKS[self.kind]
        attack = attacks[self._attacks % len(attacks)]
        self._attacks += 1
        self._wait = _WARNING + int(_REST * (0.5 + 0.5 * self.health / self.whole) / self._fury)
        x, y = self.x, self.y + HALF_HEIGHT
        if attack == "divers":
            return [Flier(x + 8 * side, y, 0.4 * side, 0, DIVER) for side in (-1, 1)]
        if attack == "curtain":
            return [Flier(x + offset, y, 0, speed) for offset in (-9, -3, 3, 9)]
        steps = max(20, GUN_Y - y) / speed
        if attack == "fan":
            return [Flier(x, y, offset / steps, speed) for offset in (-26, -13, 0, 13, 26)]
        return [Flier(x + offset, y, (target - x - offset) / steps, speed) for offset in (-7, 7)]
