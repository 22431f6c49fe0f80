"""The bat's angle, from a stick, a knob or the cabinet's tilt. 0 is to the right, and pi/2 is down."""

from math import pi, remainder, tau

from consoled.engine import Countdown, Pad, clamp, seconds
from consoled.engine.maths import atan2, hypot

STICK_TURN, STICK_RAMP = 0.04, 10  # radians a tick, and the ticks to reach it: a tap is a nudge
ARCADE_TURN = 0.065
# A stick of switches points only eight ways. So the bat leaves that way for a ball within STRETCH of it, just far
# enough to have it within GRIP of its middle. Inside GRIP, the aim is the player's.
STRETCH, GRIP = 0.6, 0.1
KNOB_TURN = 0.12
KNOB_SWEEP = 1.2 * pi  # either side of the bottom; the ends overlap, so the top is reached both ways
PUSHED = 0.1
LEVEL = 0.04  # g; a sensor at rest is never exactly 0
KNOB_MOVED = 0.03


def turn_between(start: float, end: float) -> float:
    """The short way round."""
    return remainder(end - start, tau)


class Steering:
    def __init__(self, stick_turn: float) -> None:
        self._stick_turn = stick_turn
        self.angle = pi / 2
        self._held = 0
        self._knob: float | None = None
        self._knob_leads = Countdown()

    def steer(self, pad: Pad, ball: float | None = None) -> None:
        """`ball` is the angle of a ball that a stick may stretch for."""
        pushed = not pad.absolute and hypot(pad.x, pad.y) > PUSHED
        self._held = min(self._held + 1, STICK_RAMP) if pushed else 0
        if pushed:
            way = atan2(pad.y, pad.x)
            if ball is not None and abs(gap := turn_between(way, ball)) < STRETCH:
                way += gap - clamp(gap, -GRIP, GRIP)
            self._lean(way, hypot(pad.x, pad.y), self._stick_turn * self._held / STICK_RAMP)
        elif pad.absolute and (self._knob_in_use(pad.x) or pad.tilt is None):
            self._turn(turn_between(self.angle, pi / 2 - pad.x * KNOB_SWEEP), KNOB_TURN)
        elif pad.tilt and hypot(*pad.tilt) > LEVEL:
            self._lean(atan2(pad.tilt[1], pad.tilt[0]), hypot(*pad.tilt), pi)

    def _knob_in_use(self, position: float) -> bool:
        """A knob has no rest, so it wins over tilt only for a moment after it is turned."""
        if self._knob is None:
            self._knob = position
        elif abs(position - self._knob) > KNOB_MOVED:
            self._knob, self._knob_leads.ticks = position, seconds(1)
        return self._knob_leads.waiting()

    def _lean(self, way: float, push: float, most: float) -> None:
        self._turn(turn_between(self.angle, way) * min(1, push), most)

    def _turn(self, turn: float, most: float) -> None:
        self.angle = remainder(self.angle + clamp(turn, -most, most), tau)
