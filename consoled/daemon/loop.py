"""The fixed 120 Hz loop, the same for hardware, the browser and tests."""

import time
from collections.abc import Callable
from typing import NamedTuple

from consoled.engine import TICK_RATE

from .console import Console
from .devices import Devices

_PERIOD = 1 / TICK_RATE
POLL_ASLEEP = 0.088  # seconds; with the tick that follows, waking takes under 100 ms
_POLLS_TO_A_TICK = 11


class Clock(NamedTuple):
    now: Callable[[], float] = time.perf_counter
    sleep: Callable[[float], None] = time.sleep


def run_loop(console: Console, clock: Clock, carry_on: Callable[[float], bool]) -> None:
    """Ticks for as long as `carry_on(now)` says so."""
    due = clock.now()
    while carry_on(due):
        console.tick(clock.now())
        if console.output.asleep:
            due = _doze(console.devices, clock)
        else:
            due = _wait_for_tick(console.devices, clock, due + _PERIOD)


def _wait_for_tick(devices: Devices, clock: Clock, due: float) -> float:
    """Returns the time that the coming tick stands for."""
    now, sleep = clock
    if now() > due + _PERIOD:
        return now()  # after a stall the lost time is dropped: a match must never fast-forward
    # Buttons are looked at every half tick. The first of these is still to come only after an early tick.
    for look_at in (due - _PERIOD, due - _PERIOD / 2):
        if (wait := look_at - now()) > 0:
            sleep(wait)
            devices.poll_buttons(now())
    # A press's tick comes half a tick early, and the next keeps its time.
    if not devices.inputs.press_waiting:
        sleep(max(0, due - now()))
    return due


def _doze(devices: Devices, clock: Clock) -> float:
    """Asleep, a tick is spent only when a control stirs, and once a second for all else."""
    for _ in range(_POLLS_TO_A_TICK):
        clock.sleep(POLL_ASLEEP)
        devices.poll_buttons(clock.now())
        if devices.inputs.stirring:
            break
    return clock.now()
