"""What the whole cabinet costs a second in each state, beside a bare loop, and how soon a press shows there."""

import os
import sys
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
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
_SPELLS, _SPELL = 6, 1.5  # how many, and their seconds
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
        time.sleep(4.5)  # past the countdown, or the splash
        yield pi


def so_far(process):
    """Seconds of CPU, and wakes: the times that a thread has waited, and not those that it was pushed aside."""
    statuses = (path for one in family(process) for path in Path(f"/proc/{one}/task").glob("*/status"))
    wakes = sum(int(path.read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0]) for path in statuses)
    return sum(spent for spent, _ in threads(process).values()), wakes


def costs(pi, bare_loop, hand=None):
    """The two run at once, so that the machine's load falls on both."""

    def counts():
        spent, wakes = so_far(pi.daemon.process.pid)
        return time.perf_counter(), spent, wakes - pi.kernel.waits, *so_far(bare_loop.pid)

    first = counts()
    for _ in range(_SPELLS):
        hand(pi.pad) if hand else time.sleep(_SPELL)
    seconds, spent, wakes, bare_spent, bare_wakes = (b - a for a, b in zip(first, counts(), strict=True))
    return (
        f"{spent / bare_spent:.2f} | {spent / seconds * 1000:.1f} | {wakes / seconds:.0f} | "
        f"{bare_spent / seconds * 1000:.1f}, {bare_wakes / seconds:.0f}"
    )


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
    print(
        "| Panel and pads | CPU, of the bare loop's | ms a second | Wakes a second | Bare loop: ms, wakes |"
    )
    print("|---|---|---|---|---|")
    with Popen([sys.executable, "-m", "bench.bare_loop", _GAME], env=os.environ | _IDLE_PANEL) as bare_loop:
        try:
            for name in states:
                way_there, hand = STATES[name]
                with cabinet(**way_there) as pi:
                    print(f"| {name} | {costs(pi, bare_loop, hand)} |", flush=True)
        finally:
            bare_loop.kill()


def report():
    report_costs()
    print("\n| Press to frame, from a pad | mean / p95, ms |\n|---|---|")
    for name, measure in PRESSES.items():
        print(f"| {name} | {measure()} |", flush=True)
