"""A match: the countdown, serves, points and the winner."""

from consoled.engine import (
    HALF_PANEL,
    NOKIA,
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

from .computer import Rival
from .rules import PongTable, TableEvent
from .sounds import ALL, COUNT, OF_EVENT, SERVE, VICTORY
from .state import NokiusPongState
from .view import ICON, SMALL_ICON, TableView

POINTS = Setting("points", {"5": 5, "10": 10, "15": 15}, "10")
FIRST_STEP_MS = Setting("start", {"normal": 40, "fast": 28, "wild": 18}, "normal")


class NokiusPong(NokiusPongState, Game):
    title = "Nokius Pong"
    category = "bat and ball"
    version = "3"
    hint = "Fill your bar, then fire"
    seats = 2
    sizes = (PANEL, NOKIA, SMALL_PANEL, HALF_PANEL, WIDE_PANEL)
    icon = ICON
    small_icon = SMALL_ICON
    settings = (POINTS, FIRST_STEP_MS)
    sounds = ALL
    computer = Rival

    def __init__(self) -> None:
        self.table = PongTable(self.random, self.setting(FIRST_STEP_MS))
        self.wait = Countdown(seconds(2.4), beat=seconds(0.8))
        self.hits = [0, 0]
        self.view = TableView()

    def update(self, controls: Controls) -> None:
        self.table.slide_paddles(controls.players)
        if self.wait.ticks:
            self._wait()
        else:
            self.table.play(controls.players)
            for event, seat, thing in self.table.events:
                self.view.mark(self.tick, event, seat, thing)
                self.play(OF_EVENT[event])
                self.hits[seat] += event in (TableEvent.HIT, TableEvent.END_HIT)
                if event is TableEvent.POINT:
                    self._score(seat)
        self.view.watch(self)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.wait.ticks > 0

    def headway(self, seat: int) -> object:
        return self.table.charges[seat]

    def record(self, seat: int) -> int | None:
        return self.points_for_a_win(seat, self.hits[seat])

    def _wait(self) -> None:
        if self.wait.on_beat and not any(self.scores):
            self.play(COUNT)
        self.wait.waiting()
        if self.wait.ticks:
            return
        if self.decided:
            self.finish()
        else:
            self.play(SERVE)

    def _score(self, seat: int) -> None:
        self.scores[seat] += 1
        self.lamps = 3 * self.scores[0] // self.setting(POINTS)
        if self.scores[seat] < self.setting(POINTS):
            self.table.serve(receiver=1 - seat)
            self.wait.ticks = seconds(1.2)
        else:
            self.decide(seat)
            self.wait.ticks = seconds(3)
            self.play(VICTORY)
