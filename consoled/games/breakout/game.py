"""A game: three balls against every level in turn."""

from consoled.engine import (
    CLASSIC,
    HALF_PANEL,
    MATRIX,
    PANEL,
    SMALL_PANEL,
    WIDE_PANEL,
    Canvas,
    Controls,
    Countdown,
    Game,
    seconds,
)
from consoled.engine.grid_court import (
    LONG_WAIT,
    SHORT_WAIT,
    STEP_MS,
    Court,
    GridBall,
    Step,
    inward,
    quickened,
)
from consoled.engine.grid_sounds import HAPPY, LOST, SAD, play_court

from .computer import BrickPlayer
from .level import LEVEL_FORMAT, MOST_ROWS, parse
from .sounds import ALL, BRICKS, LEVEL_UP
from .state import BreakOutState
from .view import ICON, SMALL_ICON, BreakOutView

BALLS = 3
BRICK_POINTS = 10  # times the bricks broken since the ball left the paddle
LEVEL_POINTS = 100
SPARE_BALL_POINTS = 500
BOLT_POINTS = 5  # less than a hit, so that aim still pays
LAST_BRICKS = 5  # with so few, the ball is always charged
RETURN_PACE, LEVEL_PACE, TOP_PACE = 0.05, 0.2, 3.5


class BreakOut(BreakOutState, Game):
    title = "BreakOut"
    category = "bricks"
    version = "2"
    hint = "Move as you hit for spin"
    sizes = (PANEL, MATRIX, SMALL_PANEL, HALF_PANEL, WIDE_PANEL)
    icon = ICON
    small_icon = SMALL_ICON
    settings = (STEP_MS, CLASSIC)
    sounds = ALL
    computer = BrickPlayer
    level_format = LEVEL_FORMAT

    def __init__(self) -> None:
        self.court = Court(self.random, self.seats, self.setting(STEP_MS))
        self.classic = self.setting(CLASSIC)
        self.lamps = self.balls = BALLS
        self.farewell = Countdown(seconds(3))
        self._start_level(0)
        self.view = BreakOutView(self)

    def update(self, controls: Controls) -> None:
        if not self.decided:
            step = self.court.update(controls.players)
            play_court(self, self.court, step)
            if step:
                self._judge(step)
        elif not self.farewell.waiting():
            self.finish()
        self.view.watch(self)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.court.wait.ticks > 0

    def _start_level(self, index: int) -> None:
        self._index, self.level_number = index, self.reach_level(index)
        self.level = parse(self.levels[index])
        self.bricks = dict(self.level.bricks)
        self.fresh = True
        self._serve(LONG_WAIT)

    def _serve(self, wait: int) -> None:
        below_bricks = 1 + max(y for _, y in self.level.bricks)
        self.court.serve(self.random.randint(max(3, below_bricks), MOST_ROWS), 1, wait)
        self.chain, self.pace, self.charged = 0, 1, False
        self._set_pace()

    def _set_pace(self) -> None:
        if not self.classic:
            self.pace = min(TOP_PACE, 1 + LEVEL_PACE * self._index + RETURN_PACE * self.court.rally)
            self.court.step_ms = quickened(self.setting(STEP_MS), self.pace)

    def _judge(self, step: Step) -> None:
        x, y, _, _ = self.court.ball
        if step.returned_by is not None:
            in_vain = not self.chain and self.court.rally > 1
            self.charged = not self.classic and (in_vain or len(self.bricks) <= LAST_BRICKS)
            self.chain = 0
            self._set_pace()
        elif step.lost_by is not None:
            self._lose_ball()
        elif (x, y) in self.bricks:
            self._break_brick(x, y)
        elif self.charged and y == 0:
            self._throw_bolt(x)

    def _break_brick(self, x: int, y: int) -> None:
        self.chain += 1
        self.scores[0] += BRICK_POINTS * self.chain
        self.court.ball = GridBall(x, y, inward(x, self.random.choice((-1, 1))), 1)
        self._remove_brick(x, y)

    def _throw_bolt(self, column: int) -> None:
        x, y = min(self.bricks, key=lambda cell: abs(cell[0] - column) + cell[1])
        self.chain += 1
        self.scores[0] += BOLT_POINTS
        self.view.bolt(self.tick, (column, 0), (x, y))
        self._remove_brick(x, y)

    def _remove_brick(self, x: int, y: int) -> None:
        self.view.shatter(self.tick, x, y, self.bricks.pop((x, y)))
        self.charged = False
        self.court.stale_returns = 0
        self.play(BRICKS[y])
        if not self.bricks:
            self._clear_level()

    def _clear_level(self) -> None:
        self.scores[0] += LEVEL_POINTS
        if self._index + 1 < len(self.levels):
            self.play(LEVEL_UP)
            self._start_level(self._index + 1)
        else:
            self.scores[0] += SPARE_BALL_POINTS * self.balls
            self.decide(0)
            self.play(HAPPY)

    def _lose_ball(self) -> None:
        self.lamps = self.balls = self.balls - 1
        self.fresh = False
        self.view.splash(self.tick)
        if self.balls:
            self.play(LOST)
            self._serve(SHORT_WAIT)
        else:
            self.decide(None)
            self.play(SAD)
