"""A match: mazes, lives and the score."""

from consoled.engine import (
    GREEN,
    PANEL,
    PLAYER_COLOURS,
    RAINBOW,
    WHITE,
    WIDE_PANEL,
    YELLOW,
    Canvas,
    Controls,
    Countdown,
    Game,
    LevelFormat,
    Pad,
    Popups,
    Setting,
    Shake,
    Sparks,
    Walker,
    seconds,
    ways_pushed,
)

from . import art, sounds, view
from .board import Board
from .computer import Lamplighter
from .maze import read_maze
from .rules import Event, Night
from .state import LanternState, Phase

SPEED = Setting("speed", {"slow": 0.8, "normal": 1.0, "fast": 1.2}, "normal")
LIVES = Setting("lives", {"3": 3, "5": 5}, "3")
LIGHT_POINTS, OIL_POINTS, HUNTER_POINTS, MAZE_POINTS, LIFE_POINTS = 5, 20, 50, 200, 500
EXTRA_LIFE_AT = 3000
_LEAST_WAIT = seconds(0.4)  # so that a stick which is still held does not skip a screen unseen
_WAITS = {
    Phase.INTRO: seconds(4),
    Phase.READY: seconds(1.6),
    Phase.PLAY: 0,
    Phase.STRIKE: seconds(0.15),
    Phase.SNUFFED: seconds(1.2),
    Phase.CLEARED: seconds(1.6),
    Phase.GAME_OVER: seconds(2),
    Phase.VICTORY: seconds(4),
}


class LanternMaze(LanternState, Game):
    title = "Lantern Maze"
    dpad = True
    category = "adventure"
    hint = "Light every lane"
    sizes = (PANEL, WIDE_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (SPEED, LIVES)
    sounds = sounds.ALL
    computer = Lamplighter
    level_format = LevelFormat("levels", read_maze)

    def __init__(self) -> None:
        self.sparks, self.popups, self.shake = Sparks(life=seconds(0.5)), Popups(life=seconds(0.8)), Shake()
        self._banished = 0  # by this flare
        self._set_lives(self.setting(LIVES))
        self._open_maze(0, oil=1)
        self._enter(Phase.INTRO)

    def update(self, controls: Controls) -> None:
        pad = controls.players[0]
        if self.phase is Phase.PLAY:
            self._play(pad)
            return
        if self.phase in (Phase.READY, Phase.STRIKE):
            self.night.steer(pad)
        if not self.wait.waiting() or self._is_hurried(pad):
            self._move_on()
        elif self.phase in (Phase.CLEARED, Phase.VICTORY) and self.wait.ticks % 14 == 0:
            x, y = self.random.choice(self.night.lit)
            self.sparks.burst(self.tick, x, y, self.random.choice(RAINBOW), count=12, reach=3)

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not Phase.PLAY

    def headway(self, seat: int) -> object:
        return self.lives

    def _enter(self, phase: Phase) -> None:
        self.phase, self.began, self.wait = phase, self.tick, Countdown(_WAITS[phase])
        if phase is Phase.READY:
            self.play(sounds.READY)
        if phase is not Phase.STRIKE:
            self._choose_music()

    def _choose_music(self) -> None:
        tune = sounds.BLAZE if self.night.flare else sounds.PROWL
        self.music = tune if self.phase in (Phase.INTRO, Phase.PLAY) else None

    def _is_hurried(self, pad: Pad) -> bool:
        if self.phase is Phase.READY:
            return self.tick - self.began >= 2 * _LEAST_WAIT and bool(ways_pushed(pad))
        if self.phase is Phase.INTRO:
            return pad.fire.pressed or (self.tick >= _LEAST_WAIT and bool(ways_pushed(pad)))
        return False

    def _move_on(self) -> None:
        if self.phase in (Phase.READY, Phase.STRIKE):
            self._enter(Phase.PLAY)
        elif self.decided:
            if self.phase is Phase.SNUFFED:
                self.play(sounds.GAME_OVER)
                self._enter(Phase.GAME_OVER)
            else:
                self.finish()
        else:
            if self.phase is Phase.SNUFFED:
                self.night.take_places()
            elif self.phase is Phase.CLEARED:
                self._open_maze(self._index + 1, self.night.oil)
            self._enter(Phase.READY)

    def _set_lives(self, lives: int) -> None:
        self.lives, self.lamps = lives, min(lives, 3)

    def _open_maze(self, index: int, oil: int) -> None:
        self._index, self.maze_number = index, self.reach_level(index)
        maze = read_maze(self.levels[index])
        self.night = Night(maze, self.random, self.maze_number - 1, self.setting(SPEED), oil)
        self.board = Board(self.night)

    def _play(self, pad: Pad) -> None:
        night = self.night
        night.steer(pad)
        night.step(pad.fire.pressed)
        for event, walker in night.events:
            self._react(event, walker)
        if not night.dark:
            self._clear_maze()

    def _react(self, event: Event, at: Walker) -> None:
        if event is Event.LIT:
            self._score(LIGHT_POINTS)
            if not self.effects:  # a flare lights many at once
                self.play(sounds.wick(len(self.night.lit), len(self.night.maze.lanes)))
        elif event is Event.OIL:
            self._score(OIL_POINTS)
            self.sparks.burst(self.tick, at.x, at.y, YELLOW, count=8, reach=2)
            self.play(sounds.OIL)
        elif event is Event.FLARE:
            self._banished = 0
            self.sparks.burst(self.tick, at.x, at.y, YELLOW, count=14, reach=5)
            self.play(sounds.FLARE)
            self._choose_music()
        elif event is Event.FLARE_OUT:
            self.play(sounds.FLARE_OUT)
            self._choose_music()
        elif event is Event.BANISHED:
            self._banish(at)
        elif event is Event.CAUGHT:
            self._lose_life()
        else:
            self.play(sounds.SIGNALS[event])

    def _score(self, points: int) -> None:
        if self.scores[0] < EXTRA_LIFE_AT <= self.scores[0] + points:
            self._set_lives(self.lives + 1)
            self.popups.show(self.tick, self.night.lantern.x, self.night.lantern.y + 4, "+♥", GREEN)
            self.play(sounds.EXTRA_LIFE)
        self.scores[0] += points

    def _banish(self, at: Walker) -> None:
        self.play(sounds.BANISH[self._banished])
        self._banished += 1
        self._score(points := HUNTER_POINTS * self._banished)
        self.sparks.burst(self.tick, at.x, at.y, WHITE, count=10, reach=3)
        self.popups.show(self.tick, at.x, at.y - 1, points)
        self._enter(Phase.STRIKE)

    def _lose_life(self) -> None:
        lantern = self.night.lantern
        self._set_lives(self.lives - 1)
        self.sparks.burst(self.tick, lantern.x, lantern.y, PLAYER_COLOURS[0], count=14, reach=4)
        self.shake.start(self.tick)
        self.play(sounds.SNUFFED)
        if not self.lives:
            self.decide(None)
        self._enter(Phase.SNUFFED)

    def _clear_maze(self) -> None:
        self._score(MAZE_POINTS)
        self.night.flare = 0
        if self._index + 1 < len(self.levels):
            self.play(sounds.CLEARED)
            self._enter(Phase.CLEARED)
        else:
            self.scores[0] += LIFE_POINTS * self.lives
            self.play(sounds.VICTORY)
            self.decide(0)
            self._enter(Phase.VICTORY)
