"""What a sleeping cabinet costs, where that goes, and how soon it wakes."""

import time
from collections import Counter
from contextlib import ExitStack, closing

from bench.footprint import WIRINGS, threads
from consoled.daemon.store import Store
from tests.support.pi import Pi
from tests.support.wiring_a import SHIPPED, WiringA

_CABINETS = {name: (Pi, config) for name, config in WIRINGS.items()} | {"wiring A": (WiringA, SHIPPED)}
_PARTS = ("loop", "other threads", "helpers")
_PERIOD = 20


def shares(pi):
    """For each part, its share of a core and its wakes a second."""
    daemon, spent, wakes = pi.daemon.process.pid, Counter(), Counter()
    before = threads(pi)
    time.sleep(_PERIOD)
    for (process, thread), (seconds, runs) in threads(pi).items():
        part = _PARTS[(thread != daemon) + (process != daemon)]
        seconds_before, runs_before = before.get((process, thread), (0, 0))
        spent[part] += (seconds - seconds_before) / _PERIOD
        wakes[part] += (runs - runs_before) / _PERIOD
    return [f"{spent.total():.2%}", *(f"{spent[part]:.2%}, {wakes[part]:.0f}" for part in _PARTS)]


def slowest_waking(pi):
    """A stick is pushed just after it has been read."""
    for _ in range(500):
        swaps, conversions = pi.panel.count, pi.adc.conversions
        time.sleep(0.001)
        if pi.adc.conversions > conversions:
            break
    time.sleep(0.002)  # for the rest of that sweep
    pushed, pi.adc.levels[0] = time.perf_counter(), 0
    pi.wait_for(lambda: pi.panel.count > swaps)
    return f"{(pi.panel.swaps[swaps - pi.panel.count]['time'] - pushed) * 1000:.0f} ms"


def report():
    """Takes over two minutes, the soonest that a cabinet can be set to sleep."""
    print("| Asleep | Of a core |", *(f"{part}, and wakes a second |" for part in _PARTS), "Waking |")
    print("|---" * (len(_PARTS) + 3) + "|")
    with ExitStack() as stack:
        pis = {name: stack.enter_context(kind()) for name, (kind, _) in _CABINETS.items()}
        for name, pi in pis.items():
            with closing(Store(pi.folder / "state")) as store:
                store.remember("console", "sleep", "2 min")
            pi.start(_CABINETS[name][1])
        time.sleep(130)
        for name, pi in pis.items():
            assert not pi.panel.image().getbbox(), "it is not asleep"
            print(f"| {name} |", " | ".join([*shares(pi), slowest_waking(pi)]), "|", flush=True)
            pi.daemon.stop()
