"""CPU for one whole tick of the console (controls, update, draw, pack), in yardstick units."""

import gc
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from random import Random

from bench.yardstick import unit_ms
from consoled.engine import PANEL, SIZES, TICK_RATE, seconds
from consoled.hal.inputs import Control
from consoled.shell.preferences import game_scope
from tests.support.arcade import Arcade, installed_games

_BATCH = 600  # ticks for each timing of the yardstick, as this machine's speed drifts


def timed(arcade, ticks, between=lambda: None):
    costs = []
    for start in range(0, ticks, _BATCH):
        unit = unit_ms(5) * 1e6
        for _ in range(min(_BATCH, ticks - start)):
            between()
            arcade.now += 1 / TICK_RATE
            before = time.thread_time_ns()
            arcade.console.tick(arcade.now)
            costs.append((time.thread_time_ns() - before) / unit)
    return costs


def playing(name, size):
    """Computer players, with their goals, level changes and restarts. Seeds, levels and settings are random."""
    arcade, game, costs = Arcade(size=size), installed_games()[name], []
    arcade.shell.random = random = Random()
    for _ in range(4):
        for setting in game.settings:
            arcade.store.remember(game_scope(name), setting.key, random.choice(list(setting.choices)))
        arcade.shell.play(game)
        costs += timed(arcade, seconds(45))
    return costs


def five_balls(size):
    """Wallbreaker's stage 13 opens with five balls and a full field."""
    arcade, costs = Arcade(size=size), []
    arcade.shell.random = Random()
    arcade.store.remember("game/wallbreaker", "stage", "13")
    for _ in range(30):
        arcade.shell.play(installed_games()["wallbreaker"])
        arcade.tick(336)
        costs += timed(arcade, 100)
    return costs


def menu(size):
    """Three seconds on each entry in turn."""
    arcade, costs = Arcade(size=size), []
    arcade.press("fire")
    for _ in range(3 * len(arcade.shell.top.entries)):
        costs += timed(arcade, seconds(3))
        costs += _timed_press(arcade, "right")
    return costs


def attract(size):
    arcade = Arcade(size=size)
    for game in arcade.shell.games:
        arcade.store.add_score(game.name, "", 1234, "ABC")
    arcade.wait_for("Attract", 40)
    return timed(arcade, seconds(140))


def other_screens(size):
    """The splash, a match's pause and results, the settings and each service page, changes included."""
    arcade, costs = Arcade(size=size), []
    arcade.tick = lambda count=1: costs.extend(timed(arcade, count))
    arcade.wait(2)
    for _ in arcade.shell.games:
        arcade.press("down", "down", "right", "left", "pause", "fire", "pause", "down", "up", "pause")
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
        arcade.shell.home(service)
    return costs


def _timed_press(arcade, role):
    costs = []
    for closed in (True, False):
        arcade.hands.switch(Control(role), closed)
        costs += timed(arcade, 3)
    return costs


def report():
    rows = {
        game.title: (partial(playing, name), [size for size in SIZES if game.size_on(size)])
        for name, game in installed_games().items()
    }
    rows["Wallbreaker, five balls"] = five_balls, [PANEL]
    rows |= {"Menu": (menu, SIZES), "Attract mode": (attract, SIZES), "Other screens": (other_screens, SIZES)}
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
