"""A match: the title, serves, and the race to empty the honeycomb."""

from math import ceil, pi

from consoled.engine import (
    CLASSIC,
    PANEL,
    RAINBOW,
    RED,
    ROUND,
    TICK_RATE,
    WIDE_PANEL,
    Canvas,
    Controls,
    Countdown,
    Game,
    Music,
    Setting,
    Sound,
    Sparks,
    Trail,
    seconds,
)
from consoled.engine.maths import atan2

from . import art, sounds, view
from .bee import FLIGHT, Bee
from .computer import Beekeeper
from .honeycomb import CELLS, Cell
from .rules import Gravity, Hive, HiveEvent
from .state import BreakInState, HivePhase
from .steering import turn_between

_HEARD = {"off": (), "effects": ("effects",), "music": ("effects", "music")}
SPEED = Setting("speed", {"slow": 0.45, "normal": 0.62, "fast": 0.85}, "normal")
GRAVITY = Setting("gravity", {way.name.lower(): way for way in Gravity}, "none")
SOUND = Setting("sound", _HEARD, "music", ranked=False)
BEAT = seconds(0.5)
BALLS = 9
_WAITS = {
    HivePhase.TITLE: FLIGHT,
    HivePhase.SERVE: 3 * BEAT,
    HivePhase.PLAY: 0,
    HivePhase.LOST: seconds(0.8),
    HivePhase.WON: seconds(3.5),
    HivePhase.GAME_OVER: seconds(3),
}
_ARCADE_WAITS = _WAITS | {HivePhase.LOST: seconds(0.6), HivePhase.SERVE: BEAT}  # once the clock runs


class BreakIn(BreakInState, Game):
    title = "BreakIn"
    category = "bricks"
    version = "2"
    hint = "Steer round, empty the hive"
    sizes = (PANEL, ROUND, WIDE_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (SPEED, GRAVITY, SOUND, CLASSIC)
    sounds = sounds.ALL
    computer = Beekeeper
    ranking = "time"

    def __init__(self) -> None:
        self.hive = Hive(self.random, self.setting(SPEED), self.setting(GRAVITY), self.setting(CLASSIC))
        self.balls = None if self.hive.classic else BALLS
        self.bee = Bee()
        self.elapsed = 0
        self.clock_angle = -pi / 2
        self.returns = self.hits = self.glow_until = 0
        self.lamps = 3
        self.sparks = Sparks(life=seconds(0.5), gravity=10)
        self.trail = Trail(length=5, every=5)
        self._set_music(sounds.BUMBLEBEE)
        self._enter(HivePhase.TITLE)

    def update(self, controls: Controls) -> None:
        if self.phase is HivePhase.TITLE:
            self._show_title(controls)
            return
        self.hive.steer(controls.players[0], self.phase is HivePhase.PLAY)
        if self.decided:
            self._linger()
            return
        if self.elapsed or self.phase is HivePhase.PLAY:
            self._run_clock()
        if self.phase is HivePhase.PLAY:
            self._play()
        elif self.phase is HivePhase.SERVE:
            self._count_down()
        elif not self.wait.waiting():
            self._enter(HivePhase.SERVE)
            self.hive.carry_ball()

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not HivePhase.PLAY

    def headway(self, seat: int) -> object:
        return self.hits, self.phase is HivePhase.LOST

    def play(self, sound: Sound) -> None:
        if "effects" in self.setting(SOUND):
            super().play(sound)

    def record(self, seat: int) -> int | None:
        return self.elapsed if self.phase is HivePhase.WON else None

    def _set_music(self, music: Music | None) -> None:
        self.music = music if "music" in self.setting(SOUND) else None

    def _enter(self, phase: HivePhase) -> None:
        self.phase = phase
        waits = _ARCADE_WAITS if self.elapsed and not self.hive.classic else _WAITS
        self.wait = Countdown(waits[phase], BEAT)

    def _show_title(self, controls: Controls) -> None:
        self._scatter(self.bee.fly())
        if not self.wait.waiting() or controls.players[0].fire.pressed:
            self._set_music(None)
            self._enter(HivePhase.SERVE)

    def _run_clock(self) -> None:
        self.elapsed += 1
        self.scores[0] = self.elapsed // TICK_RATE
        ball = self.hive.ball
        # It glides, or it would leap across the field as the ball crosses the middle.
        self.clock_angle += turn_between(self.clock_angle, atan2(-ball.y, -ball.x)) * 0.08

    def _count_down(self) -> None:
        self.hive.carry_ball()
        if self.wait.on_beat:
            self.play(sounds.COUNT)
        self.wait.waiting()
        if not self.wait.ticks:
            self.hive.serve()
            self.trail.clear()
            self.play(sounds.GO)
            self._set_music(sounds.MEADOW)
            self._enter(HivePhase.PLAY)

    def _play(self) -> None:
        hive = self.hive
        self.trail.follow(self.tick, hive.ball.x, hive.ball.y)
        hive.step()
        for event, cells in hive.events:
            if event is HiveEvent.CELL:
                self._scatter(cells)
                self.play(sounds.CELLS[self.hits % 2])
                self.hits += 1
                self.lamps = ceil(3 * len(hive.honeycomb.cells) / len(CELLS))
            elif event is HiveEvent.BAT:
                self.returns += 1
                self.glow_until = self.tick + 10
                self.play(sounds.BAT)
            else:
                self._lose_ball()
        if not hive.honeycomb.cells:
            self._set_music(None)
            self.play(sounds.WON)
            self.decide(0)
            self._enter(HivePhase.WON)

    def _lose_ball(self) -> None:
        self.sparks.burst(self.tick, self.hive.ball.x, self.hive.ball.y, RED, count=14, reach=30)
        self.play(sounds.LOST)
        self._set_music(None)
        if self.balls is not None:
            self.balls -= 1
        if self.balls == 0:
            self.decide(None)
        self._enter(HivePhase.GAME_OVER if self.decided else HivePhase.LOST)

    def _scatter(self, cells: list[Cell]) -> None:
        for cell in cells:
            self.sparks.burst(self.tick, *cell, art.cell_colour(cell), count=6, reach=20)

    def _linger(self) -> None:
        if not self.wait.waiting():
            self.finish()
        elif self.phase is HivePhase.WON and self.wait.ticks % 20 == 0:
            x, y = self.random.uniform(-70, 70), self.random.choice((-70, 70))
            self.sparks.burst(self.tick, x, y, self.random.choice(RAINBOW), count=12, reach=36)
