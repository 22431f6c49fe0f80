"""The TeleBall's ball and paddles, on 8x8 cells. Seat 0 has the bottom row, and seat 1 the top."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .clock import TICK_RATE, seconds
from .controls import Pad
from .countdown import Countdown
from .setting import Setting

SIDE = 8
LAST_CELL = SIDE - 2  # of a paddle, which is two wide and known by its left cell
PADDLE_ROWS = (7, 0)
HIT_ROWS = (6, 1)  # where the ball meets each seat's paddle
OUTWARD = (1, -1)  # the ball's dy towards each seat
LONG_WAIT, SHORT_WAIT = seconds(3), seconds(1.5)
STALE_RETURNS = 6  # without spin or a brick; the next gets a random spin, so that no ball loops for ever
STEP_MS = Setting(
    "speed",
    {"crawl": 500, "slow": 400, "normal": 300, "brisk": 200, "fast": 150, "wild": 100, "blur": 50},
    "normal",
)
_KNOB_GRIP = 0.65  # cells that a knob must stray before the paddle follows, so that noise gives no spin
_PUSH, _RELEASE = 0.3, 0.2  # of a stick's travel
_TAP, _REPEAT = 18, 8  # ticks of full push to the second cell, and to each later one


class GridBall(NamedTuple):
    """A cell, and the way to the next one. At rest, dx and dy are 0."""

    x: int
    y: int
    dx: int = 0
    dy: int = 0

    def stepped(self, roof: bool = False) -> "GridBall":
        x, y = self.x + self.dx, self.y + self.dy
        return GridBall(x, y, inward(x, self.dx), 1 if roof and y == 0 else self.dy)

    def meets(self, seat: int, paddle: int) -> bool:
        """Whether `seat`'s paddle, at this cell, returns the ball."""
        return self.y == HIT_ROWS[seat] and self.dy == OUTWARD[seat] and abs(paddle - self.best_paddle) <= 1

    @property
    def best_paddle(self) -> int:
        """The middle one of the three paddle cells that would return the ball from this column."""
        return self.x if self.dx > 0 else self.x - 1

    def returned(self, paddle: int, spin: int = 0) -> "GridBall":
        """The ball as it leaves a paddle. `spin` is the way that the paddle moved."""
        x, y, dx, dy = self
        if paddle == self.best_paddle + dx:  # the near corner
            dx = inward(x, -dx)
        return GridBall(x + spin if 0 < x + spin < SIDE - 1 else x, y, dx, -dy)


def inward(x: int, dx: int) -> int:
    """`dx`, unless column `x` is at a wall."""
    return 1 if x <= 0 else -1 if x >= SIDE - 1 else dx


def sign(value: float) -> int:
    return (value > 0) - (value < 0)


def quickened(step_ms: int, pace: float) -> int:
    """The step of a ball that is `pace` times as fast, but no shorter than the fastest setting's."""
    return max(min(STEP_MS.choices.values()), round(step_ms / pace))


def knob_at(cell: int) -> float:
    """The `x` of an absolute pad that puts the paddle on `cell`."""
    return cell / 3 - 1


class Paddle:
    """It moves in whole cells, and at once: a tap is one cell, a hold runs on, and a knob places it."""

    __slots__ = ("_due", "_way", "cell", "was")

    def __init__(self) -> None:
        self.cell = self.was = LAST_CELL // 2  # `was`: at the ball's last step
        self._way = 0
        self._due = 0.0

    def move(self, pad: Pad) -> None:
        push, cell = pad.x, self.cell
        if pad.absolute:
            wanted = (push + 1) * 3
            if abs(wanted - cell) > _KNOB_GRIP:
                cell = round(wanted)
        elif push * self._way > _RELEASE:
            self._due -= abs(push)
            if self._due <= 0:
                self._due += _REPEAT
                cell += self._way
        else:
            self._way = sign(push) if abs(push) > _PUSH else 0
            self._due = _TAP
            cell += self._way
        self.cell = 0 if cell < 0 else LAST_CELL if cell > LAST_CELL else cell


class Step(NamedTuple):
    """What one step of the ball came to."""

    wall: bool = False
    returned_by: int | None = None
    lost_by: int | None = None


class Court:
    """With one seat, the top row is a roof. `step_ms` may be changed at any time."""

    def __init__(self, random: Random, seats: int, step_ms: int) -> None:
        self._random = random
        self.step_ms = step_ms
        self.roof = seats == 1
        self.paddles = [Paddle() for _ in range(seats)]
        self.ball = GridBall(3, 3, 1, 1)
        self.wait = Countdown()
        self.rally = self.stale_returns = 0
        self.spun = False  # whether the last return had spin
        self._elapsed = 0  # since the last step, in ms times the tick rate, which stays whole

    def serve(self, y: int, dy: int, wait: int) -> None:
        self.ball = GridBall(self._random.randint(1, SIDE - 2), y, self._random.choice((-1, 1)), dy)
        self.wait.ticks = wait
        self.rally = self.stale_returns = self._elapsed = 0
        self.spun = False

    def update(self, pads: Sequence[Pad]) -> Step | None:
        """One tick. The paddles always move; the ball only when its step is due."""
        self.move_paddles(pads)
        if self.wait.waiting():
            return None
        self._elapsed += 1000
        if self._elapsed < self.step_ms * TICK_RATE:
            return None
        self._elapsed %= self.step_ms * TICK_RATE
        step = self._step()
        for paddle in self.paddles:
            paddle.was = paddle.cell
        return step

    def move_paddles(self, pads: Sequence[Pad]) -> None:
        for paddle, pad in zip(self.paddles, pads, strict=False):
            paddle.move(pad)

    def _step(self) -> Step:
        if (seat := self._return()) is not None:  # the late catch: the ball stays on its row
            return Step(returned_by=seat)
        self.ball = ball = self.ball.stepped(self.roof)
        wall = ball.x in (0, SIDE - 1) or (self.roof and ball.y == 0)
        return Step(wall, self._return(), 0 if ball.y >= SIDE else 1 if ball.y < 0 else None)

    def _return(self) -> int | None:
        for seat, paddle in enumerate(self.paddles):
            if self.ball.meets(seat, paddle.cell):
                spin = sign(paddle.cell - paddle.was)
                if not spin and self.stale_returns >= STALE_RETURNS:
                    spin = self._random.choice((-1, 1))
                before, self.ball = self.ball, self.ball.returned(paddle.cell, spin)
                self.spun = self.ball.x != before.x
                self.stale_returns = 0 if self.spun else self.stale_returns + 1
                self.rally += 1
                return seat
        return None
