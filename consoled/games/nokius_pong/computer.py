"""A rival who goes for whatever will arrive first, and guesses worse as the ball gains pace."""

from consoled.engine import Ball, Computer, fold

from .rules import BOTTOM, CONTACT, FORWARD, FULL_CHARGE, HIGHEST, LOWEST, PADDLE_X, REACH, TOP
from .state import NokiusPongState

_HOME = (TOP + BOTTOM) / 2


class Rival(Computer[NokiusPongState]):
    target = _HOME
    threat: Ball | None = None
    error = 0.0  # one misjudgement for each approach
    firing = False

    def look(self) -> None:
        table, seat = self.game.table, self.seat
        coming = [thing for thing in (table.ball, *table.shots.values()) if thing.dx != FORWARD[seat]]
        threat = min(coming, key=self._distance, default=None)
        if threat is None:
            self.target = _HOME
        else:
            if threat is not self.threat:
                self.error = self.misjudge(2.3 + (40 - table.step_ms) / 20) + self.random.gauss(0, 2.25)
            self.target = fold(threat.y + threat.dy * self._distance(threat), HIGHEST, LOWEST) + self.error
        self.threat = threat
        gap = abs(table.paddles[0].position - table.paddles[1].position)
        clear_shot = table.charges[seat] == FULL_CHARGE and threat is None and gap > REACH
        # A shot that flies beside the ball cannot be stopped, so it leaves the opponent time for both.
        self.firing = clear_shot and self._distance(table.ball) > 12 + 30 * self.skill.error

    def move(self) -> None:
        self.pad.y = self.game.table.paddles[self.seat].push_towards(self.target)
        self.pad.fire.set(self.firing)

    def _distance(self, thing: Ball) -> float:
        return max(0, (thing.x - PADDLE_X[self.seat]) * FORWARD[self.seat] - CONTACT)
