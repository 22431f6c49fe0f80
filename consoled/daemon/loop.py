"""The fixed 120 Hz loop, the same for hardware, the browser and tests."""

import time
from collections.abc import Callable
from typing import NamedTuple

from consoled.engine import TICK_RATE

from .cabinet import Cabinet
from .console import Console

_PERIOD = 1 / TICK_RATE
GLANCE_ASLEEP = 0.088  # seconds; with the tick that follows, waking takes under 100 ms
_GLANCES_TO_A_TICK = 11


class Clock(NamedTuple):
    now: Callable[[], float] = time.perf_counter
    sleep: Callable[[float], None] = time.sleep


def run_loop(console: Console, clock: Clock, carry_on: Callable[[float], bool]) -> None:
    """Ticks for as long as `carry_on(now)` says so."""
    due = clock.now()
    while carry_on(due):
        console.tick(clock.now())
        if console.output.asleep:
            due = _doze(console.cabinet, clock)
        else:
            due = _wait_for_tick(console.cabinet, clock, due + _PERIOD)


def _wait_for_tick(cabinet: Cabinet, clock: Clock, due: float) -> float:
    """Returns the time that the coming tick stands for."""
    now, sleep = clock
    if now() > due + _PERIOD:
        return now()  # after a stall the lost time is dropped: a match must never fast-forward
    # Buttons are looked at every half tick. The first of these is still to come only after an early tick.
    for glance in (due - _PERIOD, due - _PERIOD / 2):
        if (wait := glance - now()) > 0:
            sleep(wait)
            cabinet.glance(now())
    # A press's tick comes half a tick early, and the next keeps its time.
    if not cabinet.inputs.press_waiting:
        sleep(max(0, due - now()))
    return due


def _doze(cabinet: Cabinet, clock: Clock) -> float:
    """Asleep, a tick is spent only when a control stirs, and once a second for all else."""
    for _ in range(_GLANCES_TO_A_TICK):
        clock.sleep(GLANCE_ASLEEP)
        cabinet.glance(clock.now())
        if cabinet.inputs.stirring:
            break
    return clock.now()
