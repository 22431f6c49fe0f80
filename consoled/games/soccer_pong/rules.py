"""The pitch and what happens on it, in units of 1/64 of its length. Seat 0 guards the bottom goal."""

from enum import Enum, auto
from math import copysign, inf, pi, radians
from random import Random
from typing import NamedTuple

from consoled.engine import Ball, Bat, Box, Hit, Pad, clamp, seconds, sweep_box
from consoled.engine.maths import atan2, cos, sin

SIDE = 64
CENTRE = SIDE / 2
WALL = 2
RADIUS = 1.5
GOAL_HALF_WIDTH = 14
BLOCK_Y = (56.0, 8.0)
BLOCK_HALF_DEPTH = 1.0
MOST_RATTLES, ROOM = 4, 1.5  # a block that pinches the ball against a wall gives way, or it would jam
NEAR_END = 0.5  # of the way from a block's middle to its tip
DRAG = radians(8)
WOBBLE = radians(2)  # or two still blocks could keep one rally going for ever
UNEVENNESS = radians(9)
LOW, HIGH = WALL + RADIUS, SIDE - WALL - RADIUS  # where the ball's centre can be
_OPEN_PLAY = (BLOCK_Y[1] + BLOCK_HALF_DEPTH + RADIUS, BLOCK_Y[0] - BLOCK_HALF_DEPTH - RADIUS)
_FAR = 1000
_WALLS = tuple(
    box.grown(RADIUS)
    for box in (
        Box(-_FAR, -_FAR, WALL, _FAR),
        Box(SIDE - WALL, -_FAR, _FAR, _FAR),
        Box(-_FAR, -_FAR, CENTRE - GOAL_HALF_WIDTH, WALL),
        Box(CENTRE + GOAL_HALF_WIDTH, -_FAR, _FAR, WALL),
        Box(-_FAR, SIDE - WALL, CENTRE - GOAL_HALF_WIDTH, _FAR),
        Box(CENTRE + GOAL_HALF_WIDTH, SIDE - WALL, _FAR, _FAR),
    )
)


class PitchEvent(Enum):
    KICK_OFF = auto()
    WALL = auto()
    KICK = auto()
    GOAL = auto()


class Pace(NamedTuple):
    """The first three are what the ball's speed is multiplied by."""

    kick: float
    board: float  # at either end, so that a ball that nobody reaches does not dawdle
    top: float  # of the kick-off speed
    longest_rest: float  # the ticks that a kick-off waits for both players


CLASSIC_PACE, ARCADE_PACE = Pace(1.06, 1, 2.6, inf), Pace(1.07, 1.03, 3, seconds(8))


class Pitch:
    def __init__(
        self, random: Random, block_length: float, block_speed: float, ball_speed: float, pace: Pace
    ) -> None:
        self._random = random
        self._pace = pace
        self.half_block = block_length / 2
        self.ball_speed = ball_speed
        reach = WALL + self.half_block
        self.blocks = [Bat(reach, SIDE - reach, block_speed, ramp=8) for _ in BLOCK_Y]
        self.events: list[tuple[PitchEvent, int]] = []  # this tick's, each with the seat that it is about
        self.returns = [0, 0]  # off a block's face; its ends and its back earn nothing
        self._rattles = [0, 0]
        self.centre_ball()

    def centre_ball(self) -> None:
        self.ball = Ball(CENTRE, CENTRE)
        self.resting = True
        self._rested = 0
        self.kicked = False  # whether a block turned the ball last, and not the boards
        self.ready = [False, False]
        self._knobs_stood_at: dict[int, float] = {}

    def step(self, pads: list[Pad]) -> None:
        self.events.clear()
        self.slide_blocks(pads)
        if self.resting:
            self._await_players(pads)
            return
        ball = self.ball
        ball.fly(self._first_hit, self._bounce)
        if not 0 < ball.y < SIDE:
            ball.y = clamp(ball.y, 0, SIDE)
            self.events.append((PitchEvent.GOAL, 0 if ball.y == 0 else 1))

    def slide_blocks(self, pads: list[Pad]) -> None:
        ball = self.ball
        for seat in (0, 1):
            block, pad = self.blocks[seat], pads[seat]
            block.slide(pad.x, pad.absolute)
            if -BLOCK_HALF_DEPTH - RADIUS < ball.y - BLOCK_Y[seat] < BLOCK_HALF_DEPTH + RADIUS:
                # A ball beside the block stops it, or the block could crush it into the wall.
                before, gap = block.position - block.velocity, self.half_block + RADIUS
                room = ROOM if self._rattles[seat] > MOST_RATTLES else 0
                if ball.x < before:
                    block.position = max(block.position, min(before, ball.x + gap), LOW + room + gap)
                else:
                    block.position = min(block.position, max(before, ball.x - gap), HIGH - room - gap)
            else:
                self._rattles[seat] = 0

    def block_box(self, seat: int) -> Box:
        x, y = self.blocks[seat].position, BLOCK_Y[seat]
        return Box(x - self.half_block, y - BLOCK_HALF_DEPTH, x + self.half_block, y + BLOCK_HALF_DEPTH)

    def _await_players(self, pads: list[Pad]) -> None:
        for seat, pad in enumerate(pads[:2]):
            rest = self._knobs_stood_at.setdefault(seat, pad.x) if pad.absolute else 0.0
            if abs(pad.x - rest) > 0.05:
                self.ready[seat] = True
        self._rested += 1
        if all(self.ready) or self._rested >= self._pace.longest_rest:
            self.resting = False
            self.ball.aim(pi / 4 + self._random.randrange(4) * pi / 2, self.ball_speed)
            self.events.append((PitchEvent.KICK_OFF, 0))

    def _first_hit(self, ball: Ball, dx: float, dy: float) -> tuple[Hit, int | None] | None:
        x, y = ball.x, ball.y
        near, far = _OPEN_PLAY
        if LOW < x + dx < HIGH and near < y + dy < far and near < y < far:
            return None
        top, bottom = (y, y + dy) if dy > 0 else (y + dy, y)
        things: list[tuple[Box, int | None]] = []
        if not (LOW < x + dx < HIGH and top > LOW and bottom < HIGH):
            things += [(wall, None) for wall in _WALLS]
        if bottom >= far:
            things.append((self.block_box(0).grown(RADIUS), 0))
        if top <= near:
            things.append((self.block_box(1).grown(RADIUS), 1))
        hits = [(hit, seat) for box, seat in things if (hit := sweep_box(x, y, dx, dy, box))]
        return min(hits, key=lambda found: found[0].share) if hits else None

    def _bounce(self, ball: Ball, hit: Hit, seat: int | None) -> None:
        if seat is None:
            ball.reflect(hit)
            if hit.normal_y:
                self.kicked = False
                # The end boards are uneven, or a true diagonal would run from corner to corner for ever.
                _turn(
                    ball,
                    self._random.uniform(-UNEVENNESS, UNEVENNESS),
                    self._quickened(ball, self._pace.board),
                )
            self.events.append((PitchEvent.WALL, 0))
            return
        if hit.normal_y * (CENTRE - BLOCK_Y[seat]) > 0:
            self._kick(ball, hit, self.blocks[seat])
            self.kicked = True
            self.returns[seat] += 1
        else:
            ball.reflect(hit)
            self._rattles[seat] += 1
        self.events.append((PitchEvent.KICK, seat))

    def _kick(self, ball: Ball, hit: Hit, block: Bat) -> None:
        along = (ball.x - block.position) / self.half_block * copysign(1, ball.dx)
        if along < -NEAR_END:
            ball.dx = -ball.dx
        ball.dy = copysign(ball.dy, hit.normal_y)
        # A moving block drags the ball a little, so that a player can place a shot.
        drag = clamp(block.velocity / block.speed, -1, 1) * copysign(DRAG, ball.dx)
        wobble = self._random.uniform(-WOBBLE, WOBBLE)
        _turn(ball, drag + wobble, self._quickened(ball, self._pace.kick))

    def _quickened(self, ball: Ball, gain: float) -> float:
        return ball.speed if gain == 1 else min(ball.speed * gain, self.ball_speed * self._pace.top)


def _turn(ball: Ball, flatter: float, speed: float) -> None:
    """Changes the ball's slant, but never so far that it flies flat, straight or into another quarter."""
    slant = clamp(atan2(abs(ball.dx), abs(ball.dy)) + flatter, radians(22), radians(52))
    ball.dx, ball.dy = copysign(sin(slant) * speed, ball.dx), copysign(cos(slant) * speed, ball.dy)
