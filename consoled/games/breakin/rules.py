"""The round field, in units of 1/128 of its radius, with (0, 0) in the middle."""

from enum import Enum, auto
from math import pi, radians
from random import Random

from consoled.engine import Ball, Hit, Pad, clamp
from consoled.engine.maths import atan2, cos, hypot, sin, total

from .honeycomb import AT_ONCE, BALL_RADIUS, REACH, Cell, Honeycomb
from .steering import ARCADE_TURN, STICK_TURN, Steering, turn_between

RIM = 128
BAT_RADIUS, BAT_REACH = 110, 0.2
CHORD = BAT_RADIUS * cos(BAT_REACH)  # from the middle of the field to the middle of the bat
HALF_BAT = BAT_RADIUS * sin(BAT_REACH)
CONTACT = CHORD - BALL_RADIUS
TOO_LATE = CHORD + BALL_RADIUS
# Off a perfect mirror, a glancing ball would circle the honeycomb for ever.
WIDEST_RETURN = radians(30)
LURE = radians(5)  # the most that a return bends towards a cell, for each before it that met none
# A ball could climb this many units against gravity, so it always gets across and never falls into orbit.
CLIMB = 240
PACE_GAIN, TOP_PACE = 0.04, 2.2  # in arcade rules, for each return since the serve
LAST_CELLS = 12  # with so few, an arcade return bends towards one at once
NEARING = 60  # from the middle; further out, it is plain where a ball will leave


class Gravity(Enum):
    NONE = auto()
    INWARD = auto()
    OUTWARD = auto()
    DOWNWARD = auto()


class HiveEvent(Enum):
    BAT = auto()
    CELL = auto()
    LOST = auto()


class Hive:
    def __init__(self, random: Random, speed: float, gravity: Gravity, classic: bool) -> None:
        self._random = random
        self.speed = self._serve_speed = speed
        self.classic = classic
        self.gravity = gravity
        self.honeycomb = Honeycomb()
        self.bat = Steering(STICK_TURN if classic else ARCADE_TURN)
        self.ball = Ball(0, 0)
        self._misses = 0
        self.events: list[tuple[HiveEvent, list[Cell]]] = []  # this tick's, with the cells that went
        self.carry_ball()

    def carry_ball(self) -> None:
        self.ball.x, self.ball.y = cos(self.bat.angle) * (CONTACT - 3), sin(self.bat.angle) * (CONTACT - 3)

    def steer(self, pad: Pad, in_play: bool) -> None:
        ball = self.ball
        nearing = (
            in_play
            and not self.classic
            and hypot(ball.x, ball.y) > NEARING
            and ball.x * ball.dx + ball.y * ball.dy > 0
        )
        self.bat.steer(pad, atan2(ball.y, ball.x) if nearing else None)

    @property
    def pace(self) -> float:
        return self.speed / self._serve_speed

    def serve(self) -> None:
        self.speed = self._serve_speed
        self.ball.aim(self.bat.angle + pi + self._random.uniform(-0.35, 0.35), self.speed)

    def step(self) -> None:
        self.events.clear()
        ball = self.ball
        if self.gravity is not Gravity.NONE:
            self.pull(ball)
        ball.fly(self.honeycomb.first_hit, self._bounce)
        distance = hypot(ball.x, ball.y)
        if distance > RIM - BALL_RADIUS:
            self.events.append((HiveEvent.LOST, []))
        elif distance > CONTACT and ball.x * ball.dx + ball.y * ball.dy > 0:
            self._meet_bat(ball)

    def pull(self, ball: Ball, ticks: int = 1) -> None:
        """What gravity does to `ball`'s velocity."""
        strength = self.speed * self.speed / (2 * CLIMB) * ticks
        if self.gravity is Gravity.DOWNWARD:
            ball.dy += strength
        elif self.gravity is not Gravity.NONE:
            strength /= max(1, hypot(ball.x, ball.y)) * (1 if self.gravity is Gravity.OUTWARD else -1)
            ball.dx += ball.x * strength
            ball.dy += ball.y * strength

    def _bounce(self, ball: Ball, _hit: Hit, _cell: Cell) -> None:
        cells = self.honeycomb.knock_out(ball.x, ball.y, REACH + AT_ONCE)
        x, y = (total(axis) / len(cells) for axis in zip(*cells, strict=True))
        away = atan2(ball.y - y, ball.x - x)
        ball.reflect(Hit(0, cos(away), sin(away)))
        self._misses = 0
        self.events.append((HiveEvent.CELL, cells))

    def _meet_bat(self, ball: Ball) -> None:
        """The ball leaves inwards, so one contact is one bounce."""
        out_x, out_y = cos(self.bat.angle), sin(self.bat.angle)
        out, along = ball.x * out_x + ball.y * out_y, ball.y * out_x - ball.x * out_y
        if CONTACT <= out < TOO_LATE and abs(along) <= HALF_BAT + BALL_RADIUS:
            ball.reflect(Hit(0, -out_x, -out_y))
            inward = atan2(-ball.y, -ball.x)
            turn = turn_between(inward, atan2(ball.dy, ball.dx))
            heading = inward + clamp(turn, -WIDEST_RETURN, WIDEST_RETURN)
            if not self.classic:
                self.speed = self._serve_speed * min(TOP_PACE, self.pace + PACE_GAIN)
            ball.aim(heading + self._lure(ball, heading), self.speed)
            self._misses += 1
            self.events.append((HiveEvent.BAT, []))

    def _lure(self, ball: Ball, heading: float) -> float:
        """Without it, a bat held square on keeps the ball on one path for ever, and the last cells stand."""
        turns = sorted(turn_between(heading, atan2(y - ball.y, x - ball.x)) for x, y in self.honeycomb.cells)
        wanted = min(turns, key=abs, default=0) + self._random.uniform(-LURE, LURE)
        most = LURE * self._misses
        if not self.classic and len(turns) <= LAST_CELLS:
            most += 3 * LURE
        return clamp(wanted, -most, most)
