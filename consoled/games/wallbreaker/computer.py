"""A player who follows the most urgent ball, aims for bricks, and fetches a power-up when there is time."""

from math import inf

from consoled.engine import Ball, Computer, clamp, fold
from consoled.engine.maths import atan2

from .rules import BAT_DEFLECTION, BAT_SPEED, CENTRE, CONTACT, TOO_LATE, closing, depth
from .stage import Side
from .state import StagePhase, WallbreakerState
from .tiles import RADIUS, SIDE, tile_centre

FORESIGHT = 80  # ticks; further ahead than that, a brick will have changed things


class WallPlayer(Computer[WallbreakerState]):
    targets = (CENTRE, CENTRE)
    error = 0.0
    choice = 0.0  # which of the bricks it is after, from 0 to 1
    returns = -1

    def look(self) -> None:
        if self.returns != self.game.returns:
            self.returns = self.game.returns
            self.error, self.choice = self.misjudge(1.3), self.random.random()
        bats = self.game.field.stage.bats
        self.targets = (
            self._target([side for side in bats if side.normal_y]),
            self._target([side for side in bats if side.normal_x]),
        )

    def move(self) -> None:
        field = self.game.field
        self.pad.x = field.across.push_towards(self.targets[0])
        self.pad.y = field.down.push_towards(self.targets[1])

    def _target(self, sides: list[Side]) -> float:
        """Where one pair of bats should be."""
        field = self.game.field
        threats = [(ball, side) for side in sides for ball in field.balls if depth(ball, side) > TOO_LATE]
        if not threats or self.game.phase is not StagePhase.PLAY:
            return CENTRE
        ball, side = min(threats, key=lambda threat: _soonest(*threat))
        wait = _soonest(ball, side)
        if closing(ball, side) > 0:
            arrival = _place_after(ball, side, min(wait, FORESIGHT))
            target = arrival - self._aim(arrival, side) + self.error
        else:
            target = _place_after(ball, side, 20)
        for capsule in field.capsules:
            if capsule.side in sides:
                ticks, place = _soonest(capsule, capsule.side), _place_after(capsule, capsule.side, 0)
                if ticks < FORESIGHT and ticks + abs(place - target) / BAT_SPEED + 30 < wait:
                    return place
        return target

    def _aim(self, arrival: float, side: Side) -> float:
        """How far from the bat's middle to take the ball."""
        field = self.game.field
        if not (bricks := field.tiles.bricks):
            return 0
        brick = Ball(*tile_centre(bricks[int(self.choice * len(bricks))]))
        lean = atan2((brick.y if side.normal_x else brick.x) - arrival, depth(brick, side) - CONTACT)
        return clamp(lean / BAT_DEFLECTION, -0.6, 0.6) * (field.bat_length / 2 + RADIUS)


def _soonest(ball: Ball, side: Side) -> float:
    """The ticks until `ball` can reach that side. One that is leaving might meet a brick and turn."""
    speed, distance = closing(ball, side), max(0, depth(ball, side) - CONTACT)
    return inf if not speed else distance / speed if speed > 0 else (distance + 6) / -speed


def _place_after(ball: Ball, side: Side, ticks: float) -> float:
    """Where along that side, if no brick is in the way."""
    along = ball.y + ball.dy * ticks if side.normal_x else ball.x + ball.dx * ticks
    return fold(along, 1 + RADIUS, SIDE - 1 - RADIUS)
