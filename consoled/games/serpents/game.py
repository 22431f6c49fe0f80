"""A match: rounds for the last one alive, or a voyage through the arenas alone."""

from consoled.engine import (
    MATRIX,
    PANEL,
    PLAYER_COLOURS,
    RAINBOW,
    SMALL_PANEL,
    WIDE_PANEL,
    Canvas,
    Cell,
    Colour,
    Controls,
    Countdown,
    Game,
    LevelFormat,
    Setting,
    Sound,
    Sparks,
    seconds,
)

from . import art, matrix, sounds
from .arena import COLUMNS, ROWS, SEATS, read_arena
from .computer import Swimmer
from .rules import Event, Sea
from .serpent import HATCHLING, Serpent
from .state import LIVES, Phase, SerpentsState
from .view import View

MODE = Setting("mode", {"party": 4, "duel": 2, "solo": 1}, "party", seats={"duel": 2, "solo": 1})
SPEED = Setting("speed", {"slow": 38, "normal": 28, "fast": 20}, "normal")
ROUNDS = Setting("rounds", {"1": 1, "3": 3, "5": 5}, "3", label="first to")
ROUND_POINTS, MATCH_POINTS = 10, 20
FIRST_GOAL, GOAL_STEP = 14, 2
_QUICKENING = 0.94  # of a step's time, for each arena cleared alone
_MOST_DRAWS = 3  # in a row
_WAITS = {
    Phase.CONTROLS: seconds(3),
    Phase.READY: seconds(1.2),
    Phase.SWIM: 0,
    Phase.RESULT: seconds(1),
    Phase.END: seconds(2.4),
}


class Serpents(SerpentsState, Game):
    title = "Serpents"
    category = "party"
    dpad = True
    hint = "Eat pearls. Fire dives"
    seats = SEATS
    sizes = (PANEL, WIDE_PANEL, SMALL_PANEL, MATRIX)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (MODE, SPEED, ROUNDS)
    sounds = sounds.ALL
    computer = Swimmer
    level_format = LevelFormat("levels", read_arena)

    def __init__(self) -> None:
        self.rounds, self.rounds_to_win = [0] * SEATS, self.setting(ROUNDS)
        self.lives, self.taker = LIVES, None
        self.sparks = Sparks(life=seconds(0.45))
        self._stage = self._draws = 0
        self._view = View(self)
        self.people = self.human_seats()
        self._alone = max(self.setting(MODE), len(self.people)) == 1
        self._line_up()
        self._enter(Phase.CONTROLS)

    def update(self, controls: Controls) -> None:
        if self.phase is Phase.SWIM:
            for serpent in self.sea.serpents:
                if serpent.steer(controls.players[serpent.seat]):
                    self._burst(serpent.head, art.FOAM, 6, 1.5)
                    self._play_for(serpent, sounds.DIVE)
            if self.sea.tick():
                self._step()
            return
        for seat, serpent in self.serpents.items():
            serpent.read_knob(controls.players[seat])
        if self.phase is Phase.READY and self.wait.on_beat:
            self.play(sounds.COUNT)
        elif self.phase is Phase.END and self.winner is not None and self.tick % 20 == 0:
            cell = self.random.randrange(COLUMNS), self.random.randrange(ROWS)
            self._burst(cell, self.random.choice(RAINBOW), 9, 2.5)
        skipped = self.phase is Phase.CONTROLS and any(pad.fire.pressed for pad in controls.players)
        if skipped or not self.wait.waiting():
            self._move_on()

    def draw(self, canvas: Canvas) -> None:
        if canvas.mono:
            matrix.draw(self, canvas)
        else:
            self._view.draw(canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase is not Phase.SWIM or self.serpents.get(seat) not in self.sea.serpents

    def headway(self, seat: int) -> object:
        return len(self.sea.serpents)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.wait = phase, Countdown(_WAITS[phase], seconds(0.4))

    def _move_on(self) -> None:
        if self.phase is Phase.CONTROLS:
            self._enter(Phase.READY)
        elif self.phase is Phase.READY:
            self.play(sounds.GO)
            self.music = sounds.TUNES[self._stage % 2]
            self._enter(Phase.SWIM)
        elif self.phase is Phase.END:
            self.finish()
        elif self.decided:
            self.play(sounds.WON if self.winner in (self.people or range(SEATS)) else sounds.LOST)
            self._enter(Phase.END)
        else:
            self._line_up(self.followed.length if self._alone and self.taker is None else HATCHLING)
            self._enter(Phase.READY)

    def _line_up(self, length: int = HATCHLING) -> None:
        index = self._stage % len(self.levels)
        number, arena = self.reach_level(index), read_arena(self.levels[index])
        pace: float = self.setting(SPEED)
        if self._alone:
            seats = self.people[:1] or [0]
            self.goal = FIRST_GOAL + GOAL_STEP * min(number - 1, 8) if index + 1 < len(self.levels) else None
            for _ in range(min(number - 1, 8)):
                pace *= _QUICKENING
        else:
            self.people = self.human_seats()
            by_right = sorted(range(SEATS), key=lambda seat: seat not in self.people)
            seats, self.goal = sorted(by_right[: max(self.setting(MODE), len(self.people))]), None
        # Two start opposite each other, and everyone moves on to another start in each round.
        places = (0, 3, 1, 2) if self._stage % 2 == 0 or self._alone else (1, 2, 3, 0)
        self.serpents = {
            seat: Serpent(seat, *arena.starts[place], length)
            for seat, place in zip(seats, places, strict=False)
        }
        self.sea = Sea(arena, list(self.serpents.values()), pace, self.random)
        self._light_lamps()

    def _step(self) -> None:
        sea = self.sea
        before, rings, warned = sea.serpents[:], sea.rings, bool(sea.rising)
        for event, serpent in sea.step():
            self._show(event, serpent)
            if event in (Event.EAT, Event.BREATHE):
                self.scores[serpent.seat] += 1
        if sea.rings > rings:
            self.play(sounds.REEF)
        elif sea.rising and not warned:
            self.play(sounds.WARNING)
        if self._alone:
            self._judge_voyage(before[0])
        elif len(sea.serpents) < len(before):
            self._judge_round(before)

    def _judge_voyage(self, serpent: Serpent) -> None:
        if not self.sea.serpents:
            self.lives -= 1
            self._end_round(None)
            if not self.lives:
                self.decide(serpent.seat if self.goal is None and self._stage else None)
        elif self.goal and serpent.length >= self.goal:
            self._stage += 1
            self._end_round(serpent.seat)

    def _judge_round(self, before: list[Serpent]) -> None:
        """Nobody has to watch computers finish: once the last person is out, the longest of them has it."""
        left = self.sea.serpents
        self.people = self.human_seats()
        watched = any(seat in self.serpents for seat in self.people)
        if len(left) > 1 and not (watched and not any(one.seat in self.people for one in left)):
            return
        first, *others = sorted(left or before, key=lambda one: -one.length)
        self._stage += 1
        if not left and first.length == others[0].length:
            self._draws += 1
            self._end_round(None)
            if self._draws == _MOST_DRAWS:
                self.decide()
            return
        self._draws = 0
        self.rounds[first.seat] += 1
        self.scores[first.seat] += ROUND_POINTS
        self._end_round(first.seat)
        if self.rounds[first.seat] == self.rounds_to_win:
            self.scores[first.seat] += MATCH_POINTS
            self.decide(first.seat)

    def _end_round(self, taker: int | None) -> None:
        self.taker, self.music = taker, None
        if taker in (self.people or range(SEATS)):
            self.play(sounds.ROUND)
        self._light_lamps()
        self._enter(Phase.RESULT)

    def _light_lamps(self) -> None:
        self.lamps = self.lives if self._alone else min(3, self.rounds[self.followed.seat])

    def _show(self, event: Event, serpent: Serpent) -> None:
        if event is Event.CRASH:
            for segment in list(serpent.body)[:: 1 + len(serpent.body) // 8]:
                self._burst(segment.cell, PLAYER_COLOURS[serpent.seat], 4, 2.5)
            self.play(sounds.CRASH)
            return
        if event is Event.EAT:
            self._play_for(serpent, sounds.PEARLS[serpent.length % len(sounds.PEARLS)])
        else:
            self._play_for(serpent, sounds.EFFECTS[event])
        if event is not Event.STALL:
            self._burst(serpent.head, art.FOAM if event is Event.SURFACE else art.PEARL, 4, 1.5)

    def _burst(self, cell: Cell, colour: Colour, count: int, reach: float) -> None:
        self.sparks.burst(self.tick, cell[0] + 0.4, cell[1] + 0.4, colour, count, reach)

    def _play_for(self, serpent: Serpent, sound: Sound) -> None:
        if not self.people or self.is_human(serpent.seat):
            self.play(sound)
