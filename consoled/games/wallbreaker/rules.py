"""One stage in play, on a field of 32 by 32 units."""

from enum import Enum, auto
from math import copysign, radians
from random import Random
from typing import NamedTuple

from consoled.engine import Ball, Bat, Countdown, Hit, Pad, clamp, seconds
from consoled.engine.maths import atan2

from .powers import Capsule, Power, random_power
from .stage import BOTTOM, EMPTY, LEFT, MOST_BALLS, RIGHT, TOP, WALL, Side, Stage
from .tiles import RADIUS, SIDE, Tiles, tile_centre

CENTRE = SIDE / 2
BAT_LENGTH, WIDE_BAT_LENGTH = 4, 7
BAT_SPEED = 0.34
RACK = 2.9  # the widest row of balls that stays on a bat, and so out of the walls
FACE = 2  # from an edge to the front of its bat
CONTACT = FACE + RADIUS  # from an edge to the centre of a ball on its bat
TOO_LATE = FACE - 1  # a ball any nearer the edge is behind the bat
BAT_DEFLECTION = radians(45)
RANDOM_TURN = radians(3)
LEAST_SLANT, LEAST_SLANT_BETWEEN_WALLS = radians(7), radians(24)
MANY_BATS_PACE = 0.75  # the bricks are nearer, and there is more to watch
SLOW_PACE = 0.65
POWER_TICKS = seconds(14)
CAPSULE_CHANCE, MOST_CAPSULES = 0.16, 2
PATIENCE, LURE = seconds(5), radians(22)


class Rules(NamedTuple):
    """A pace is what the ball's speed is multiplied by."""

    first_pace: float
    stage_gain: float
    return_gain: float
    top_pace: float
    last_bricks: int  # with so few left, each return throws a bolt at one


CLASSIC_RULES, ARCADE_RULES = Rules(1, 0, 0.015, 1.35, 0), Rules(1.15, 0.1, 0.035, 2.8, 6)


class FieldEvent(Enum):
    WALL = auto()
    CRACK = auto()
    BREAK = auto()
    BAT = auto()
    BALL_LOST = auto()
    BOLT = auto()


def depth(ball: Ball, side: Side) -> float:
    """How far `ball` is from that edge."""
    return CENTRE + (ball.x - CENTRE) * side.normal_x + (ball.y - CENTRE) * side.normal_y


def closing(ball: Ball, side: Side) -> float:
    """How fast `ball` nears that edge."""
    return -ball.dx * side.normal_x - ball.dy * side.normal_y


class Field:
    def __init__(self, stage: Stage, random: Random, ball_speed: float, rules: Rules, cleared: int) -> None:
        self.stage = stage
        self._rules = rules
        self._first_pace = min(rules.top_pace, rules.first_pace + rules.stage_gain * cleared)
        self.tiles = Tiles(stage)
        self._random = random
        sideways, upright = bool({LEFT, RIGHT} & {*stage.bats}), bool({TOP, BOTTOM} & {*stage.bats})
        self._ball_speed = ball_speed * (MANY_BATS_PACE if len(stage.bats) > 1 else 1)
        self._slants = (
            LEAST_SLANT if sideways else LEAST_SLANT_BETWEEN_WALLS,
            radians(90) - (LEAST_SLANT if upright else LEAST_SLANT_BETWEEN_WALLS),
        )
        self.across = Bat(0, SIDE, BAT_SPEED, ramp=10)  # the top and bottom bats
        self.down = Bat(0, SIDE, BAT_SPEED, ramp=10)  # the side bats
        # This tick's, with the tile that was hit.
        self.events: list[tuple[FieldEvent, float, float, str]] = []
        self.caught: list[Capsule] = []  # this tick's
        self.rack()

    def rack(self) -> None:
        """Ends the power-ups, and puts the stage's balls on its bats."""
        self.balls = [Ball(CENTRE, CENTRE) for _ in range(self.stage.balls)]
        self.capsules: list[Capsule] = []
        self.wide, self.slow = Countdown(), Countdown()
        self._pace = self._first_pace
        self._idle = 0
        self._set_bat_length(BAT_LENGTH)
        self.carry_balls()

    def carry_balls(self) -> None:
        for ball, side, offset in self._racked():
            along, out = self.bat(side).position + offset, CENTRE - CONTACT
            ball.x = CENTRE - side.normal_x * out if side.normal_x else along
            ball.y = CENTRE - side.normal_y * out if side.normal_y else along

    def serve(self) -> None:
        for ball, side, offset in self._racked():
            lean = offset / 3 + self._random.uniform(-0.1, 0.1) if offset else self._random.uniform(-0.6, 0.6)
            self._send(ball, side, lean)

    def bat(self, side: Side) -> Bat:
        return self.down if side.normal_x else self.across

    @property
    def speed(self) -> float:
        return self._ball_speed * self._pace * (SLOW_PACE if self.slow.ticks else 1)

    @property
    def charged(self) -> bool:
        return 0 < len(self.tiles.bricks) <= self._rules.last_bricks

    def slide_bats(self, pad: Pad) -> None:
        self.across.slide(pad.x, pad.absolute)
        # A knob has one axis, so it moves all four bats.
        self.down.slide(pad.x if pad.absolute else pad.y, pad.absolute)

    def step(self) -> None:
        self.events.clear()
        self.caught.clear()
        self._idle += 1
        if self.wide.waiting() and not self.wide.ticks:
            self._set_bat_length(BAT_LENGTH)
        self.slow.waiting()
        first_hit, bounce = self.tiles.first_hit, self._bounce
        for ball in self.balls[:]:
            ball.fly(first_hit, bounce)
            if not (CONTACT < ball.x < SIDE - CONTACT and CONTACT < ball.y < SIDE - CONTACT):
                self._reach_edge(ball)
        for capsule in self.capsules[:]:
            self._drift(capsule)

    def _racked(self) -> list[tuple[Ball, Side, float]]:
        """The balls are dealt to the bats in turn, and lie side by side on each."""
        racked, bats = [], self.stage.bats
        for first, side in enumerate(bats):
            balls = self.balls[first :: len(bats)]
            gap = RACK / max(1, len(balls) - 1)
            racked += [(ball, side, (n - (len(balls) - 1) / 2) * gap) for n, ball in enumerate(balls)]
        return racked

    def _set_bat_length(self, length: int) -> None:
        self.bat_length = length
        for bat in (self.across, self.down):
            bat.low, bat.high = 1 + length / 2, SIDE - 1 - length / 2
            bat.position = clamp(bat.position, bat.low, bat.high)

    def _offset(self, ball: Ball, side: Side) -> float:
        return (ball.y if side.normal_x else ball.x) - self.bat(side).position

    def _reach_edge(self, ball: Ball) -> None:
        if not (0 < ball.x < SIDE and 0 < ball.y < SIDE):
            self.balls.remove(ball)
            self.events.append((FieldEvent.BALL_LOST, ball.x, ball.y, EMPTY))
            return
        for side in self.stage.bats:
            if TOO_LATE < depth(ball, side) <= CONTACT and closing(ball, side) > 0:
                share = self._offset(ball, side) / (self.bat_length / 2 + RADIUS)
                if abs(share) <= 1:
                    self._pace = min(self._rules.top_pace, self._pace + self._rules.return_gain)
                    self._send(ball, side, share * BAT_DEFLECTION)
                    self.events.append((FieldEvent.BAT, ball.x, ball.y, side.name))
                    if self.charged:
                        self._throw_bolt(ball)

    def _throw_bolt(self, ball: Ball) -> None:
        """At the furthest brick, which leaves the easier ones for the ball."""

        def distance(place: int) -> float:
            x, y = tile_centre(place)
            return abs(x - ball.x) + abs(y - ball.y)

        place = max(self.tiles.bricks, key=distance)
        self.events.append((FieldEvent.BOLT, *tile_centre(place), self.tiles.letters[place]))
        while self.tiles.strike(place) != EMPTY:
            pass

    def _send(self, ball: Ball, side: Side, lean: float) -> None:
        """Off a bat, `lean` radians from straight out, towards the right or the bottom."""
        ball.aim(atan2(side.normal_y, side.normal_x) + lean * (side.normal_x - side.normal_y), 1)
        self._turn(ball, 0)

    def _turn(self, ball: Ball, turn: float) -> None:
        """Steepens the ball by `turn`, but never flat, and never back into what it has just left."""
        dx, dy = ball.dx, ball.dy
        ball.aim(clamp(atan2(abs(dy), abs(dx)) + turn, *self._slants), self.speed)
        ball.dx, ball.dy = copysign(ball.dx, dx), copysign(ball.dy, dy)

    def _bounce(self, ball: Ball, hit: Hit, place: int) -> None:
        ball.reflect(hit)
        struck, left = self.tiles.letters[place], self.tiles.strike(place)
        turn = self._random.uniform(-RANDOM_TURN, RANDOM_TURN)
        if left == WALL:
            self._turn(ball, turn + (self._lure(ball) if self._idle > PATIENCE else 0))
            self.events.append((FieldEvent.WALL, ball.x, ball.y, WALL))
            return
        self._turn(ball, turn)
        self._idle = 0
        x, y = tile_centre(place)
        self.events.append((FieldEvent.BREAK if left == EMPTY else FieldEvent.CRACK, x, y, struck))
        if left == EMPTY and len(self.capsules) < MOST_CAPSULES and self._random.random() < CAPSULE_CHANCE:
            side = max(self.stage.bats, key=lambda side: depth(ball, side))
            self.capsules.append(Capsule(x, y, side, random_power(self._random)))

    def _lure(self, ball: Ball) -> float:
        """A turn towards a brick that lies nearly ahead, so that the last few are not a long hunt."""
        slant, turns = atan2(abs(ball.dy), abs(ball.dx)), []
        for x, y in map(tile_centre, self.tiles.bricks):
            if (x - ball.x) * ball.dx > 0 and (y - ball.y) * ball.dy > 0:
                turns.append(atan2(abs(y - ball.y), abs(x - ball.x)) - slant)
        turn = min(turns, key=abs, default=0)
        return turn if abs(turn) < LURE else 0

    def _drift(self, capsule: Capsule) -> None:
        capsule.x += capsule.dx
        capsule.y += capsule.dy
        away = depth(capsule, capsule.side)
        if away < FACE + 1.5 and abs(self._offset(capsule, capsule.side)) < self.bat_length / 2 + 1.5:
            self.capsules.remove(capsule)
            self.caught.append(capsule)
            self._empower(capsule.power)
        elif away < 0:
            self.capsules.remove(capsule)

    def _empower(self, power: Power) -> None:
        if power is Power.WIDE_BATS:
            self.wide.ticks = POWER_TICKS
            self._set_bat_length(WIDE_BAT_LENGTH)
        elif power is Power.SLOW_BALLS:
            self.slow.ticks = POWER_TICKS
            for ball in self.balls:
                self._turn(ball, 0)
        elif power is Power.MORE_BALLS and self.balls:
            parent = min(self.balls, key=lambda ball: abs(ball.x - CENTRE) + abs(ball.y - CENTRE))
            for flip in (-1, 1)[: MOST_BALLS - len(self.balls)]:
                self.balls.append(Ball(parent.x, parent.y, parent.dx * flip, -parent.dy * flip))
                self._turn(self.balls[-1], flip * radians(12))
