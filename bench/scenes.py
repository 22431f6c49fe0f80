"""What each scene costs a frame, through the whole console, and how seldom the still clock wakes the panel."""

import statistics
from datetime import datetime

from bench.ticks import costs_from_now
from consoled.engine import PANEL, WIDE_PANEL
from tests.support.arcade import Arcade, installed_games, installed_scenes
from tests.support.counting_panel import CountingPanel

_SECONDS, _CLOCK_MINUTES = 60, 60


def showing(scene, size):
    """Once it has faded in."""
    panel = CountingPanel("main")
    arcade = Arcade([*installed_games().values(), scene], size=size, devices=[lambda *_: panel])
    arcade.shell.random.seed()
    arcade.set_clock(datetime(2030, 6, 1, 12))
    arcade.shell.keepsakes.message = "Welcome to the arcade"
    for game in installed_games():
        arcade.store.add_score(game, "", 700, "ANN")
    arcade.shell.play(scene)
    arcade.leave_alone(3)
    panel.frames = 0
    return arcade, panel


def figures(scene, size):
    arcade, panel = showing(scene, size)
    costs = costs_from_now(arcade)
    arcade.leave_alone(_SECONDS)
    assert arcade.shell.top.cartridge is scene, f"{scene.title} has crashed"
    return f"{statistics.mean(costs):.3f} | {len(costs) / _SECONDS:.1f}, {panel.frames / _SECONDS:.1f}"


def report():
    sizes = PANEL, WIDE_PANEL
    print("| Scene |", *(f"{size}: units a frame | frames a second: drawn, sent |" for size in sizes))
    print("|---" * 5 + "|")
    for scene in installed_scenes().values():
        print(f"| {scene.title} |", *(f"{figures(scene, size)} |" for size in sizes), flush=True)
    arcade, panel = showing(installed_scenes()["sky-clock"], PANEL)
    arcade.leave_alone(60 * _CLOCK_MINUTES)
    print(f"\nThe still clock sends the panel {panel.frames / _CLOCK_MINUTES:.1f} frames a minute.")
