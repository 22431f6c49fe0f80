"""A player for any side: it meets the ball that will come first, and haunts the others once it is out."""

from math import inf
from random import Random

from consoled.engine import Computer, Skill, clamp, fold, seconds

from .court import LEFT, MIDDLE, SIZE, place, seen_from
from .rules import FACE, REACH, SWING, CourtBall
from .state import QuadPhase, QuadState

_SLIP, _CLUMSINESS, _SLOTH = 5.4, 7.6, 0.6  # the last two grow with `skill.error`
_TOO_WIDE = 12  # a ball that is headed this far past a corner is a neighbour's worry


class Keeper(Computer[QuadState]):
    def __init__(self, game: QuadState, seat: int, skill: Skill, random: Random) -> None:
        super().__init__(game, seat, skill, random)
        self._side = game.rally.sides[seat]
        self._target: float = MIDDLE
        self._watched: tuple[CourtBall, int] | None = None
        self._slip = 0.0
        self._effort = min(1.0, 1.15 - _SLOTH * skill.error)
        self._smashes = False
        self._fire_at = inf

    def look(self) -> None:
        if self.game.phase is not QuadPhase.PLAY:
            return
        if self._side.lives:
            self._guard()
        else:
            self._haunt()

    def move(self) -> None:
        push = self._side.bat.push_towards(self._target) * self._effort
        if self.seat < LEFT:
            self.pad.x = push
        else:
            self.pad.y = push
        self.pad.fire.set(0 <= self.game.rally.clock - self._fire_at < 8)

    def _guard(self) -> None:
        rally, bat = self.game.rally, self._side.bat
        soonest, spot, first = inf, float(MIDDLE), None
        for ball in rally.balls:
            along, depth, sideways, inward = seen_from(self.seat, ball.x, ball.y, ball.dx, ball.dy)
            if inward < 0 and depth > FACE - 2:
                ticks = (FACE - depth) / inward
                along += sideways * ticks
                neighbour = rally.sides[_neighbour(self.seat, along > MIDDLE)]
                if ticks + ball.wait < soonest and (
                    not neighbour.lives or -_TOO_WIDE < along < SIZE + _TOO_WIDE
                ):
                    soonest, first = ticks + ball.wait, ball
                    spot = along if neighbour.lives else fold(along, FACE, SIZE - FACE)
        if first is None:
            self._target, self._fire_at = MIDDLE, inf
            return
        if self._watched != (first, first.hits):  # one error for each shot, or the bat would tremble
            self._watched, self._slip = (
                (first, first.hits),
                self.misjudge(_SLIP + _CLUMSINESS * self.skill.error),
            )
            self._smashes = not self.is_novice() and self.random.random() > 0.3 + self.skill.error * 0.8
        self._target = clamp(spot + self._slip, bat.low, bat.high)
        self._fire_at = rally.clock + soonest - SWING / 2 if self._smashes else inf

    def _haunt(self) -> None:
        """It drifts about, and throws when its aim is about to point at a gap."""
        rally, bat = self.game.rally, self._side.bat
        if abs(self._target - bat.position) < 2 or self._watched:
            self._target, self._watched = self.random.uniform(bat.low, bat.high), None
        if rally.clock < self._side.loaded_at + seconds(2) * self.skill.error:
            return
        x, y = place(self.seat, bat.position, FACE)
        for seat in rally.standing:
            along, depth, sideways, inward = seen_from(seat, x, y, *rally.aim_of(self.seat))
            if inward < 0:
                along += sideways * (FACE - depth) / inward + self.misjudge(_SLIP)
                if 0 < along < SIZE and abs(along - rally.sides[seat].bat.position) > REACH:
                    self._fire_at = rally.clock


def _neighbour(seat: int, at_the_far_end: bool) -> int:
    return LEFT + at_the_far_end if seat < LEFT else 1 - at_the_far_end
