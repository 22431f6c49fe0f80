"""A match: the first screen, one long rally over changing courts, and the last one standing."""

from consoled.engine import (
    ORANGE,
    PANEL,
    PLAYER_COLOURS,
    RAINBOW,
    WHITE,
    WIDE_PANEL,
    Canvas,
    Controls,
    Countdown,
    Game,
    LevelFormat,
    Popups,
    Setting,
    Shake,
    Sparks,
    seconds,
)

from ..sound_gap import SoundGap
from . import art, sounds, view
from .computer import Keeper
from .court import MIDDLE, SEATS, place, read_court
from .rules import Event, Rally
from .state import QuadPhase, QuadState

LIVES = Setting("lives", {"3": 3, "5": 5, "7": 7}, "5")
SPEED = Setting("speed", {"slow": 0.19, "normal": 0.24, "fast": 0.32}, "normal")
COURTS = Setting("courts", {"change": True, "stay": False}, "change")
COURT_TIME, WARNING = seconds(22), seconds(1.5)
WIN_POINTS, LIFE_POINTS = 300, 100
_BEAT = seconds(0.5)
_WAITS = {QuadPhase.CONTROLS: seconds(3), QuadPhase.COUNTDOWN: 3 * _BEAT, QuadPhase.RESULT: seconds(3.5)}
_WORDS = {Event.OUT: "out", Event.BACK: "back!"}


class QuadTennis(QuadState, Game):
    title = "Quad Tennis"
    category = "bat and ball"
    hint = "Guard your side. Fire to smash"
    seats = len(SEATS)
    sizes = (PANEL, WIDE_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (LIVES, SPEED, COURTS)
    sounds = sounds.ALL
    computer = Keeper
    level_format = LevelFormat("levels", read_court)

    def __init__(self) -> None:
        self.full_lives = self.setting(LIVES)
        court = read_court(self.levels[0])
        self.rally = Rally(court, self.full_lives, self.setting(SPEED), self.scores, self.random)
        self.coming = None
        self.sparks, self.popups, self.shake = Sparks(seconds(0.4)), Popups(seconds(1.1), 3), Shake(24)
        self._changes = self.setting(COURTS) and len(self.levels) > 1
        self._bounce_gap = SoundGap(seconds(0.1))
        self.reach_level(0)
        self._take_stock()
        self._enter(QuadPhase.CONTROLS)

    def update(self, controls: Controls) -> None:
        if self.phase is QuadPhase.PLAY:
            self._rally_on(controls)
            return
        self._take_stock()
        for side, pad in zip(self.rally.sides, controls.players, strict=True):
            side.steer(pad)
        if self.phase is QuadPhase.COUNTDOWN and self.wait.on_beat:
            self.play(sounds.COUNT)
        elif self.phase is QuadPhase.RESULT and self.tick % 16 == 0:
            x, y = self.random.uniform(8, 56), self.random.uniform(8, 56)
            self.sparks.burst(self.tick, x, y, self.random.choice(RAINBOW), count=8, reach=8)
        skipped = self.phase is QuadPhase.CONTROLS and any(pad.fire.pressed for pad in controls.players)
        if skipped or not self.wait.waiting():
            self._move_on()

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not QuadPhase.PLAY

    def headway(self, seat: int) -> object:
        return self.rally.sides[seat].lives

    def _take_stock(self) -> None:
        self.people = self.human_seats()
        self.lamps = min(3, self.rally.sides[min(self.people, default=0)].lives)

    def _enter(self, phase: QuadPhase) -> None:
        self.phase = phase
        self.wait = Countdown(_WAITS.get(phase, 0), _BEAT)

    def _move_on(self) -> None:
        if self.phase is QuadPhase.CONTROLS:
            self._enter(QuadPhase.COUNTDOWN)
        elif self.phase is QuadPhase.COUNTDOWN:
            self.music = sounds.FOURSOME
            self._enter(QuadPhase.PLAY)
        else:
            self.finish()

    def _rally_on(self, controls: Controls) -> None:
        rally = self.rally
        rally.step(controls.players)
        if self._changes:
            self._change_court()
        if rally.events:
            for event in rally.events:
                self._show(*event)
            self._take_stock()
            standing = rally.standing
            self.music = sounds.DUEL if len(standing) == 2 else sounds.FOURSOME
            if len(standing) == 1:
                self._crown(standing[0])

    def _change_court(self) -> None:
        laid, since = divmod(self.rally.clock, COURT_TIME)
        if since == COURT_TIME - WARNING:
            self.coming = read_court(self.levels[(laid + 1) % len(self.levels)])
        elif since == 0 and self.coming:
            self.rally.court, self.coming = self.coming, None
            self.reach_level(laid % len(self.levels))
            self.popups.show(self.tick, MIDDLE, MIDDLE - 4, self.rally.court.name, art.CHALK)
            self.play(sounds.NEW_COURT)

    def _show(self, event: Event, seat: int | None, x: float, y: float) -> None:
        colour = WHITE if seat is None else PLAYER_COLOURS[seat]
        if event is Event.GOAL:
            self.sparks.burst(self.tick, x, y, colour, count=12, reach=12)
            if seat in self.people:
                self.shake.start(self.tick, 1)
        elif event in _WORDS and seat is not None:
            self.popups.show(self.tick, *place(seat, MIDDLE + 3, 18), _WORDS[event], colour)
            if event is Event.OUT and seat in self.people and not self.rally.sides[seat].has_thrown:
                self.after(seconds(1.1), self._advise_a_ghost)
        elif event in (Event.SMASH, Event.POP, Event.BUMPER):
            self.sparks.burst(self.tick, x, y, art.WISP if event is Event.POP else ORANGE, count=4, reach=5)
        if event in (Event.WALL, Event.BUMPER) and not self._bounce_gap.admits(self.tick):
            return
        self.play(sounds.RETURNS[seat or 0] if event is Event.RETURN else sounds.EFFECTS[event])

    def _advise_a_ghost(self) -> None:
        if not self.decided:
            self.popups.show(self.tick, MIDDLE, MIDDLE - 4, "steal a life", art.WISP)

    def _crown(self, winner: int) -> None:
        self.scores[winner] += WIN_POINTS + LIFE_POINTS * self.rally.sides[winner].lives
        self.rally.balls.clear()
        self.music = self.coming = None
        self.decide(winner)
        self.play(sounds.WON if winner in (self.people or SEATS) else sounds.LOST)
        self._enter(QuadPhase.RESULT)
