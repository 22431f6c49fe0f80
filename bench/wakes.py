"""What the whole cabinet costs a second in each state, beside a bare loop, and how soon a press shows there."""

import os
import sys
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from subprocess import Popen

from bench.footprint import family, threads
from bench.latency import on_pad, press_to_panel, summary
from bench.start import PANEL_AND_PADS
from consoled.shell.preferences import DARK
from consoled.store import Store
from tests.support.chips import pads
from tests.support.pi import ROOT, SITE, Pi
from tests.support.wiring_a import SHIPPED, WiringA

_IDLE_PANEL = {"PYTHONPATH": f"{ROOT}/bench/idle_panel:{ROOT}"}
_STRICT_PANEL = {"PYTHONPATH": f"{SITE}:{ROOT}"}
_GAME = "wallbreaker"
_ROUNDS = 3
_SPELLS, _SPELL = 4, 1.5  # how many, and their seconds
_SETTLING = 4.5  # past the countdown, or the splash
_PRESSES = 60
_NEVER = 3600


@contextmanager
def cabinet(kind=Pi, game=None, idle_after=_NEVER, panel=_IDLE_PANEL, **settings):
    with kind() as pi:
        if kind is Pi:
            pi.pad = pads.xbox_pad()
            pi.kernel.input.plug(pi.pad)
        with closing(Store(pi.folder / "state")) as store:
            for key, value in settings.items():
                store.remember("console", key, value)
        pi.kernel.count_waits()
        pi.module = "bench.impatient"
        pi.environment |= panel | {"IDLE_AFTER": str(idle_after)}
        pi.start(PANEL_AND_PADS if kind is Pi else SHIPPED, game)
        time.sleep(_SETTLING)
        yield pi


def so_far(process):
    """Seconds of CPU, and wakes: the times that a thread has waited, and not those that it was pushed aside."""
    statuses = (path for one in family(process) for path in Path(f"/proc/{one}/task").glob("*/status"))
    wakes = sum(int(path.read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0]) for path in statuses)
    return sum(spent for spent, _ in threads(process).values()), wakes


def rates(process, pass_time, model_waits=lambda: 0):
    """Milliseconds of CPU, and wakes, a second."""

    def counts():
        spent, wakes = so_far(process)
        return time.perf_counter(), spent, wakes - model_waits()

    first = counts()
    for _ in range(_SPELLS):
        pass_time()
    seconds, spent, wakes = (b - a for a, b in zip(first, counts(), strict=True))
    return spent / seconds * 1000, wakes / seconds


def cabinet_rates(way_there, hand):
    with cabinet(**way_there) as pi:
        pass_time = partial(hand, pi.pad) if hand else partial(time.sleep, _SPELL)
        return rates(pi.daemon.process.pid, pass_time, lambda: pi.kernel.waits)


def bare_rates():
    """It runs alone: of two loops at one pace, whichever wakes just after the other finds a warm core."""
    with Popen([sys.executable, "-m", "bench.bare_loop", _GAME], env=os.environ | _IDLE_PANEL) as bare_loop:
        try:
            time.sleep(_SETTLING)
            return rates(bare_loop.pid, partial(time.sleep, _SPELL))
        finally:
            bare_loop.kill()


def steer(pad):
    for way in (-1, 0, 1, 0) * 2:
        pad.move(pads.HAT_X, way)
        time.sleep(_SPELL / 8)


def step_right(pad):
    pad.move(pads.HAT_X, 1)
    pad.move(pads.HAT_X, 0)


def browse(pad):
    step_right(pad)
    time.sleep(_SPELL)


def bar(pi, swap):
    """The bottom row, where the menu marks its place."""
    return pi.panel.image(swap).crop((0, 63, 64, 64)).tobytes()


def press_to_frame(pi, press, shows, least_pause):
    random, delays = Random(), []
    for _ in range(_PRESSES):
        time.sleep(least_pause + random.uniform(0, 0.1))
        before, pressed = pi.panel.last, time.perf_counter()
        press()

        def answer(before=before, pressed=pressed):
            since = (swap for swap in list(pi.panel.swaps)[-30:] if swap["time"] > pressed)
            return next((swap for swap in since if shows(before, swap)), None)

        time.sleep(0.025)
        delays.append(pi.wait_for(answer)["time"] - pressed)
    return summary(delays)


def press_in_play():
    with cabinet(game="probe", panel=_STRICT_PANEL) as pi:
        return press_to_panel(pi, partial(on_pad, pi))


def press_in_the_menu():
    with cabinet(panel=_STRICT_PANEL) as pi:
        step = partial(step_right, pi.pad)
        return press_to_frame(pi, step, lambda before, swap: bar(pi, swap) != bar(pi, before), 0.2)


def press_in_attract_mode():
    with cabinet(idle_after=0.1, panel=_STRICT_PANEL) as pi:
        pi.pad.tap(pads.SOUTH)
        time.sleep(0.06)
        menu = bar(pi, pi.panel.last)
        return press_to_frame(pi, partial(pi.pad.tap, pads.SOUTH), lambda _, swap: bar(pi, swap) == menu, 0.3)


STATES = {  # how to get there, and the player's hand
    "In play": ({"game": _GAME}, steer),
    "In play, wiring A": ({"kind": WiringA, "game": _GAME}, steer),
    "Menu, left alone": ({}, None),
    "Menu, a step every 1.5 s": ({}, browse),
    "Attract mode": ({"idle_after": 1}, None),
    "Resting on the still clock": (
        {"idle_after": 0.1, "sleep": "2 min", "rest": "clock", DARK.key: "off"},
        None,
    ),
    "Resting on the aquarium": ({"game": "aquarium"}, None),
    "Asleep": ({"idle_after": 0.1, "sleep": "2 min"}, None),
}
PRESSES = {"In play": press_in_play, "Menu": press_in_the_menu, "Attract mode": press_in_attract_mode}


def report_costs(states=STATES):
    """Each state takes turns with the bare loop. The figures are medians."""
    print("| Panel and pads | CPU, of the bare loop's | ms a second | Wakes a second |\n|---|---|---|---|")
    bare = [bare_rates()]
    for name in states:
        rounds = []
        for _ in range(_ROUNDS):
            spent, wakes = cabinet_rates(*STATES[name])
            bare.append(bare_rates())
            rounds.append((2 * spent / (bare[-2][0] + bare[-1][0]), spent, wakes))
        ratio, spent, wakes = map(median, zip(*rounds, strict=True))
        spread = f"{min(rounds)[0]:.2f} to {max(rounds)[0]:.2f}"
        print(f"| {name} | {ratio:.2f} ({spread}) | {spent:.1f} | {wakes:.0f} |", flush=True)
    spent, wakes = map(median, zip(*bare, strict=True))
    print(f"| The bare loop | 1 | {spent:.1f} | {wakes:.0f} |")


def report():
    report_costs()
    print("\n| Press to frame, from a pad | mean / p95, ms |\n|---|---|")
    for name, measure in PRESSES.items():
        print(f"| {name} | {measure()} |", flush=True)
