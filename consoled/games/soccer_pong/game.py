"""A match: kick-offs, goals and the final whistle."""

from consoled.engine import (
    CLASSIC,
    PANEL,
    RAINBOW,
    WHITE,
    WIDE_PANEL,
    Canvas,
    Controls,
    Countdown,
    Game,
    Setting,
    Sparks,
    Trail,
    seconds,
)

from . import sounds, view
from .computer import Keeper
from .rules import ARCADE_PACE, CLASSIC_PACE, Pitch, PitchEvent
from .state import SoccerPongState

BLOCK_SIZE = Setting("block_size", {"small": 8, "medium": 12, "large": 16}, "medium")
BLOCK_SPEED = Setting("block_speed", {"slow": 0.45, "normal": 0.65, "fast": 0.9}, "normal")
BALL_SPEED = Setting("ball_speed", {"slow": 0.3, "normal": 0.4, "fast": 0.55}, "normal")
GOAL_LIMIT = Setting("goal_limit", {"3": 3, "5": 5, "7": 7, "9": 9}, "5")


class SoccerPong(SoccerPongState, Game):
    title = "Soccer Pong"
    category = "bat and ball"
    version = "3"
    hint = "Guard your goal"
    seats = 2
    sizes = (PANEL, WIDE_PANEL)
    icon = view.ICON
    small_icon = view.SMALL_ICON
    settings = (GOAL_LIMIT, BALL_SPEED, BLOCK_SIZE, BLOCK_SPEED, CLASSIC)
    sounds = sounds.ALL
    computer = Keeper

    def __init__(self) -> None:
        self.classic = self.setting(CLASSIC)
        pace = CLASSIC_PACE if self.classic else ARCADE_PACE
        self.pitch = Pitch(
            self.random, self.setting(BLOCK_SIZE), self.setting(BLOCK_SPEED), self.setting(BALL_SPEED), pace
        )
        self.music = sounds.TERRACES
        self.cheer = Countdown()
        self.scorer = 0
        self.glow_until = [0, 0]
        self.sparks = Sparks(life=seconds(0.6))
        self.trail = Trail()

    def update(self, controls: Controls) -> None:
        if self.cheer.ticks:
            self._celebrate(controls)
            return
        pitch = self.pitch
        self.trail.follow(self.tick, pitch.ball.x, pitch.ball.y)
        pitch.step(controls.players)
        for event, seat in pitch.events:
            if event is PitchEvent.GOAL:
                self._score(seat)
            elif event is PitchEvent.KICK:
                self.glow_until[seat] = self.tick + 8
                self.play(sounds.KICK)
            else:
                self.play(sounds.WALL if event is PitchEvent.WALL else sounds.WHISTLE)

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.cheer.ticks > 0 or (self.pitch.resting and self.pitch.ready[seat])

    def record(self, seat: int) -> int | None:
        return self.points_for_a_win(seat, self.pitch.returns[seat])

    def _score(self, seat: int) -> None:
        self.scores[seat] += 1
        self.scorer = seat
        self.trail.clear()
        self.sparks.burst(self.tick, self.pitch.ball.x, self.pitch.ball.y, WHITE, count=14, reach=18)
        if self.scores[seat] < self.setting(GOAL_LIMIT):
            self.cheer.ticks = seconds(1.2)
            self.play(sounds.GOAL)
        else:
            self.decide(seat)
            self.music = None
            self.cheer.ticks = seconds(3.5)
            self.play(sounds.VICTORY)

    def _celebrate(self, controls: Controls) -> None:
        self.cheer.waiting()
        self.pitch.slide_blocks(controls.players)
        if not self.decided:
            if not self.cheer.ticks:
                self.pitch.centre_ball()
        elif not self.cheer.ticks:
            self.finish()
        elif self.cheer.ticks % 36 == 0 and self.cheer.ticks > seconds(0.6):
            x, y = self.random.uniform(8, 56), self.random.choice((10, 14, 50, 54))
            self.sparks.burst(self.tick, x, y, self.random.choice(RAINBOW), count=12, reach=11)
