"""The whole console in this process, on a fake clock, with a test's hands on its controls."""

from contextlib import contextmanager
from datetime import timedelta
from functools import cache

from consoled.daemon.console import Console
from consoled.daemon.devices import Devices
from consoled.daemon.loop import Clock, run_loop
from consoled.engine import PANEL, TICK_RATE, seconds
from consoled.hal.controls.inputs import Control, Inputs
from consoled.plugins.host import GameHost
from consoled.plugins.library import load_built_in
from consoled.plugins.replay_folder import ReplayFolder
from consoled.plugins.sources import find_sources
from consoled.plugins.worker_match import WorkerMatch
from consoled.shell.shell import Shell
from consoled.store import Store

WorkerMatch.longest_wait = 30  # the fake clock stands still until a worker has answered


@cache
def installed_games():
    return {
        name: load_built_in(source, None)
        for name, source in find_sources().found.items()
        if source.entry_point.startswith("consoled.games.")
    }


@cache
def installed_scenes():
    return {
        name: load_built_in(source, None)
        for name, source in find_sources().found.items()
        if source.entry_point.startswith("consoled.scenes.")
    }


class Arcade:
    glance_every = 23  # ticks: a prime, so that it keeps step with no blink

    def __init__(
        self,
        games=None,
        size=PANEL,
        folder=None,
        code=None,
        pause_button=True,
        side=None,
        devices=(),
        replays=None,
    ):
        """`devices` are functions of (inputs, store). They get no threads: step their supervisors by hand."""
        self.now = 0.0
        self.inputs = Inputs(lambda: self.now)
        self.hands = self.inputs.source("hands")
        if pause_button:
            self.inputs.pause_buttons.add("wired")
        self.store = Store(folder)
        self.cabinet = Devices([make(self.inputs, self.store) for make in devices], self.inputs, self.store)
        self.set_clock(None)
        self.host = GameHost(replays and ReplayFolder(replays))
        self.shell = Shell(size, self.inputs.controls, self.store, self.cabinet, self.host, code, seed=1)
        self.shell.set_games(installed_games().values() if games is None else games)
        self.console = Console(self.cabinet, self.shell, {"main": size} | ({"side": side} if side else {}))
        self.output = self.console.output
        self.heard = []
        self.tick()

    @property
    def screen(self):
        return type(self.shell.top).__name__

    @property
    def frame(self):
        return self.output.frames["main"]

    @property
    def game(self):
        return self.shell.top.match.game

    def set_clock(self, local):
        """The time of day from now on, or None for a clock that nothing has set."""
        set_at = self.now
        self.cabinet.wall_clock = lambda: local and local + timedelta(seconds=self.now - set_at)

    def tick(self, count=1):
        for _ in range(count):
            self.now += 1 / TICK_RATE
            self.cabinet.listen(0)
            self.console.tick(self.now)
            self.heard += [cue.key for cue in self.output.effects]

    def wait(self, time):
        with self.glancing():
            self.tick(seconds(time) - 1)
        self.tick(min(1, seconds(time)))

    @contextmanager
    def glancing(self):
        """Every tick runs, but after a screen's first only some are drawn."""
        shell, top, ticks = self.shell, None, 0

        def draw(canvas):
            nonlocal top, ticks
            top, ticks = shell.top, ticks + 1 if shell.top is top else 0
            if ticks % self.glance_every == 0:
                Shell.draw(shell, canvas)

        shell.draw = draw
        try:
            yield
        finally:
            del shell.draw

    def leave_alone(self, time, between=lambda: None, on_tick=lambda: None):
        """Under the daemon's own loop, which runs only the ticks that are needed. It calls `between` at each wake."""
        end = self.now + time

        def wait(time):
            self.now += time
            between()
            self.cabinet.listen(0)

        def carry_on(now):
            self.heard += [cue.key for cue in self.output.effects]
            on_tick()
            return now < end - 1e-6

        self.output.effects = []
        run_loop(self.console, Clock(lambda: self.now, wait), carry_on)

    def wait_for(self, screen, longest=30):
        with self.glancing():
            for _ in range(seconds(longest)):
                if self.screen == screen:
                    return
                self.tick()
        raise AssertionError(f"still on {self.screen}, not {screen}")

    def hold(self, role, time, player=0):
        self.hands.switch(Control(role, player), True)
        self.wait(time)
        self.hands.switch(Control(role, player), False)
        self.tick(2)

    def press(self, *roles, player=0):
        for role in roles:
            self.hold(role, 0.03, player)

    def turn_knob(self, position):
        """From 0 to 1."""
        self.hands.axis(Control("knob"), position * 2 - 1)
        self.tick(2)

    def open(self, title, player=0):
        """Picks an entry of the menu."""
        if self.screen == "Splash":
            self.press("fire")
        menu = self.shell.top
        steps = [entry.title for entry in menu.entries].index(title) - menu.place
        self.press(*["right"] * (steps % len(menu.entries)))
        self.press("fire", player=player)

    def choose(self, *labels):
        """Presses fire on a row of each list in turn."""
        for label in labels:
            page = self.shell.top
            for _ in range(([row.label for row in page.rows].index(label) - page.place) % len(page.rows)):
                self.press("down")
            self.press("fire")

    def dial(self, text):
        dial = self.shell.top
        for slot, letter in enumerate(text):
            for _ in range(50):
                if dial.letters[slot] == letter:
                    break
                self.press("up")
            assert dial.letters[slot] == letter
            self.press("fire")

    def confirm(self):
        """Dials the number that stands before anything that erases, and holds fire."""
        self.dial(self.shell.top.detail[-4:])
        self.hold("fire", 2.1)
