"""Four sides and the balls between them. Speeds are in units a tick."""

from enum import Enum, auto
from math import copysign
from random import Random

from consoled.engine import Ball, Bat, Countdown, Hit, Pad, Trail, clamp, seconds
from consoled.engine.maths import atan2, cos, hypot, sin

from .court import BOTTOM, LEFT, MIDDLE, POST, RIGHT, SEATS, SIZE, TOP, Court, heading, place, seen_from

HALF_BAT = 6
REACH = HALF_BAT + 1.5  # from a bat's middle to that of a ball which it just meets
FACE = 6  # the depth of a ball's middle as it meets a bat or a wall
_TOO_LATE, _GOAL = 2.5, 0.5  # depths
BAT_SPEED = 0.55
SERVE_WAIT, SHIELD = seconds(0.9), seconds(1.2)
SWING, RECOVERY = seconds(0.22), seconds(0.5)
RELOAD, WISP_LIFE = seconds(4), seconds(3.5)
MORE_BALLS = tuple(map(seconds, (0, 10, 40, 85, 150)))  # when each joins
RETURN_POINTS, SMASH_POINTS, GOAL_POINTS = 10, 20, 50
_SMASH, _WISP, _SERVE = 1.55, 1.2, 0.8  # of the pace
_DOUBLING, _FASTEST = seconds(170), 0.8  # the pace's; even a smash must not step over a bat
_WIDEST, _FLATTEST, _CURVE = 0.85, 0.4, 0.035  # radians; the last is for each unit flown
_SWEEP, _UPRIGHT = seconds(2.4), seconds(2)


class Event(Enum):
    SERVE = auto()
    RETURN = auto()
    SMASH = auto()
    WALL = auto()
    BUMPER = auto()
    GOAL = auto()
    OUT = auto()
    THROW = auto()
    POP = auto()
    BACK = auto()


class CourtBall(Ball):
    """A wisp is a ghost's ball. It lasts until the tick `fades`, or until a bat meets it."""

    __slots__ = ("fades", "hits", "owner", "smashed", "trail", "wait")

    def __init__(self, x: float, y: float, dx: float, dy: float, owner: int | None = None) -> None:
        super().__init__(x, y, dx, dy)
        self.owner = owner
        self.wait = self.fades = self.hits = 0
        self.smashed = False
        self.trail = Trail(length=3, every=5)


class Side:
    """With no lives it is a wall, and its bat is the ghost that lives there."""

    def __init__(self, seat: int, lives: int) -> None:
        self.seat, self.lives = seat, lives
        self.bat = Bat(POST - 1 + HALF_BAT, SIZE - POST + 1 - HALF_BAT, BAT_SPEED, ramp=6)
        self.swung = self.struck = -seconds(9)
        self.shielded_until = self.loaded_at = self.out_at = 0
        self.has_thrown = False
        self._upright = Countdown()  # while it runs, a slip to the left or right is ignored

    def steer(self, pad: Pad) -> None:
        """An upright bat follows up and down. For a knob, or a stick with only two ways, right is up."""
        if self.seat < LEFT:
            self.bat.slide(pad.x, pad.absolute)
        elif pad.absolute:
            self.bat.slide(-pad.x, True)
        else:
            if abs(pad.y) > 0.5:
                self._upright.ticks = _UPRIGHT
            self.bat.slide(pad.y if self._upright.waiting() or abs(pad.y) >= abs(pad.x) else -pad.x)


class Rally:
    def __init__(self, court: Court, lives: int, pace: float, scores: list[int], random: Random) -> None:
        self.court, self.scores, self._first_pace, self._random = court, scores, pace, random
        self.sides = [Side(seat, lives) for seat in SEATS]
        self.balls: list[CourtBall] = []
        self.events: list[tuple[Event, int | None, float, float]] = []  # of the last step: whose, and where
        self.clock = 0
        self._receivers: list[int] = []

    @property
    def standing(self) -> list[int]:
        return [side.seat for side in self.sides if side.lives]

    @property
    def pace(self) -> float:
        return min(_FASTEST, self._first_pace * (1 + self.clock / _DOUBLING))

    def aim_of(self, seat: int) -> tuple[float, float]:
        """Where a ghost would throw now. Its aim sweeps by itself, so a knob does as well as a stick."""
        swept = (self.clock - self.sides[seat].out_at) % _SWEEP / _SWEEP
        angle = abs(swept - 0.5) * 4 - 1
        return heading(seat, sin(angle), cos(angle))

    def step(self, pads: list[Pad]) -> None:
        self.events.clear()
        if self.clock in MORE_BALLS:
            self._serve()
        self.clock += 1
        for side, pad in zip(self.sides, pads, strict=True):
            side.steer(pad)
            if pad.fire.pressed:
                self._fire(side)
        for ball in self.balls[:]:
            if ball.wait:
                ball.wait -= 1
                if not ball.wait:
                    self._tell(Event.SERVE, None, ball)
            elif 0 < ball.fades <= self.clock:
                self.balls.remove(ball)
            else:
                self._fly(ball)

    def _tell(self, event: Event, seat: int | None, ball: Ball) -> None:
        self.events.append((event, seat, ball.x, ball.y))

    def _serve(self) -> None:
        """To each side in turn, in a shuffled order."""
        standing = self.standing
        waiting = [seat for seat in self._receivers if seat in standing]
        self._receivers = waiting or self._random.sample(standing, len(standing))
        angle, speed = self._random.uniform(-0.45, 0.45), self.pace * _SERVE
        way = heading(self._receivers.pop(), sin(angle) * speed, -cos(angle) * speed)
        ball = CourtBall(MIDDLE, MIDDLE, *way)
        ball.wait = SERVE_WAIT
        self.balls.append(ball)

    def _fire(self, side: Side) -> None:
        if side.lives:
            if self.clock - side.swung >= SWING + RECOVERY:
                side.swung = self.clock
        elif self.clock >= side.loaded_at:
            side.loaded_at, side.has_thrown = self.clock + RELOAD, True
            (dx, dy), speed = self.aim_of(side.seat), self.pace * _WISP
            wisp = CourtBall(*place(side.seat, side.bat.position, FACE), dx * speed, dy * speed, side.seat)
            wisp.fades = self.clock + WISP_LIFE
            self.balls.append(wisp)
            self._tell(Event.THROW, side.seat, wisp)

    def _fly(self, ball: CourtBall) -> None:
        ball.x = x = ball.x + ball.dx
        ball.y = y = ball.y + ball.dy
        ball.trail.follow(self.clock, x, y)
        across, down = abs(x - MIDDLE), abs(y - MIDDLE)
        if across < 19 and down < 19:
            self._cross_the_middle(ball, across * across + down * down)
            return
        if across > 20 and down > 20:
            self._rebound(ball, SIZE * (x > MIDDLE), SIZE * (y > MIDDLE), POST, Event.WALL)
        if down > MIDDLE - FACE:
            self._arrive(ball, self.sides[BOTTOM if y > MIDDLE else TOP])
        elif across > MIDDLE - FACE:
            self._arrive(ball, self.sides[RIGHT if x > MIDDLE else LEFT])

    def _cross_the_middle(self, ball: CourtBall, distance_squared: float) -> None:
        if distance_squared < self.court.whirl * self.court.whirl:
            speed = ball.speed
            ball.aim(atan2(ball.dy, ball.dx) + _CURVE * speed, speed)
        for x, y, radius in self.court.bumpers:
            if -6 < ball.x - x < 6 and -6 < ball.y - y < 6:
                self._rebound(ball, x, y, radius, Event.BUMPER)

    def _rebound(self, ball: CourtBall, x: float, y: float, radius: float, event: Event) -> None:
        x, y = ball.x - x, ball.y - y
        if x * ball.dx + y * ball.dy < 0 and (distance := hypot(x, y)) < radius + 1:
            ball.reflect(Hit(0, x / distance, y / distance))
            self._tell(event, None, ball)

    def _arrive(self, ball: CourtBall, side: Side) -> None:
        along, depth, sideways, inward = seen_from(side.seat, ball.x, ball.y, ball.dx, ball.dy)
        if inward >= 0:
            return
        off = (along - side.bat.position) / REACH
        if side.lives and depth > _TOO_LATE and abs(off) <= 1:
            self._strike(ball, side, off)
        elif not side.lives or self.clock < side.shielded_until:
            # Never square on, or a ball could pass between two walls for ever.
            angle = atan2(sideways, -inward) + self._random.uniform(-0.05, 0.05)
            self._send(ball, side, copysign(clamp(abs(angle), _FLATTEST, 1.2), angle), ball.speed)
            self._tell(Event.WALL, None, ball)
        elif depth < _GOAL:
            self._concede(ball, side)

    def _send(self, ball: CourtBall, side: Side, angle: float, speed: float) -> None:
        ball.dx, ball.dy = heading(side.seat, sin(angle) * speed, cos(angle) * speed)

    def _strike(self, ball: CourtBall, side: Side, off: float) -> None:
        side.struck = self.clock
        if ball.fades:
            self.balls.remove(ball)
            self.scores[side.seat] += RETURN_POINTS
            self._tell(Event.POP, side.seat, ball)
            return
        ball.smashed = self.clock - side.swung < SWING
        ball.owner, ball.hits = side.seat, ball.hits + 1
        angle = off * _WIDEST + self._random.uniform(-0.08, 0.08)
        self._send(ball, side, angle, self.pace * (_SMASH if ball.smashed else 1))
        self.scores[side.seat] += SMASH_POINTS if ball.smashed else RETURN_POINTS
        self._tell(Event.SMASH if ball.smashed else Event.RETURN, side.seat, ball)

    def _concede(self, ball: CourtBall, side: Side) -> None:
        self.balls.remove(ball)
        if len(self.standing) == 1:  # the match was won earlier in this very tick
            return
        side.lives -= 1
        side.shielded_until = self.clock + SHIELD
        self._tell(Event.GOAL, side.seat, ball)
        if not side.lives:
            side.out_at, side.loaded_at = self.clock, self.clock + RELOAD // 2
            self._tell(Event.OUT, side.seat, ball)
        if ball.owner is not None and ball.owner != side.seat:
            self.scores[ball.owner] += GOAL_POINTS
            if ball.fades:
                self._revive(self.sides[ball.owner])
        if not ball.fades:
            self._serve()

    def _revive(self, ghost: Side) -> None:
        """It gets the life that it took, so a wisp never adds to the lives in play."""
        ghost.lives, ghost.shielded_until = 1, self.clock + 2 * SHIELD
        self.events.append((Event.BACK, ghost.seat, *place(ghost.seat, ghost.bat.position, FACE)))
