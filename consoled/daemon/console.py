"""One tick: controls in, the top screen updated and drawn, frames and sounds out."""

from collections.abc import Mapping

from consoled.engine import Canvas, Size
from consoled.hal.device import Output
from consoled.shell.shell import Shell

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
            name, canvas = self._main
            shell.draw(canvas)
            self._keep(name, canvas)
            if self._sides_due <= 0 or asleep:
                self._sides_due = _SIDE_EVERY
                for name, canvas in self._sides:
                    shell.draw_side(canvas)
                    self._keep(name, canvas)
        output.music, output.effects = shell.sounds()
        output.lamps, output.asleep = shell.lamps, asleep
        output.brightness, output.volume = shell.brightness, shell.preferences.volume
        output.private = devices.inputs.guests_shut_out = shell.private
        top, inputs = shell.top, devices.inputs
        output.typing = inputs.typing = top.takes_text
        output.resting = top.resting
        output.buttons = inputs.buttons = top.buttons
        output.dpad = not top.match or top.match.cartridge.dpad
        inputs.set_lineup(top.lineup)
        devices.present(output)
        self.ticks_to_wait = shell.ticks_to_wait
        inputs.read_every_tick = self.ticks_to_wait == 1

    def _keep(self, name: str, canvas: Canvas) -> None:
        frame = canvas.frame()
        if frame != self.output.frames.get(name):
            self.output.frames[name] = frame
