"""A match: who has a well, the rising speed, points, rubble on its way, and the end."""

from functools import partial

from consoled.engine import (
    HALF_PANEL,
    PANEL,
    SMALL_PANEL,
    WIDE_PANEL,
    Canvas,
    Controls,
    Countdown,
    Game,
    Setting,
    seconds,
)

from ..sound_gap import SoundGap
from . import sounds
from .art import ICON, SMALL_ICON
from .computer import Stacker
from .flourishes import FLIGHT
from .state import StackfallState
from .view import View
from .well import FALL_TICKS, FULL_HEAT, Phase, Well, WellEvent

DUEL = Setting("mode", {"duel": True, "solo": False}, "duel", seats={"solo": 1})
FIRST_SPEED = Setting("speed", {"1": 1, "5": 5, "10": 10}, "1")
MELTS = Setting("molten", {"on": True, "off": False}, "on")
_SPEED_LASTS = seconds(20)
_CLICK_GAP = seconds(0.05)  # or two busy sticks would drown the rest
_POINTS_FOR = (0, 1, 3, 6, 10)  # by rows cleared, before the speed multiplies them
_WIN_BONUS = 500
_DANGER, _SAFETY = 12, 8  # heights: far apart, so that the music does not keep changing


class Stackfall(StackfallState, Game):
    title = "Stackfall"
    hint = "Fill rows to clear them"
    dpad = True
    category = "puzzle"
    seats = 2
    buttons = 2
    gathers = True
    sizes = (PANEL, SMALL_PANEL, HALF_PANEL, WIDE_PANEL)
    icon = ICON
    small_icon = SMALL_ICON
    settings = (DUEL, FIRST_SPEED, MELTS)
    sounds = sounds.ALL
    computer = Stacker

    def __init__(self) -> None:
        self.people = self.human_seats()
        seats = [0, 1] if self.setting(DUEL) else self.people or [0]
        seed = self.random.getrandbits(32)
        self.wells = {seat: Well(seed, self.setting(MELTS)) for seat in seats}
        self.speed = self.setting(FIRST_SPEED)
        self.intro = Countdown(seconds(4.5) if self.people else 1)
        self._own = [self.wells[seat] for seat in self.people or [0]]  # the wells that are heard
        self._click_gap = SoundGap(_CLICK_GAP)
        self.view = View()

    def update(self, controls: Controls) -> None:
        if self.intro.ticks:
            self._introduce(controls)
        elif not self.decided:
            for seat, well in self.wells.items():
                well.update(controls.players[seat], self.speed)
                for event, rows in well.events:
                    self._answer(seat, event, rows)
            if full := [seat for seat, well in self.wells.items() if well.phase is Phase.FULL]:
                self._end(next((seat for seat in self.wells if seat not in full), None))

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.intro.ticks > 0 or seat not in self.wells or self.wells[seat].phase is not Phase.FALLING

    def headway(self, seat: int) -> object:
        return self.wells[seat].placed if seat in self.wells else None

    def _introduce(self, controls: Controls) -> None:
        self.intro.waiting()
        # Not at once, as the press that began the match may be one of several.
        if self.tick > seconds(0.5) and any(controls.players[seat].fire.pressed for seat in self.people):
            self.intro.ticks = 0
        if not self.intro.ticks:
            self.play(sounds.GO)
            self.music = sounds.THEME
            self.every(_SPEED_LASTS, self._quicken)

    def _quicken(self) -> None:
        if self.speed < len(FALL_TICKS) and not self.decided:
            self.speed += 1
            self.play(sounds.FASTER)
            self.view.quickened = self.tick

    def _answer(self, seat: int, event: WellEvent, rows: int) -> None:
        well, points = self.wells[seat], 0
        if event is WellEvent.CLEAR:
            points = _POINTS_FOR[rows] * (4 + self.speed)
            self.scores[seat] += points
            self._send_rubble(seat)
        self.view.flourishes[seat].mark(self.tick, well, event, rows, points)
        if well not in self._own:
            return
        if event not in (WellEvent.MOVE, WellEvent.TURN):
            self.play(sounds.CLEARS[rows - 1] if event is WellEvent.CLEAR else sounds.OF_EVENT[event])
            self._set_the_mood()
        elif self._click_gap.admits(self.tick):
            self.play(sounds.OF_EVENT[event])

    def _send_rubble(self, seat: int) -> None:
        well = self.wells[seat]
        rows, well.outgoing = divmod(well.outgoing, 1)
        if rows and 1 - seat in self.wells:
            self.view.flourishes[seat].throw(self.tick, well, int(rows))
            self.after(FLIGHT, partial(self._deliver, self.wells[1 - seat], int(rows)))

    def _deliver(self, well: Well, rows: int) -> None:
        if not self.decided:
            well.incoming += rows
            self.play(sounds.WARNING if well in self._own else sounds.SENT)

    def _set_the_mood(self) -> None:
        self.lamps = min(3, 3 * self._own[0].heat // FULL_HEAT)
        height = max(well.stack.height for well in self._own)
        if not _SAFETY < height < _DANGER:
            self.music = sounds.HURRY if height >= _DANGER else sounds.THEME

    def _end(self, winner: int | None) -> None:
        if winner is not None:
            self.scores[winner] += _WIN_BONUS
        self.decide(winner)
        self.music = None
        self.play(sounds.VICTORY if winner in self.people else sounds.BURIED)
        self.view.ended = self.tick
        self.after(seconds(3.5), self.finish)
