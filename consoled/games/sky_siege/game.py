"""A match: who defends, the waves in turn, and the score."""

from consoled.engine import (
    CYAN,
    GREEN,
    ORANGE,
    PANEL,
    PLAYER_COLOURS,
    RAINBOW,
    RED,
    SMALL_PANEL,
    WIDE_PANEL,
    YELLOW,
    Canvas,
    Colour,
    Controls,
    Game,
    LevelFormat,
    Popups,
    Setting,
    Sound,
    Sparks,
    seconds,
)

from ..sound_gap import SoundGap
from . import art, sounds
from .computer import Gunner
from .pieces import GRACE, GUN_Y, MOST_LIVES, STEP_RATE, WIDTH, Gun
from .rules import Event, Siege
from .shields import Shields
from .state import Phase, SkySiegeState
from .view import View
from .wave import read_wave

DANGER = Setting("danger", {"calm": 0.7, "normal": 1.0, "fierce": 1.4}, "normal")
PARTNER = Setting("partner", {"off": False, "on": True}, "off", seats={"off": 1})
WAVE_POINTS, LIFE_POINTS = 10, 200
_FURY_A_WAVE, _FIERCEST_WAVE = 0.15, 12
_LENGTHS = {
    Phase.BRIEFING: 5 * STEP_RATE,
    Phase.CLEARED: 5 * STEP_RATE // 4,
    Phase.GAME_OVER: 5 * STEP_RATE // 2,
    Phase.VICTORY: 4 * STEP_RATE,
}
_SPARK_LIFE, _POPUP_LIFE = seconds(0.25), seconds(0.7)
_SOUND_GAP = 8  # ticks


class SkySiege(SkySiegeState, Game):
    title = "Sky Siege"
    hint = "Shoot the gold: the rest fall"
    category = "shooter"
    seats = 2
    cooperative = True
    holds_fire = True
    sizes = (PANEL, WIDE_PANEL, SMALL_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (DANGER, PARTNER)
    sounds = sounds.ALL
    computer = Gunner
    level_format = LevelFormat("levels", read_wave)

    def __init__(self) -> None:
        self.battery = [Gun(seat) for seat in range(self.seats)]
        self.sparks, self.popups = Sparks(_SPARK_LIFE), Popups(_POPUP_LIFE)
        self.calm_from = 0
        self.view = View(self)
        self._guns: list[Gun] = []
        self._shields = Shields()
        self._sound_gap = SoundGap(_SOUND_GAP)
        self._muster()
        self._open_wave(0)
        self._enter(Phase.BRIEFING)

    def update(self, controls: Controls) -> None:
        if self.phase is Phase.BRIEFING:
            self._brief(controls)
        elif not self.decided:
            self.siege.steer(controls.players)
        if self.tick % 2:
            self._step()

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not Phase.BATTLE or not self.battery[seat].standing

    def headway(self, seat: int) -> object:
        return self.battery[seat].lives, self.wave_number

    def _step(self) -> None:
        self.phase_age += 1
        if self.phase_age % 8 == 1 and not self.decided:
            self._muster()
        if self.phase is Phase.BATTLE:
            self.siege.step()
            if not (self._crew[0].lives or self._crew[-1].lives):
                self._lose()
            elif self.siege.won:
                self._clear_wave()
            return
        if self.phase is Phase.CLEARED:
            self.siege.step()
        elif self.phase is Phase.VICTORY and self.phase_age % 10 == 0:
            x, y = self.random.uniform(8, WIDTH - 8), self.random.choice((12, 15, 42, 45))
            self._burst(x, y, self.random.choice(RAINBOW), 12, 9)
        if self.phase_age >= _LENGTHS[self.phase]:
            self._move_on()

    def _muster(self) -> None:
        """The computer defends beside a person only if it is asked to. A person may join at any time."""
        self._crew = [gun for gun in self.battery if self.is_human(gun.seat)] or self.battery
        self._guns[:] = self.battery if self.setting(PARTNER) else self._crew
        self.lamps = min(3, max(self._crew[0].lives, self._crew[-1].lives))

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_age = phase, 0

    def _brief(self, controls: Controls) -> None:
        for gun in self._crew:
            pad = controls.players[gun.seat]
            gun.slide(pad.x, pad.absolute)
            if pad.fire.pressed and self.phase_age > STEP_RATE // 4:
                self.phase_age = _LENGTHS[Phase.BRIEFING]

    def _open_wave(self, index: int) -> None:
        self._index, self.wave_number = index, self.reach_level(index)
        fury = self.setting(DANGER) * (1 + _FURY_A_WAVE * (min(self.wave_number, _FIERCEST_WAVE) - 1))
        wave = read_wave(self.levels[index])
        self.siege = Siege(wave, self._guns, self._shields, fury, self.random, self._react)
        for gun in self._guns:
            if not gun.lives:
                gun.lives, gun.marked = 1, GRACE
        self.music = sounds.BOSS if wave.boss else sounds.MARCH
        self.play(sounds.ALARM if wave.boss else sounds.WAVE)
        self._enter(Phase.BATTLE)

    def _clear_wave(self) -> None:
        self.siege.bombs.clear()
        self.music = None
        self.play(sounds.CLEARED)
        self._enter(Phase.CLEARED)

    def _move_on(self) -> None:
        if self.decided:
            self.finish()
        elif self.phase is Phase.BRIEFING:
            self._enter(Phase.BATTLE)
        else:
            for gun in self._guns:
                self.scores[gun.seat] += WAVE_POINTS * min(self.wave_number, _FIERCEST_WAVE)
            if self._index + 1 == len(self.levels):
                self._win()
            else:
                gift = self.siege.gift
                self._open_wave(self._index + 1)
                self.siege.gift = gift

    def _win(self) -> None:
        for gun in self._guns:
            self.scores[gun.seat] += LIFE_POINTS * gun.lives
        self._end(Phase.VICTORY, sounds.VICTORY)
        self.decide(max((gun.seat for gun in self._crew), key=self.scores.__getitem__))

    def _lose(self) -> None:
        self.lamps = 0
        self._end(Phase.GAME_OVER, sounds.GAME_OVER)
        self.decide(None)

    def _end(self, phase: Phase, sound: Sound) -> None:
        self.siege.shots.clear()
        self.siege.wrecks.clear()
        self.siege.bombs.clear()
        for gun in self._guns:
            gun.safe = gun.marked = 0
        self.music = None
        self.play(sound)
        self._enter(phase)

    def _react(self, event: Event, x: float, y: float, seat: int, points: int, kind: str) -> None:
        self.scores[seat] += points
        self._sound(sounds.EFFECTS[event])
        if event is Event.KILLED:
            self._burst(x, y, art.COLOURS[kind], 4, 6)
            ranks = self.siege.ranks
            if 0 < len(ranks.cells) * 3 <= ranks.whole:
                self.music = sounds.HURRY
        elif event is Event.CRUMBLED:
            self._burst(x, y, art.SHIELD, 2, 4)
        elif event in (Event.CUT_LOOSE, Event.COURIER_DOWN):
            self._say(x, y + 8, points, YELLOW)
        elif event is Event.ARMED:
            self._say(x, y, "lance", CYAN)
        elif event is Event.LANDED:
            self._say(x, y, "landed!", RED)
        elif event is Event.WRECKED:
            self._burst(x, y, PLAYER_COLOURS[seat], 14, 13)
        elif event is Event.BOSS_DOWN:
            self._burst(x, y, ORANGE, 24, 22)
            for gun in self._guns:
                if gun.lives < MOST_LIVES:
                    gun.lives += 1
                    self._say(gun.position, GUN_Y - 10, "+♥", GREEN)

    def _burst(self, x: float, y: float, colour: Colour, count: int, reach: int) -> None:
        self.sparks.burst(self.tick, x, y, colour, count, reach)
        self.calm_from = max(self.calm_from, self.tick + _SPARK_LIFE)

    def _say(self, x: float, y: float, words: object, colour: Colour) -> None:
        self.popups.show(self.tick, x, y, words, colour)
        self.calm_from = self.tick + _POPUP_LIFE

    def _sound(self, sound: Sound) -> None:
        if self._sound_gap.admits(self.tick, sound.priority):
            self.play(sound)
