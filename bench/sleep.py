"""What a sleeping cabinet costs, where that goes, and how soon it wakes."""

import os
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing
from subprocess import Popen

from bench.footprint import threads
from bench.yardstick import unit_ms
from consoled.hal.controls.mcp3008 import SWEEP_AT_REST
from consoled.store import Store
from tests.support.pi import BUTTONS, PANEL_AND_STICKS, Pi
from tests.support.waiting import wait_for
from tests.support.wiring_a import SHIPPED, WiringA

_CABINETS = {
    "panel and sticks": (Pi, PANEL_AND_STICKS),
    "with GPIO buttons too": (Pi, PANEL_AND_STICKS + BUTTONS),
    "wiring A": (WiringA, SHIPPED),
}
_PARTS = ("loop", "other threads", "helpers")
_PERIOD = 20
_BARE_LOOP = f"""
import spidev, time
bus = spidev.SpiDev(1, 0)
bus.max_speed_hz = 1_000_000
while True:
    time.sleep({SWEEP_AT_REST})
    for _ in range(6):
        bus.xfer2([1, 0x80, 0])
"""


def shares(daemon):
    """The whole, then for each part its share of a core and its wakes a second."""
    spent, wakes, unit = Counter(), Counter(), unit_ms(100)
    before = threads(daemon)
    time.sleep(_PERIOD)
    for (process, thread), (seconds, runs) in threads(daemon).items():
        part = _PARTS[(thread != daemon) + (process != daemon)]
        seconds_before, runs_before = before.get((process, thread), (0, 0))
        spent[part] += (seconds - seconds_before) / _PERIOD
        wakes[part] += (runs - runs_before) / _PERIOD
    units = spent.total() * 2000 / (unit + unit_ms(100))
    return [
        f"{spent.total():.2%}",
        f"{units:.1f}",
        *(f"{spent[part]:.2%}, {wakes[part]:.0f}" for part in _PARTS),
    ]


def slowest_waking(pi):
    """A stick is pushed just after it has been read."""
    swaps, conversions = pi.panel.count, pi.adc.conversions
    wait_for(lambda: pi.adc.conversions > conversions, every=0.001)
    time.sleep(0.002)  # for the rest of that sweep
    pushed, pi.adc.levels[0] = time.perf_counter(), 0
    pi.wait_for(lambda: pi.panel.count > swaps)
    return f"{(pi.panel.swaps[swaps - pi.panel.count]['time'] - pushed) * 1000:.0f} ms"


def bare_loop():
    with Pi() as pi, Popen([sys.executable, "-c", _BARE_LOOP], env=os.environ | pi.environment) as loop:
        try:
            time.sleep(1)
            return shares(loop.pid)
        finally:
            loop.kill()


def report():
    """Takes over two minutes, the soonest that a cabinet can be set to sleep."""
    print(
        "| Asleep | Of a core | Units a second |",
        *(f"{part}, and wakes a second |" for part in _PARTS),
        "Waking |",
    )
    print("|---" * (len(_PARTS) + 4) + "|")
    with ExitStack() as stack:
        pis = {name: stack.enter_context(kind()) for name, (kind, _) in _CABINETS.items()}
        for name, pi in pis.items():
            with closing(Store(pi.folder / "state")) as store:
                store.remember("console", "sleep", "2 min")
            pi.start(_CABINETS[name][1])
        time.sleep(130)
        for name, pi in pis.items():
            assert not pi.panel.image().getbbox(), "it is not asleep"
            cells = [*shares(pi.daemon.process.pid), slowest_waking(pi)]
            print(f"| {name} |", " | ".join(cells), "|", flush=True)
            pi.daemon.stop()
    print("| A bare loop with the sticks' transfers |", " | ".join(bare_loop()), "| |")
