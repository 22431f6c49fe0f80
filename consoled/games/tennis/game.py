"""A match: serves, points and the first to five, or in classic rules to three."""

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
    Noise,
    RemoteGame,
    Scene,
    seconds,
)
from consoled.engine.grid_court import LONG_WAIT, SHORT_WAIT, STEP_MS, Court, GridBall, Step, quickened
from consoled.engine.grid_sounds import COURT_SOUNDS, HAPPY, LOST, PADDLE, SAD, WALL, play_court

from .computer import Opponent
from .state import ARCADE_POINTS, CLASSIC_POINTS, Moment, TennisState
from .view import ICON, SMALL_ICON, TennisView

PACE_GAIN = 0.2  # for each return of a rally
QUICK_WAIT = seconds(1)
_SOUNDS = {Noise.WALL: WALL, Noise.PADDLE: PADDLE}  # a miss is heard when the score changes
_SETTLING = seconds(1)  # in which the first word of the serve may still arrive


class Tennis(TennisState, RemoteGame):
    title = "Tennis"
    category = "bat and ball"
    version = "2"
    hint = "Move as you hit for spin"
    sizes = (PANEL, MATRIX, SMALL_PANEL, HALF_PANEL, WIDE_PANEL)
    icon = ICON
    small_icon = SMALL_ICON
    settings = (STEP_MS, CLASSIC)
    sounds = COURT_SOUNDS
    computer = Opponent

    def __init__(self) -> None:
        self.court = Court(self.random, self.seats, self.setting(STEP_MS))
        self.classic = self.setting(CLASSIC)
        self.returns = [0, 0]
        self.cheer = Countdown(seconds(3))
        self._glad = True
        self._step: Step | None = None  # this tick's
        self._serve(LONG_WAIT)
        self.view = TennisView(self.state)

    @property
    def points(self) -> int:
        return CLASSIC_POINTS if self.classic else ARCADE_POINTS

    @property
    def state(self) -> Moment:
        court, scores, direction = self.court, self.scores, self.direction
        ball, heading = court.ball, None
        if court.wait.ticks or (direction and direction.held):
            heading = (0, 0)
        elif not (direction and direction.scene):  # a scene tells only the ball's cell
            heading = ball[2:]
        return Moment(
            (court.paddles[0].cell, court.paddles[1].cell),
            ball[:2],
            (scores[0], scores[1]),
            court.step_ms,
            self.winner,
            heading,
            0 if any(scores) else court.wait.number,
            self._glad,
            direction is not None,
            self.points,
            self.pace,
        )

    def update(self, controls: Controls) -> None:
        direction, self._step = self.direction, None
        if direction:
            self.classic = True  # the other side may be a TeleBall
            self.court.step_ms = direction.step_ms
        if self.decided:
            if not self.cheer.waiting():
                self.finish()
        elif direction and direction.scene:
            self._follow(controls, direction.scene, direction.held)
        elif direction and direction.held:
            self.court.move_paddles(controls.players)
        else:
            self._play(controls)
        self.view.watch(self.state)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.court.wait.ticks > 0

    def paddle(self) -> int:
        return self.court.paddles[0].cell

    def scene(self) -> Scene:
        noises: tuple[Noise, ...] = ()
        if step := self._step:
            if step.lost_by is not None:
                noises = (Noise.MISS,)
            elif step.returned_by is not None:
                noises = (Noise.PADDLE,)
            elif step.wall:
                noises = (Noise.WALL,)
        return Scene(self.court.ball[:2], (self.scores[0], self.scores[1]), noises)

    def record(self, seat: int) -> int | None:
        return self.points_for_a_win(seat, self.returns[seat])

    def _play(self, controls: Controls) -> None:
        self._step = step = self.court.update(controls.players)
        play_court(self, self.court, step)
        if step and step.returned_by is not None:
            self.returns[step.returned_by] += 1
            self._set_pace()
        elif step and step.lost_by is not None:
            self._score(1 - step.lost_by)
            if not self.decided:
                self._serve(SHORT_WAIT if self.classic else QUICK_WAIT)

    def _follow(self, controls: Controls, scene: Scene, held: bool) -> None:
        court = self.court
        court.move_paddles(controls.players)
        if scene.ball != court.ball[:2] and court.wait.ticks < LONG_WAIT - _SETTLING:
            court.wait.ticks = 0  # the master has served, whatever our own count says
        if not held and court.wait.waiting():
            play_court(self, court, None)
        court.ball = GridBall(*scene.ball)
        for noise in scene.noises:
            if noise in _SOUNDS:
                self.play(_SOUNDS[noise])
        for seat, points in enumerate(scene.scores):
            if points > self.scores[seat]:
                self.scores[seat] = points - 1
                self._score(seat)

    def _score(self, seat: int) -> None:
        self.scores[seat] += 1
        self.lamps = 3 * self.scores[0] // self.points
        if self.scores[seat] < self.points:
            self.play(LOST)
        else:
            self.decide(seat)
            elsewhere = seat == 1 and self.direction is not None
            self._glad = self.is_human(seat) and not elsewhere
            self.play(HAPPY if self._glad else SAD)

    def _serve(self, wait: int) -> None:
        y = self.random.randint(2, 5)
        self.court.serve(y, 1 if y < 4 else -1, wait)
        self._set_pace()

    def _set_pace(self) -> None:
        self.pace = 1 if self.classic else 1 + PACE_GAIN * self.court.rally
        if not self.classic:
            self.court.step_ms = quickened(self.setting(STEP_MS), self.pace)
