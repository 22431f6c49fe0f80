"""A match: turns, lines that burst, a full rack, and the end."""

from functools import partial

from consoled.engine import (
    MATRIX,
    PANEL,
    PLAYER_COLOURS,
    SMALL_PANEL,
    TICK_RATE,
    WHITE,
    WIDE_PANEL,
    Canvas,
    Controls,
    Game,
    Pad,
    Setting,
    Sound,
    Sparks,
    clamp,
    mix,
    seconds,
)

from ..sound_gap import SoundGap
from . import matrix_view, sounds, view
from .art import ICON, SMALL_ICON
from .computer import Thinker
from .rack import BOTTOM_ROW, COLUMNS, EVERY_CELL, ROWS, Fall, Rack, places
from .state import BOUNCE, FourUpState, Phase, ticks_to_land

GOAL = Setting("lines", {"1": 1, "3": 3, "5": 5}, "3")
CLOCK = Setting("clock", {"5": seconds(5), "20": seconds(20), "off": 0}, "20", ranked=False)
SHARED = Setting("share", {"off": False, "on": True}, "off", ranked=False)
_GUARD = seconds(0.2)  # from a turn's start, so that a double press plays no second disc
_CLICK_GAP = seconds(0.06)  # or a spun knob would drown the rest
_SHORTEST_CLOCK = seconds(2)  # missed turns shorten it, so that whoever walks away holds up nobody
_MOST_MISSES = 3  # in a row; one more forfeits, or dropped discs could win a place in the table
_SHOW = seconds(1.1)
_CELEBRATION = seconds(3.5)
_SPILLED_ROWS, _MOST_SPILLS = 3, 2
_KNOB_SLACK = 0.65  # columns from the aim's centre: over a half, so that a knob on an edge does not flutter


class FourUp(FourUpState, Game):
    title = "Four Up"
    hint = "Line up four discs"
    category = "puzzle"
    dpad = True
    seats = 2
    gathers = True
    sizes = (PANEL, WIDE_PANEL, SMALL_PANEL, MATRIX)
    icon = ICON
    small_icon = SMALL_ICON
    settings = (GOAL, CLOCK, SHARED)
    sounds = sounds.ALL
    computer = Thinker

    def __init__(self) -> None:
        self.goal, self._clocks = self.setting(GOAL), [self.setting(CLOCK)] * 2
        self.rack, self.falls, self.lines, self.latest = Rack(), {}, [], None
        self.champion = None
        self._misses, self._forfeited = [0, 0], False
        self.aims = [COLUMNS // 2] * 2
        self.played = self.chain = self._spills = 0
        self._click_gap = SoundGap(_CLICK_GAP)
        self.sparks = Sparks(gravity=1.5)
        self.music = sounds.THEME
        self._seat_people()
        self._begin_turn(next(iter(self.hands)) if len(self.hands) == 1 else self.random.randrange(2))

    def update(self, controls: Controls) -> None:
        self._seat_people()
        if self.phase is Phase.AIMING:
            self._take_turn(controls.players[self.hands.get(self.turn, self.turn)])
        elif self.phase is Phase.SETTLING:
            if not self.falls:
                self._judge()
        elif not self.decided and self.tick - self.since >= _SHOW:
            self.play(sounds.BURST)
            self._remove(self.rack.blast(self.lines))

    def draw(self, canvas: Canvas) -> None:
        (matrix_view if canvas.size == MATRIX else view).draw(self, canvas)

    def record(self, seat: int) -> int | None:
        """A win is worth more for its margin, and for taking few discs. One by forfeit earns nothing."""
        if seat != self.winner or self._forfeited:
            return None
        return (
            500 + 100 * (self.scores[seat] - self.scores[1 - seat]) + 3 * max(0, 40 * self.goal - self.played)
        )

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not Phase.AIMING or self.hands.get(self.turn, self.turn) != seat

    def headway(self, seat: int) -> object:
        return self.played

    def _seat_people(self) -> None:
        self.hands = {seat: seat for seat in (0, 1) if self.is_human(seat)}
        if len(self.hands) == 1 and self.setting(SHARED):
            self.hands = dict.fromkeys((0, 1), *self.hands)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.since = phase, self.tick

    def _begin_turn(self, seat: int) -> None:
        self.turn, self.glide, self.clock = seat, self.aims[seat], self._clocks[seat]
        self._enter(Phase.AIMING)

    def _take_turn(self, pad: Pad) -> None:
        self._aim(pad)
        aim, age, columns = self.aims[self.turn], self.tick - self.since, self.rack.open_columns
        if pad.fire.pressed and age >= _GUARD:
            if aim in columns():
                self._clocks[self.turn], self._misses[self.turn] = self.setting(CLOCK), 0
                self._drop(aim)
                return
            self._click(sounds.REFUSED)
        if self.clock and age >= self.clock and self._misses[self.turn] == _MOST_MISSES:
            self._end(forfeit=True)
        elif self.clock and age >= self.clock:
            self._misses[self.turn] += 1
            self._clocks[self.turn] = max(_SHORTEST_CLOCK, self.clock // 4)
            self._drop(min(columns(), key=lambda column: abs(column - aim)))
        elif self.clock and self.clock - age in (TICK_RATE, 2 * TICK_RATE, 3 * TICK_RATE):
            self.play(sounds.HURRY)

    def _aim(self, pad: Pad) -> None:
        aim = before = self.aims[self.turn]
        if not pad.absolute:
            aim += pad.right.pressed - pad.left.pressed
        elif abs((pointed := (pad.x + 1) / 2 * COLUMNS - 0.5) - aim) > _KNOB_SLACK:
            aim = round(pointed)
        self.aims[self.turn] = aim = int(clamp(aim, 0, COLUMNS - 1))
        self.glide += (aim - self.glide) * 0.35
        if aim != before and self.turn in self.hands:
            self._click(sounds.AIM)

    def _click(self, sound: Sound) -> None:
        if self._click_gap.admits(self.tick):
            self.play(sound)

    def _drop(self, column: int) -> None:
        row = self.rack.height(column)
        self.rack = self.rack.with_disc(self.turn, column)
        self.latest, self.played, self.chain = (column, row), self.played + 1, 0
        self._let_fall([Fall(self.turn, column, ROWS, row)])
        if self.rack.lines() or self.rack.filled == EVERY_CELL:
            self._enter(Phase.SETTLING)
        else:  # the rival need not wait for it to land
            self._begin_turn(1 - self.turn)

    def _let_fall(self, falls: list[Fall]) -> None:
        if falls:
            self.falls |= dict.fromkeys(falls, self.tick)
            longest = max(falls, key=ticks_to_land)
            self.after(ticks_to_land(longest), partial(self.play, sounds.LANDINGS[longest.end]))
            self.after(ticks_to_land(longest) + BOUNCE, partial(self._rest, falls))

    def _rest(self, falls: list[Fall]) -> None:
        for fall in falls:
            del self.falls[fall]

    def _judge(self) -> None:
        if lines := self.rack.lines():
            self.lines = lines
            self._score()
        elif self.rack.filled != EVERY_CELL:
            self._begin_turn(1 - self.turn)
        elif self._spills < _MOST_SPILLS and self.goal > 1:
            self._spills += 1
            self.play(sounds.SPILL)
            self._remove(BOTTOM_ROW * ((1 << _SPILLED_ROWS) - 1))
        else:
            self._end()

    def _score(self) -> None:
        for line in self.lines:
            self.scores[line.seat] += 1
        self.chain += 1
        self.lamps = min(3, self.scores[min(self.hands, default=0)])
        if max(self.scores) >= self.goal and self.scores[0] != self.scores[1]:
            self._end()
            return
        self._enter(Phase.SHOWING)
        welcome = any(line.seat in self.hands for line in self.lines)
        self.play(sounds.CHAIN if self.chain > 1 else sounds.FOUR if welcome else sounds.RIVALS_FOUR)
        if max(self.scores) >= self.goal - 1:
            self.music = sounds.MATCH_POINT

    def _remove(self, cells: int) -> None:
        for discs, colour in zip(self.rack.discs, PLAYER_COLOURS, strict=False):
            for column, row in places(discs & cells):
                self.sparks.burst(self.tick, column + 0.5, ROWS - row - 0.5, mix(colour, WHITE, 0.3), 6, 1.8)
        self.rack, falls = self.rack.without(cells)
        self.lines, self.latest = [], None
        self._let_fall(falls)
        self._enter(Phase.SETTLING)

    def _end(self, forfeit: bool = False) -> None:
        (first, second), self._forfeited = self.scores, forfeit
        self.champion = 1 - self.turn if forfeit else None if first == second else int(second > first)
        # The console knows of one person at a shared pad, and would tell both that they had lost.
        self.decide(None if any(seat != pad for seat, pad in self.hands.items()) else self.champion)
        self._enter(Phase.SHOWING)
        self.music = None
        self.play(sounds.VICTORY if self.champion in self.hands else sounds.DEFEAT)
        self.after(_CELEBRATION, self.finish)
