"""A match: levels, lives and the score."""

from consoled.engine import (
    GREY,
    ORANGE,
    PANEL,
    PINK,
    RAINBOW,
    RED,
    TICK_RATE,
    WHITE,
    WIDE_PANEL,
    YELLOW,
    Box,
    Camera,
    Canvas,
    Controls,
    Game,
    LevelFormat,
    Pad,
    Popups,
    Setting,
    Shake,
    Sparks,
    clamp,
    seconds,
)

from . import art, sounds, view
from .computer import HopperPlayer
from .level import read_level
from .rules import Course, Event
from .state import HopperState, Phase

LIVES = Setting("lives", {"1": 1, "3": 3, "5": 5}, "5")
FLOWERS = Setting("flowers", {"on": True, "off": False}, "on")
MOST_LIVES = 9
SEED_POINTS, STOMP_POINTS, CHECKPOINT_POINTS = 10, 50, 20
LEVEL_POINTS, TIME_POINTS, ALL_SEEDS_POINTS, LIFE_POINTS = 100, 150, 150, 300
_LONGEST_CHAIN = 3
_WARNINGS = frozenset(seconds(left) for left in (15, 10, 5, 4, 3, 2, 1))
_LOOK_AHEAD = 11
_WAITS = {
    Phase.CONTROLS: seconds(4),
    Phase.TUMBLE: seconds(1),
    Phase.CLEARED: seconds(1.3),
    Phase.GAME_OVER: seconds(2.5),
    Phase.VICTORY: seconds(4),
}


class HopperHills(HopperState, Game):
    title = "Hopper Hills"
    hint = "Hold fire to hop high"
    dpad = True
    category = "adventure"
    holds_fire = True
    sizes = (PANEL, WIDE_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (LIVES, FLOWERS)
    sounds = sounds.ALL
    computer = HopperPlayer
    level_format = LevelFormat("levels", read_level)

    def __init__(self) -> None:
        self.shake = Shake()
        self._set_lives(self.setting(LIVES))
        self._open_level(0)
        self._enter(Phase.CONTROLS)

    def update(self, controls: Controls) -> None:
        pad = controls.players[0]
        if self.phase is Phase.CONTROLS and (pad.fire.pressed or pad.left.pressed or pad.right.pressed):
            self._move_on()
        if self.phase is Phase.PLAY:
            self._play(pad)
        elif self.tick - self.phase_began >= _WAITS[self.phase]:
            self._move_on()
        elif self.phase is Phase.TUMBLE:  # back up to the new flower
            self.camera.y = max(self.camera.y - 1, self._level_with)
        elif self.phase in (Phase.CLEARED, Phase.VICTORY) and self.tick % 20 == 0:
            x, y = self.course.tiles.centre_of(self.course.goal)
            x, y = x + self.random.uniform(-34, 10), y - self.random.uniform(0, 30)
            self.sparks.burst(self.tick, x, y, self.random.choice(RAINBOW), count=8, reach=9)

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not Phase.PLAY

    def headway(self, seat: int) -> object:
        return self.lives

    def _enter(self, phase: Phase, news: str = "") -> None:
        self.phase, self.phase_began, self.news = phase, self.tick, news

    def _set_lives(self, lives: int) -> None:
        self.lives = min(lives, MOST_LIVES)
        self.lamps = min(lives, 3)

    def _open_level(self, index: int) -> None:
        self._index, self.level_number, self.level_began = index, self.reach_level(index), self.tick
        self.course = Course(read_level(self.levels[index]), self.random, self.setting(FLOWERS))
        self.sparks, self.popups = Sparks(life=seconds(0.3), gravity=3), Popups()
        self.music = sounds.TUNES[self.course.level.world]
        self._set_out()

    def _set_out(self) -> None:
        box, hopper = self.course.tiles.box, self.course.hopper
        self.camera = Camera(Box(0, -PANEL.height, box.right, box.bottom))
        self._lead: float = _LOOK_AHEAD
        self._level_with = hopper.y
        self._chain = self._seed_run = 0
        self._follow()
        self._enter(Phase.PLAY)

    def _move_on(self) -> None:
        if self.phase is Phase.CONTROLS:
            self.level_began = self.tick
            self.play(sounds.START)
            self._enter(Phase.PLAY)
        elif self.phase is Phase.TUMBLE:
            self.course.come_back()
            self._set_out()
        elif self.phase is Phase.CLEARED:
            self._open_level(self._index + 1)
        else:
            self.finish()

    def _play(self, pad: Pad) -> None:
        course = self.course
        course.step(pad)
        self._follow()
        if course.hopper.on_ground:
            self._chain = 0
        if course.time_left in _WARNINGS:
            self.play(sounds.HURRY)
        for event in course.events:
            self._react(*event)

    def _follow(self) -> None:
        """The camera looks the way that the hopper runs, and keeps level through an ordinary jump."""
        hopper = self.course.hopper
        self._lead = clamp(self._lead + hopper.dx / 2, -_LOOK_AHEAD, _LOOK_AHEAD)
        self._level_with = clamp(self._level_with - hopper.on_ground / 3, hopper.y + 4, hopper.y + 22)
        self.camera.x, self.camera.y = hopper.x // 1 + 2 + self._lead // 1, self._level_with // 1

    def _react(self, event: Event, x: float, y: float) -> None:
        tick = self.tick
        if event is Event.JUMP:
            self.play(sounds.JUMP)
        elif event is Event.LAND:
            self.sparks.burst(tick, x, y + 1, GREY, count=2, reach=4)
        elif event is Event.SPRING:
            self.sparks.burst(tick, x, y, PINK, count=5)
            self.play(sounds.SPRING)
        elif event is Event.SEED:
            self.scores[0] += SEED_POINTS
            self.sparks.burst(tick, x, y, YELLOW, count=2, reach=4)
            self.play(sounds.SEEDS[self._seed_run % len(sounds.SEEDS)])
            self._seed_run += 1
        elif event is Event.STOMP:
            self._chain = min(self._chain + 1, _LONGEST_CHAIN)
            self.scores[0] += STOMP_POINTS * self._chain
            self.popups.show(tick, x, y + 3, STOMP_POINTS * self._chain, YELLOW)
            self.sparks.burst(tick, x, y, ORANGE, count=6, reach=7)
            self.play(sounds.STOMP)
        elif event is Event.HEART:
            self._set_lives(self.lives + 1)
            self.popups.show(tick, x, y, "+♥", RED)
            self.play(sounds.HEART)
        elif event is Event.CRUMBLE:
            self.sparks.burst(tick, x, y, art.CRUMBS, count=4, reach=3)
            self.play(sounds.CRUMBLE)
        elif event is Event.CHECKPOINT:
            self.scores[0] += CHECKPOINT_POINTS
            self.sparks.burst(tick, x, y - 6, YELLOW, count=7, reach=9)
            self.play(sounds.CHECKPOINT)
        elif event is Event.BLOOM:
            self.sparks.burst(tick + 30, x, y, PINK, count=12, reach=9)
            self.popups.show(tick + 30, x, y - 3, "BLOOM", PINK)
            self._level_with = min(self._level_with, y // 1)
            self.after(seconds(0.5), lambda: self.play(sounds.BLOOM))
        elif event is Event.GOAL:
            self._clear_level()
        else:
            self.sparks.burst(tick, x, y, WHITE, count=8, reach=8)
            self._lose_life("TOO SLOW" if event is Event.LATE else "")

    def _clear_level(self) -> None:
        course = self.course
        bonus = LEVEL_POINTS + TIME_POINTS * (course.time_left // TICK_RATE) // course.level.seconds
        bonus += 0 if course.seeds_left else ALL_SEEDS_POINTS
        self.music = None
        if self._index + 1 < len(self.levels):
            self.play(sounds.CLEARED)
            self._enter(Phase.CLEARED, f"+{bonus}")
        else:
            bonus += LIFE_POINTS * self.lives
            self.play(sounds.VICTORY)
            self.decide(0)
            self._enter(Phase.VICTORY, f"+{bonus}")
        self.scores[0] += bonus

    def _lose_life(self, news: str) -> None:
        self._set_lives(self.lives - 1)
        self.shake.start(self.tick)
        if self.lives:
            self.play(sounds.TUMBLE)
            self._enter(Phase.TUMBLE, news)
        else:
            self.music = None
            self.play(sounds.GAME_OVER)
            self.decide(None)
            self._enter(Phase.GAME_OVER)
