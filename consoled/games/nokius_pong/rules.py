"""The table, in the original's 84x48 pixels. Places are centres. Seat 0 is on the left.

The original moves everything by whole steps. Here each tick moves it by its share of a step, which gives
the same speeds, and a paddle that answers at once.
"""

from enum import Enum, auto
from math import copysign
from random import Random

from consoled.engine import TICK_RATE, Ball, Bat, Pad, fold

WIDTH, TOP, BOTTOM = 84, 9, 48
PADDLE_X = (4, 81)
HALF_PADDLE = 4
RADIUS = 1
REACH = HALF_PADDLE + RADIUS
HIGHEST, LOWEST = TOP + RADIUS, BOTTOM - RADIUS  # for the ball
FORWARD = (1, -1)  # away from each seat's paddle
CONTACT = 2  # from a paddle's centre to that of a ball that touches its face
MIDDLE = 2  # either side of a paddle's centre; beyond that is an end
SLOPE, END_SLOPE = 0.5, 0.75
FASTEST_MS = 9
FULL_CHARGE = 30
STALE_HITS = 12  # in a row by paddles that stand still; later ones get a random slope, or the ball could loop


class TableEvent(Enum):
    WALL = auto()
    HIT = auto()
    END_HIT = auto()
    CHARGED = auto()
    FIRE = auto()
    BLOCK = auto()
    CATCH = auto()
    POINT = auto()


class PongTable:
    """The velocities of the ball and the shots are in pixels a step."""

    def __init__(self, random: Random, step_ms: int) -> None:
        self._random = random
        self.step_ms = step_ms
        self.paddles = [Bat(TOP + HALF_PADDLE, BOTTOM - HALF_PADDLE, self.pace) for _ in PADDLE_X]
        self.charges = [0, 0]
        self.shots: dict[int, Ball] = {}  # by the seat that fired
        self.events: list[tuple[TableEvent, int, Ball]] = []  # this tick's: what, whose, and to which thing
        self.serve(random.randrange(2))

    @property
    def pace(self) -> float:
        """Steps a tick. It is under 1, so nothing can skip a paddle."""
        return 1000 / TICK_RATE / self.step_ms

    def serve(self, receiver: int) -> None:
        x, y = self._random.randint(40, 43) + RADIUS, self._random.randint(10, 39) + RADIUS
        self.ball = Ball(x, y, -FORWARD[receiver], self._random.choice((-SLOPE, SLOPE)))
        self.shots.clear()
        self._stood_at, self._stale_hits = [0.0, 0.0], 0

    def slide_paddles(self, pads: list[Pad]) -> None:
        pace = self.pace
        for paddle, pad in zip(self.paddles, pads, strict=False):
            paddle.speed = pace
            paddle.slide(pad.x if pad.absolute else pad.y, pad.absolute)

    def play(self, pads: list[Pad]) -> None:
        """One tick of the ball and the shots. It stops at the first point."""
        self.events.clear()
        for seat in (0, 1):
            if pads[seat].fire.held and self.charges[seat] == FULL_CHARGE and seat not in self.shots:
                self._fire(seat)
        pace = self.pace
        self._fly_ball(pace)
        for seat, shot in list(self.shots.items()):
            self._fly_shot(seat, shot, pace)
        for thing in (self.ball, *self.shots.values()):
            if not 0 < thing.x < WIDTH:
                self.events.append((TableEvent.POINT, int(thing.dx < 0), thing))
                return

    def _fire(self, seat: int) -> None:
        x, way = PADDLE_X[seat], FORWARD[seat]
        self.charges[seat] = 0
        self.shots[seat] = shot = Ball(x + CONTACT * way, self.paddles[seat].position, way)
        self.events.append((TableEvent.FIRE, seat, shot))

    def _fly_ball(self, pace: float) -> None:
        ball = self.ball
        ball.x += ball.dx * pace
        ball.y += ball.dy * pace
        if not HIGHEST <= ball.y <= LOWEST:
            ball.y, ball.dy = fold(ball.y, HIGHEST, LOWEST), -ball.dy
            self.events.append((TableEvent.WALL, 0, ball))
        if (seat := self._paddle_met(ball)) is not None:
            self._hit(seat, ball)

    def _hit(self, seat: int, ball: Ball) -> None:
        position = self.paddles[seat].position
        offset = ball.y - position
        end = abs(offset) > MIDDLE
        ball.dx, ball.dy = -ball.dx, copysign(END_SLOPE, offset) if end else copysign(SLOPE, ball.dy)
        self._stale_hits = self._stale_hits + 1 if abs(position - self._stood_at[seat]) < RADIUS else 0
        self._stood_at[seat] = position
        if self._stale_hits > STALE_HITS:
            ball.dy = copysign(self._random.uniform(SLOPE, END_SLOPE), ball.dy)
        self.step_ms = max(FASTEST_MS, self.step_ms - 1)
        self.events.append((TableEvent.END_HIT if end else TableEvent.HIT, seat, ball))
        before = self.charges[seat]
        self.charges[seat] = min(FULL_CHARGE, before + (4 if end else 2))
        if before < FULL_CHARGE == self.charges[seat]:
            self.events.append((TableEvent.CHARGED, seat, ball))

    def _fly_shot(self, shooter: int, shot: Ball, pace: float) -> None:
        shot.x += shot.dx * pace
        seat = self._paddle_met(shot)
        if seat == shooter:
            del self.shots[shooter]
            self.events.append((TableEvent.CATCH, shooter, shot))
        elif seat is not None:
            shot.dx = -shot.dx
            self.events.append((TableEvent.BLOCK, seat, shot))

    def _paddle_met(self, thing: Ball) -> int | None:
        seat = int(thing.dx > 0)
        ahead = (thing.x - PADDLE_X[seat]) * FORWARD[seat]
        if -RADIUS < ahead <= CONTACT and abs(thing.y - self.paddles[seat].position) < REACH:
            return seat
        return None
