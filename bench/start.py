"""Start-up CPU and memory of the real daemon with a panel and pads, all its processes counted."""

import os
import re
import shutil
import signal
import statistics
import time
from compileall import compile_file
from contextlib import contextmanager

from bench.footprint import cpu_seconds, mebibytes
from bench.yardstick import unit_ms
from consoled.games.soccer_pong.rules import BLOCK_Y
from consoled.games.soccer_pong.view import GRASS
from consoled.plugins.library import load_games
from consoled.store import Store
from tests.support.chips.pads import HAT_X, SOUTH, START, xbox_pad
from tests.support.pi import ROOT, SITE, Pi
from tests.support.waiting import wait_for

PANEL_AND_PADS = '[hub75]\nmapping = "regular"\n[gamepads]\n'
_UNITS_MALLOC = dict(
    re.findall(r"^Environment=(MALLOC_\w+)=(.*)", (ROOT / "systemd/consoled.service").read_text(), re.M)
)


@contextmanager
def cabinet():
    """A panel, one pad, and the unit's heap setting. The tests' own game is left out, as it would start a worker."""
    with Pi() as pi:
        (site := pi.folder / "site").mkdir()
        compile_file(shutil.copy(SITE / "rgbmatrix.py", site), quiet=1)
        pi.environment = pi.environment | {"PYTHONPATH": str(site)} | _UNITS_MALLOC
        Store(pi.folder / "state").close()
        yield pi, pi.kernel.input.plug(xbox_pad())


def launch(pi):
    pi.panel.swaps.clear()
    pi.start(PANEL_AND_PADS, wait=False)
    pi.wait_for(lambda: pi.panel.swaps)


def first_frame(pi, pad):
    pi.panel.break_library("hang")  # the first swap never returns, so the count stops there
    launch(pi)


def is_soccer_pong(pi):
    return pi.panel.image().getpixel((60, 20)) in GRASS


def first_answer(pi, pad):
    """Taps fire through the splash and the menu into Soccer Pong, then steers until the block has moved."""
    launch(pi)
    pi.daemon.wait_for_line(", as player")
    wait_for(lambda: is_soccer_pong(pi) or pad.tap(SOUTH), 15, 0.03)
    row = (0, BLOCK_Y[0], 64, BLOCK_Y[0] + 1)
    before = pi.panel.image().crop(row)
    pad.move(HAT_X, -1)
    pi.wait_for(lambda: pi.panel.image().crop(row) != before)
    pad.move(HAT_X, 0)


def cost_of(reach, pi, pad):
    """Units of CPU from launch, and the MiB a second later."""
    unit = unit_ms(30)
    reach(pi, pad)
    cpu = cpu_seconds(pi)
    units = cpu * 2000 / (unit + unit_ms(30))
    time.sleep(1)
    memory = mebibytes(pi)
    if reach is first_frame:
        os.kill(pi.panel.last["pid"], signal.SIGKILL)
    pi.daemon.stop()
    pi.panel.settle()
    return units, memory


def memory_after_all(pi, pad):
    """Through the menu's games, then its scenes, and on round to a match of the first game."""

    def pass_by(count):
        for way in (1, 0) * count:
            time.sleep(0.15 if way == 0 else 0.85)
            pad.move(HAT_X, way)

    launch(pi)
    pi.wait_for((pi.folder / "state/games.cache").exists)
    pi.daemon.stop()
    games, _, scenes = load_games()
    pi.start(PANEL_AND_PADS).wait_for_line(", as player")
    time.sleep(2.5)  # the splash
    pass_by(len(games))
    pad.tap(SOUTH)
    pass_by(len(scenes))
    pad.tap(START)
    pass_by(3)  # Scenes, Cup and Settings
    pad.tap(SOUTH)
    pi.wait_for(lambda: is_soccer_pong(pi))
    time.sleep(1)
    return mebibytes(pi)


def report(rounds=5):
    found = {
        "A game answers a press, on the first start after an install": [],
        "A game answers a press": [],
        "The splash's first frame": [],
    }
    for _ in range(rounds):
        with cabinet() as (pi, pad):
            for costs, reach in zip(found.values(), (first_answer, first_answer, first_frame), strict=True):
                costs.append(cost_of(reach, pi, pad))
    print("| Panel and pads: the daemon and the panel's helper | CPU from launch | Memory |\n|---|---|---|")
    for name, costs in found.items():
        units, memory = map(statistics.median, zip(*costs, strict=True))
        print(f"| {name} | {units:.0f} units | {f'{memory:.1f} MiB' if 'game' in name else ''} |")
    with cabinet() as (pi, pad):
        print(
            f"| In play, once every game and scene has been shown | | {memory_after_all(pi, pad):.1f} MiB |"
        )
