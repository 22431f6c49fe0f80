"""One tick: controls in, the top screen updated and drawn, frames and sounds out."""

from collections.abc import Callable, Mapping

from consoled.engine import Canvas, Size
from consoled.hal.device import Output
from consoled.shell.shell import Shell
from consoled.shell.ui.screen import Screen

from .devices import Devices

_SIDE_EVERY = 4  # ticks between pictures on the other displays


class Console:
    def __init__(self, devices: Devices, shell: Shell, displays: Mapping[str, Size]) -> None:
        self.devices = devices
        self.shell = shell
        self.output = Output()
        self._main, *self._sides = ((name, Canvas(size)) for name, size in displays.items())
        self.ticks_to_wait = 1  # before the next that need be run, unless a control stirs
        self._sides_due = 0  # in ticks from now
        self._top: Screen | None = None

    def tick(self, now: float, ticks: int = 1) -> None:
        """`ticks` have passed since the last."""
        if self.ticks_to_wait == 1:
            ticks = 1  # after a stall the lost time is dropped: a match must never fast-forward
        devices, shell, output = self.devices, self.shell, self.output
        devices.poll(now)
        devices.inputs.read(now)
        shell.update(ticks)
        self._sides_due -= ticks
        asleep = shell.asleep
        if not (asleep and output.asleep):
            self._draw(shell.draw, *self._main)
            if self._sides and (self._sides_due <= 0 or asleep):
                self._sides_due = _SIDE_EVERY
                for name, canvas in self._sides:
                    self._draw(shell.draw_side, name, canvas)
        if shell.top is not self._top:
            self._follow(shell.top)
        shell.report(output)
        devices.present(output)
        self.ticks_to_wait = shell.ticks_to_wait
        devices.inputs.read_every_tick = self.ticks_to_wait == 1

    def _draw(self, draw: Callable[[Canvas], None], name: str, canvas: Canvas) -> None:
        draw(canvas)
        frame = canvas.frame()
        if frame != self.output.frames.get(name):
            self.output.frames[name] = frame

    def _follow(self, top: Screen) -> None:
        """Tells the devices what kind of screen has come to the top."""
        self._top, output, inputs = top, self.output, self.devices.inputs
        output.asleep, output.resting = top.asleep, top.resting
        output.private = inputs.guests_shut_out = self.shell.private
        output.typing = inputs.typing = top.takes_text
        output.buttons = inputs.buttons = top.buttons
        output.dpad = not top.match or top.match.cartridge.dpad
        inputs.set_lineup(top.lineup)
