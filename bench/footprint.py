"""Start-up CPU and memory of the real daemon with a panel and sticks, all its processes counted."""

import os
import signal
import statistics
import time
from pathlib import Path

from bench.yardstick import unit_ms
from consoled.store import Store
from tests.support.arcade import Arcade
from tests.support.pi import BUTTONS, PANEL_AND_STICKS, Pi

WIRINGS = {"panel and sticks": PANEL_AND_STICKS, "with GPIO buttons too": PANEL_AND_STICKS + BUTTONS}


def family(process):
    children = (path.read_text().split() for path in Path(f"/proc/{process}/task").glob("*/children"))
    return [process, *(member for group in children for child in group for member in family(int(child)))]


def threads(daemon):
    """For each process and thread: its seconds of CPU so far, and how often it has been run."""
    found = {}
    for process in family(daemon):
        for path in Path(f"/proc/{process}/task").glob("*/schedstat"):
            nanoseconds, _, wakes = map(int, path.read_text().split())
            found[process, int(path.parent.name)] = nanoseconds / 1e9, wakes
    return found


def cpu_seconds(pi):
    return sum(spent for spent, _ in threads(pi.daemon.process.pid).values())


def mebibytes(pi):
    rollups = (Path(f"/proc/{one}/smaps_rollup").read_text() for one in family(pi.daemon.process.pid))
    return sum(int(rollup.split("Pss:")[1].split()[0]) for rollup in rollups) / 1024


def share_of_a_core(pi, period):
    before = cpu_seconds(pi)
    time.sleep(period)
    return f"{(cpu_seconds(pi) - before) / period:.2%} of a core"


def first_frame(config):
    with Pi() as pi:
        Store(pi.folder / "state").close()
        pi.panel.break_library("hang")  # the first swap never returns, so the count stops there
        unit, began = unit_ms(30), time.perf_counter()
        pi.start(config, wait=False)
        pi.wait_for(lambda: pi.panel.count)
        cpu = cpu_seconds(pi)
        os.kill(pi.panel.last["pid"], signal.SIGKILL)
        return cpu * 2000 / (unit + unit_ms(30)), (pi.panel.swaps[0]["time"] - began) * 1000


def report_start():
    arcade = Arcade()
    arcade.press("fire")
    entries = len(arcade.shell.top.entries) + 1  # with the probe
    for name, config in WIRINGS.items():
        units, wall = map(statistics.median, zip(*(first_frame(config) for _ in range(9)), strict=True))
        with Pi() as pi:
            pi.start(config)
            pi.tap_adc(4)
            for level in (1023, 512) * entries:  # once round the menu, so that every game has been drawn
                pi.set_adc(0, level)
                time.sleep(0.3)
            pi.tap_adc(4)
            pi.set_adc(0, 0)
            playing = share_of_a_core(pi, 5)
            print(f"{name}: first frame after {units:.0f} units of CPU ({wall:.0f} ms)")
            print(f"{name}: in play {mebibytes(pi):.1f} MiB, {playing}")
