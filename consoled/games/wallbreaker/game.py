"""A match: stages, lives and the score."""

from consoled.engine import (
    CLASSIC,
    HALF_PANEL,
    PANEL,
    RAINBOW,
    RED,
    SMALL_PANEL,
    WIDE_PANEL,
    Canvas,
    Controls,
    Countdown,
    Game,
    LevelFormat,
    Setting,
    Sparks,
    Trail,
    seconds,
)
from consoled.engine.bolt import Bolt

from . import art, sounds, view
from .computer import WallPlayer
from .powers import Capsule, Power
from .rules import ARCADE_RULES, CLASSIC_RULES, Field, FieldEvent
from .stage import MOST_BALLS, read_stage
from .state import StagePhase, WallbreakerState

SPEED = Setting("speed", {"slow": 0.1, "normal": 0.13, "fast": 0.17}, "normal")
LIVES = Setting("lives", {"3": 3, "5": 5}, "3")
FIRST_STAGE = Setting("stage", {"1": 0, "5": 4, "9": 8, "13": 12, "last": -1}, "1")
MOST_LIVES = 5
BRICK_POINTS, CRACK_POINTS, POWER_POINTS, STAGE_POINTS, LIFE_POINTS = 10, 5, 25, 250, 500
BOLT_POINTS = 5  # less than a hit, so that aim still pays
RUN_POINTS = 2  # more for each brick since a bat last touched a ball
BEAT = seconds(0.5)
_WAITS = {
    StagePhase.NEW_STAGE: seconds(1.3),
    StagePhase.SERVE: 3 * BEAT,
    StagePhase.PLAY: 0,
    StagePhase.LIFE_LOST: seconds(0.9),
    StagePhase.CLEARED: seconds(1.8),
    StagePhase.GAME_OVER: seconds(3),
    StagePhase.VICTORY: seconds(4),
}


class Wallbreaker(WallbreakerState, Game):
    title = "Wallbreaker"
    category = "bricks"
    version = "2"
    hint = "Break every brick"
    sizes = (PANEL, SMALL_PANEL, HALF_PANEL, WIDE_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (SPEED, LIVES, FIRST_STAGE, CLASSIC)
    sounds = sounds.ALL
    computer = WallPlayer
    level_format = LevelFormat("levels", read_stage)

    def __init__(self) -> None:
        self.returns = 0
        self.run = self._cleared = 0
        self._returned_at = (0.0, 0.0)
        self.bolt = Bolt()
        self.sparks = Sparks(life=seconds(0.45), gravity=2)
        self.trails = [Trail(length=3, every=5) for _ in range(MOST_BALLS)]
        self.glow_until = {}
        self._set_lives(self.setting(LIVES))
        # A start at a level that the player picked comes before the setting.
        first = self.setting(FIRST_STAGE) if self.reach_level(0) == 1 else 0
        self._jumped = first != 0  # past stages that have not been reached
        self._open_stage(min(first, len(self.levels) - 1) % len(self.levels))

    def update(self, controls: Controls) -> None:
        pad = controls.players[0]
        self.field.slide_bats(pad)
        if self.phase is StagePhase.PLAY:
            self._play()
        elif self.phase in (StagePhase.NEW_STAGE, StagePhase.SERVE):
            self._prepare(pad.fire.pressed)
        else:
            self._linger()

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not StagePhase.PLAY

    def headway(self, seat: int) -> object:
        return self.lives, len(self.field.balls)

    def _enter(self, phase: StagePhase) -> None:
        self.phase = phase
        self.wait = Countdown(_WAITS[phase], BEAT)

    def _set_lives(self, lives: int) -> None:
        self.lives = min(lives, MOST_LIVES)
        self.lamps = min(lives, 3)

    def _open_stage(self, index: int) -> None:
        self._index, self.stage_number = index, index + 1 if self._jumped else self.reach_level(index)
        rules = CLASSIC_RULES if self.setting(CLASSIC) else ARCADE_RULES
        self.field = Field(
            read_stage(self.levels[index]), self.random, self.setting(SPEED), rules, self._cleared
        )
        self.music = sounds.QUARRY
        self._enter(StagePhase.NEW_STAGE)

    def _prepare(self, hurry: bool) -> None:
        self.field.carry_balls()
        if self.phase is StagePhase.SERVE and self.wait.on_beat:
            self.play(sounds.COUNT)
        self.wait.waiting()
        if self.wait.ticks and not hurry:
            return
        if self.phase is StagePhase.NEW_STAGE:
            self._enter(StagePhase.SERVE)
            return
        self.run = 0
        self._clear_trails()
        self.field.serve()
        self.play(sounds.SERVE)
        self._enter(StagePhase.PLAY)

    def _play(self) -> None:
        field = self.field
        for trail, ball in zip(self.trails, field.balls, strict=False):
            trail.follow(self.tick, ball.x, ball.y)
        field.step()
        for event in field.events:
            self._react(*event)
        for capsule in field.caught:
            self._collect(capsule)
        if not field.tiles.bricks:
            self._clear_stage()
        elif not field.balls:
            self._lose_life()

    def _react(self, event: FieldEvent, x: float, y: float, what: str) -> None:
        if event is FieldEvent.WALL:
            self.play(sounds.WALL)
        elif event is FieldEvent.BAT:
            self.returns += 1
            self._returned_at = x, y
            self.run = 0
            self.glow_until[what] = self.tick + 8
            self.play(sounds.BAT)
        elif event is FieldEvent.CRACK:
            self.scores[0] += CRACK_POINTS
            self.sparks.burst(self.tick, x, y, art.COLOURS[what], count=3, reach=2.5)
            self.play(sounds.CRACK)
        elif event is FieldEvent.BREAK:
            self.scores[0] += BRICK_POINTS + RUN_POINTS * self.run
            self.sparks.burst(self.tick, x, y, art.COLOURS[what], count=5, reach=3.5)
            self.play(sounds.BRICKS[self.run])
            self.run = min(self.run + 1, len(sounds.BRICKS) - 1)
        elif event is FieldEvent.BOLT:
            self.scores[0] += BOLT_POINTS
            self.bolt.strike(self.tick, self._returned_at, (x, y))
            self.sparks.burst(self.tick, x, y, art.COLOURS[what], count=8, reach=4.5)
            self.play(sounds.BRICKS[-1])
        else:
            self._clear_trails()
            self.sparks.burst(self.tick, x, y, RED, count=10, reach=6)
            self.play(sounds.BALL_LOST)

    def _collect(self, capsule: Capsule) -> None:
        self.scores[0] += POWER_POINTS
        self.sparks.burst(self.tick, capsule.x, capsule.y, art.POWER_COLOURS[capsule.power], count=8, reach=5)
        if capsule.power is Power.EXTRA_LIFE:
            self._set_lives(self.lives + 1)
        self.play(sounds.EXTRA_LIFE if capsule.power is Power.EXTRA_LIFE else sounds.POWER)

    def _clear_trails(self) -> None:
        for trail in self.trails:
            trail.clear()

    def _clear_stage(self) -> None:
        self.scores[0] += STAGE_POINTS
        self._cleared += 1
        self.music = None
        if self._index + 1 < len(self.levels):
            self.play(sounds.CLEARED)
            self._enter(StagePhase.CLEARED)
        else:
            self.scores[0] += LIFE_POINTS * self.lives
            self.play(sounds.VICTORY)
            self.decide(0)
            self._enter(StagePhase.VICTORY)

    def _lose_life(self) -> None:
        self._set_lives(self.lives - 1)
        if self.lives:
            self.play(sounds.LIFE_LOST)
            self._enter(StagePhase.LIFE_LOST)
        else:
            self.music = None
            self.play(sounds.GAME_OVER)
            self.decide(None)
            self._enter(StagePhase.GAME_OVER)

    def _linger(self) -> None:
        if self.wait.waiting():
            if self.phase in (StagePhase.CLEARED, StagePhase.VICTORY) and self.wait.ticks % 18 == 0:
                x, y = self.random.uniform(4, 28), self.random.choice((4, 7, 24, 27))
                self.sparks.burst(self.tick, x, y, self.random.choice(RAINBOW), count=12, reach=6)
        elif self.phase is StagePhase.LIFE_LOST:
            self.field.rack()
            self._enter(StagePhase.SERVE)
        elif self.phase is StagePhase.CLEARED:
            self._open_stage(self._index + 1)
        else:
            self.finish()
