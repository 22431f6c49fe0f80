"""CPU for one whole tick of the console (controls, update, draw, pack), in yardstick units."""

import gc
import statistics
import tempfile
import time
from array import array
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from pathlib import Path

from bench.scrolling import Scrolling, ScrollingBodies
from bench.yardstick import unit_ms
from consoled.engine import PANEL, SIZES, Cartridge
from consoled.shell.preferences import game_scope
from tests.support.arcade import Arcade, installed_games
from tests.support.soak import soaking

_BATCH = 600  # ticks for each timing of the yardstick, as this machine's speed drifts


def costs_from_now(arcade):
    """An array that gains the cost of each tick. The soak would take a list of floats for a leak."""
    tick, costs, unit = arcade.console.tick, array("f"), None
    arcade.glance_every = 1  # or only some ticks would be drawn

    def timed_tick(*when):
        nonlocal unit
        if len(costs) % _BATCH == 0:
            unit = unit_ms(5) * 1e6
        before = time.thread_time_ns()
        tick(*when)
        costs.append((time.thread_time_ns() - before) / unit)

    arcade.console.tick = timed_tick
    return costs


def playing(name, size):
    """Computer players, with their goals, level changes and restarts. Seeds, levels and settings are random."""
    arcade, game = Arcade(size=size), installed_games()[name]
    random = arcade.shell.random
    random.seed()
    costs = costs_from_now(arcade)
    for _ in range(4):
        for setting in game.settings:
            arcade.store.remember(game_scope(name), setting.key, random.choice(list(setting.choices)))
        arcade.shell.play(game)
        arcade.wait(45)
    return costs


def five_balls(size):
    """Wallbreaker's stage 13 opens with five balls and a full field."""
    arcade, with_five = Arcade(size=size), []
    arcade.shell.random.seed()
    arcade.store.remember(game_scope("wallbreaker"), "stage", "13")
    costs = costs_from_now(arcade)
    for _ in range(30):
        arcade.shell.play(installed_games()["wallbreaker"])
        arcade.tick(436)
        with_five += costs[-100:]  # after the countdown, and before a ball can be lost
    return with_five


def scrolling(game, size):
    arcade = Arcade([Cartridge("scrolling", game)], size=size)
    arcade.open(game.__name__)
    arcade.wait(1)
    assert isinstance(arcade.game, game)
    costs = costs_from_now(arcade)
    for _ in range(6):
        arcade.press("right")  # or the console would take the game for abandoned
        arcade.wait(10)
    assert arcade.game.tick > len(costs)
    return costs


def menu(size):
    """Three seconds on each entry in turn."""
    arcade = Arcade(size=size)
    costs = costs_from_now(arcade)
    arcade.press("fire")
    for _ in range(3 * len(arcade.shell.top.entries)):
        arcade.wait(3)
        arcade.press("right")
    return costs


def attract(size):
    arcade = Arcade(size=size)
    for game in arcade.shell.games:
        arcade.store.add_score(game.name, "", 1234, "ABC")
    arcade.wait_for("Attract", 40)
    costs = costs_from_now(arcade)
    arcade.wait(140)
    return costs


def other_screens(size):
    """The splash, a match's pause and results, the settings and each service page, in quick succession."""
    arcade = Arcade(size=size)
    costs = costs_from_now(arcade)
    arcade.wait(2)
    for _ in arcade.shell.games:
        arcade.press("down", "down", "right", "left", "pause", "fire")
        arcade.wait_for("Play")  # some games first gather their players
        arcade.press("pause", "down", "up", "pause")
        arcade.game.record = lambda seat: 1234
        arcade.game.finish()
        arcade.wait(3)
        arcade.dial("BAD")
        arcade.wait(2)
        arcade.hold("reset", 1)
        arcade.press("right")
    arcade.open("Settings")
    arcade.choose("service")
    service = arcade.shell.top
    for row in service.rows:
        arcade.choose(row.label)
        arcade.wait(1)
        arcade.shell.stack.home(service)
    return costs


def random_hands(size):
    """A round of the soak: every screen, the radio's too, with the drivers' share of the tick and a second display."""
    with tempfile.TemporaryDirectory() as folder, soaking(Path(folder), seed=2027, size=size) as soak:
        costs = costs_from_now(soak.cabinet)
        soak.run_round()
    return costs


_SCREENS = {"Menu": menu, "Attract mode": attract, "Other screens": other_screens}


def report():
    rows = {
        game.title: (partial(playing, name), [size for size in SIZES if game.size_on(size)])
        for name, game in installed_games().items()
    }
    rows["Wallbreaker, five balls"] = five_balls, [PANEL]
    rows["Scrolling tiles, 20 sprites"] = partial(scrolling, Scrolling), [PANEL]
    rows["The same, as colliding bodies"] = partial(scrolling, ScrollingBodies), [PANEL]
    for name, run in _SCREENS.items():
        rows[name] = run, SIZES
    rows["Random hands"] = random_hands, [PANEL]
    print("| Tick in units: mean / p99.9 |", " | ".join(map(str, SIZES)), "|")
    print("|---" * (len(SIZES) + 1) + "|")
    # A process for each cell, so that none finds its pictures cached by another.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        for name, (run, sizes) in rows.items():
            cells = (fresh.submit(_cell, run, size).result() if size in sizes else "" for size in SIZES)
            print(f"| {name} |", " | ".join(cells), "|", flush=True)


def _cell(run, size):
    import_module("consoled.daemon.operation")  # all that the daemon has loaded when its loop begins
    installed_games()
    gc.freeze()
    costs = run(size)
    return f"{statistics.fmean(costs):.3f} / {sorted(costs)[len(costs) * 999 // 1000]:.2f}"
