"""The loop, the same for hardware, the browser and tests. Time is counted in ticks, but only some are run."""

from collections.abc import Callable
from typing import NamedTuple

from consoled.engine import TICK_RATE

from .console import Console
from .devices import Devices

_PERIOD = 1 / TICK_RATE
_SOON = 0.0002  # seconds that are not worth a wait of their own


class Clock(NamedTuple):
    now: Callable[[], float]
    wait: Callable[[float], None]  # for up to so many seconds: a control may end it sooner


def run_loop(console: Console, clock: Clock, carry_on: Callable[[float], bool]) -> None:
    """Ticks for as long as `carry_on(now)` says so."""
    now = on_time = clock.now()  # a tick that comes early or late does not move the next
    ticks = 1
    while carry_on(now):
        console.tick(now, ticks)
        now = _wait(console.devices, clock, now, on_time, console.ticks_to_wait)
        ticks = max(1, int((now + _SOON - on_time) * TICK_RATE))
        on_time += ticks * _PERIOD


def _wait(devices: Devices, clock: Clock, began: float, on_time: float, ticks: int) -> float:
    """Waits until so many ticks after the last was `on_time`: one if a control stirs, and a half after a press."""
    inputs, between_looks = devices.inputs, devices.poll_interval
    now, look_at, listened = clock.now(), began + between_looks, False
    while True:
        due = on_time + _PERIOD * (0.5 if inputs.press_waiting else 1 if inputs.stirring else ticks)
        if now >= due - _SOON:
            if not listened:  # even a game that takes all the time must hear its pads
                devices.listen(0)
            return now
        if now >= look_at - _SOON:
            devices.poll_buttons(now)
            look_at = now + between_looks
        else:
            clock.wait(min(due, look_at) - now)
            listened = True
        now = clock.now()
