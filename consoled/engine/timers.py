"""Calls that a game has put off, counted in ticks."""

from collections.abc import Callable


class Timer:
    """What `Game.after` and `Game.every` return. `ticks` is what is left until its next call."""

    __slots__ = ("_call", "_interval", "ticks")

    def __init__(self, ticks: float, call: Callable[[], object], repeats: bool) -> None:
        if not callable(call):
            raise TypeError(
                f"a timer needs a method, without brackets, as in self.after(60, self.serve): not {call!r}"
            )
        if 0 < ticks < 1:
            raise ValueError(f"a timer counts ticks, 120 to a second. For {ticks} s, write seconds({ticks}).")
        self.ticks = max(1, round(ticks))
        self._call, self._interval = call, self.ticks * repeats

    def cancel(self) -> None:
        self.ticks = 0


def run_timers(timers: list[Timer], ticks: int = 1) -> None:
    """One tick, or a scene's frame. A timer that a call starts begins with the next."""
    for timer in timers[:]:
        if timer.ticks > ticks:
            timer.ticks -= ticks
        elif timer.ticks:
            timer.ticks = timer._interval and max(1, timer.ticks - ticks + timer._interval)
            timer._call()
    timers[:] = [timer for timer in timers if timer.ticks]
