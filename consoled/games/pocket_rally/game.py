"""A match: a rally of stages, each with its grid, its race and its points."""

from consoled.engine import (
    ORANGE,
    PANEL,
    PLAYER_COLOURS,
    RAINBOW,
    TICK_RATE,
    WHITE,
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

from . import art, scenery, sounds, view
from .boards import PLACES
from .car import Car, Event
from .computer import Driver
from .rules import SEATS, Race
from .state import RallyPhase, RallyState
from .track import read_track

STAGES = Setting("stages", {"1": 1, "3": 3, "6": 6}, "3")
SPEED = Setting("speed", {"slow": 0.17, "normal": 0.215, "fast": 0.27}, "normal")
STEERING = Setting("steering", {"point": False, "wheel": True}, "point", ranked=False)
POINTS = (5, 3, 2, 1)
SHIPPED = 6  # tracks
_BEAT, _RUN_OUT = seconds(0.6), seconds(0.6)
_WAITS = {
    RallyPhase.CONTROLS: seconds(3.5),
    RallyPhase.GRID: 3 * _BEAT,
    RallyPhase.RACE: _RUN_OUT,
    RallyPhase.RESULTS: seconds(2),
    RallyPhase.PODIUM: seconds(3.5),
}
_DEBRIS = {Event.CRASH: ORANGE, Event.BUMP: WHITE, Event.SPLASH: (170, 110, 50), Event.LAND: (150, 140, 120)}


class PocketRally(RallyState, Game):
    title = "Pocket Rally"
    category = "racing"
    hint = "Steer, and hold fire to drift"
    seats = SEATS
    holds_fire = True
    sizes = (PANEL, WIDE_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (STAGES, SPEED, STEERING)
    sounds = sounds.ALL
    computer = Driver
    level_format = LevelFormat("levels", read_track)
    ranking = "time"

    def __init__(self) -> None:
        # A rally never runs on into an owner's tracks, or a new one would change what a table's times were set on.
        shipped_left = max(1, SHIPPED + 1 - self.reach_level(0))
        self.stages = min(self.setting(STAGES), shipped_left, len(self.levels))
        self.stage = 0
        self.times = [0] * SEATS
        self.gained = [0] * SEATS
        self.sparks = Sparks(life=seconds(0.35))
        self._quiet_until = 0
        self.people = self.human_seats()
        self.standings = sorted(self.random.sample(range(SEATS), SEATS), key=self.is_human, reverse=True)
        self._line_up()
        self._enter(RallyPhase.CONTROLS)

    def update(self, controls: Controls) -> None:
        if self.phase is RallyPhase.RACE:
            self._race(controls)
            return
        self.people = self.human_seats()
        if self.phase is RallyPhase.GRID and self.wait.on_beat:
            self.play(sounds.COUNT)
            self.lamps = 4 - self.wait.number
        elif self.phase is RallyPhase.PODIUM and self.winner is not None and self.tick % 16 == 0:
            x, y = self.random.uniform(4, 60), self.random.uniform(8, 30)
            self.sparks.burst(self.tick, x, y, self.random.choice(RAINBOW), count=9, reach=8)
        skipped = self.phase is RallyPhase.CONTROLS and any(pad.fire.pressed for pad in controls.players)
        if skipped or not self.wait.waiting():
            self._move_on()

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def record(self, seat: int) -> int | None:
        return self.times[seat] if self.decided else None

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not RallyPhase.RACE or self.race.cars[seat].time is not None

    def headway(self, seat: int) -> object:
        return self.stage, self.race.cars[seat].lap

    def _enter(self, phase: RallyPhase) -> None:
        self.phase = phase
        self.wait = Countdown(_WAITS[phase], _BEAT)

    def _move_on(self) -> None:
        if self.phase is RallyPhase.CONTROLS:
            self._enter(RallyPhase.GRID)
        elif self.phase is RallyPhase.GRID:
            self.play(sounds.GO)
            self.music, self.lamps = sounds.TUNES[self.stage % 2], 0
            self._announce("go!")
            self._enter(RallyPhase.RACE)
        elif self.phase is RallyPhase.PODIUM:
            self.finish()
        elif self.decided:
            self.play(sounds.WON if self.winner in (self.people or range(SEATS)) else sounds.LOST)
            self._enter(RallyPhase.PODIUM)
        else:
            self.stage += 1
            self._line_up()
            self._enter(RallyPhase.GRID)

    def _line_up(self) -> None:
        """The rally's leader starts last."""
        self.reach_level(self.stage)
        track = read_track(self.levels[self.stage])
        self.running = self.standings[::-1]
        self.race = Race(track, self.running, self.setting(SPEED), self.setting(STEERING))
        self.field = scenery.field(track)
        self.trails = [Trail(length=4, every=5) for _ in range(SEATS)]
        self.news = "", 0

    def _race(self, controls: Controls) -> None:
        race = self.race
        race.step(controls.players)
        if race.swept:
            scenery.sweep(self.field, race)
        for event, car in race.events:
            self._show(event, car)
        if self.tick % 5 == 0:
            self._lay_trails()
        if self.tick % 30 == 0:
            self.running = [car.seat for car in race.order()]
        left = race.closes_at - race.clock
        if race.finished and all(race.cars[seat].time for seat in self.people or range(SEATS)):
            if not self.wait.waiting():
                self._end_stage()
        elif left <= 0:
            self._end_stage()
        elif left <= seconds(9) and left % TICK_RATE == 0:
            self._announce(f"hurry! {left // TICK_RATE}")
            self.play(sounds.COUNT)

    def _lay_trails(self) -> None:
        for car, trail in zip(self.race.cars, self.trails, strict=True):
            if car.boost or car.drifting:
                trail.follow(self.tick, car.x - 2.5 * car.nose_x, car.y - 2.5 * car.nose_y)
            else:
                trail.clear()

    def _announce(self, words: str) -> None:
        self.news = words, self.tick + TICK_RATE + 1

    def _show(self, event: Event, car: Car) -> None:
        if event in _DEBRIS:
            self.sparks.burst(self.tick, car.x, car.y, _DEBRIS[event], count=3, reach=5)
        elif event is Event.FINISH:
            self.sparks.burst(self.tick, car.x, car.y, PLAYER_COLOURS[car.seat], count=14, reach=12)
        if self.people and car.seat not in self.people:
            return
        if event is Event.LAP and car.lap == self.race.track.laps - 1:
            self._announce("last lap")
            self.play(sounds.LAST_LAP)
        elif event is Event.FINISH:
            self._announce(f"P{car.seat + 1} {PLACES[self.race.finished.index(car)]}")
            self.play(sounds.EFFECTS[event])
        elif event is Event.LAP or self.tick >= self._quiet_until:
            self._quiet_until = self.tick + seconds(0.1)
            self.play(sounds.EFFECTS[event])

    def _end_stage(self) -> None:
        """Computers that are still out keep their places. A person who ran out of time gets nothing."""
        race = self.race
        self.running = [car.seat for car in race.order()]
        for seat, points in zip(self.running, POINTS, strict=True):
            time, so_far = race.cars[seat].time, self.times[seat]
            self.gained[seat] = points if time or (race.finished and seat not in self.people) else 0
            self.scores[seat] += self.gained[seat]
            self.times[seat] = None if time is None or so_far is None else so_far + time
        self.standings = sorted(self.running, key=lambda seat: -self.scores[seat])
        self.music = None
        self._enter(RallyPhase.RESULTS)
        if self.stage + 1 == self.stages or not race.finished:
            if not race.finished:  # the rally is cut short, so its times are not of the whole route
                self.times = [None] * SEATS
            elif self.stages < len(self.levels) and any(self.times[seat] for seat in self.people):
                self.reach_level(self.stages)
            self.decide(self.standings[0] if any(self.scores) else None)
