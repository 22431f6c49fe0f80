"""Buttons and four-switch arcade sticks on GPIO pins. Each closes to ground."""

import time
from math import inf

from ..bus.lines import InputLine
from ..device import Device, DeviceContext
from .inputs import Control, InputSource

_RISE_TIME = 0.02  # the Pi's weak pull-up takes this long to charge a 100 nF capacitor across a switch
_LEVELS_EVERY = 0.9  # seconds; a little less than from tick to tick asleep


class Switches(Device):
    """The driver of all GPIO switches. The loop waits on their edges, so that no tap is missed, awake or asleep."""

    def __init__(self, name: str, context: DeviceContext) -> None:
        super().__init__(name)
        self._inputs = context.inputs
        self._source = context.inputs.source(name, bounces=True)
        self._wires = [wire for wire in context.wires if wire.pin.startswith("gpio")]
        self._pins: dict[int, _Pin] = {}  # by descriptor
        self._levels_read_at = -inf

    def open(self) -> None:
        for wire in self._wires:
            line = InputLine(wire.pin)
            self._pins[line.descriptor] = _Pin(line, self._source, wire.control)
        time.sleep(_RISE_TIME)
        for pin in self._pins.values():
            pin.read_first()
        self.descriptors = tuple(self._pins)
        self._inputs.wake_loop()

    def close(self) -> None:
        self.descriptors = ()
        self._source.release()
        while self._pins:
            self._pins.popitem()[1].line.close()

    def read(self, descriptor: int) -> None:
        self._pins[descriptor].read_edges()

    def poll(self, now: float) -> None:
        """Levels too: the kernel drops edges in a burst of bounce, and an emulated Pi has none."""
        if now >= self._levels_read_at + _LEVELS_EVERY:
            self._levels_read_at = now
            for descriptor in self.descriptors:
                self._pins[descriptor].read_level()


class _Pin:
    def __init__(self, line: InputLine, source: InputSource, control: Control) -> None:
        self.line, self._source, self._control = line, source, control
        self._closed = False

    def read_first(self) -> None:
        while self.line.edges():  # made as the pull-up took hold
            pass
        self._closed = self.line.is_low()
        if self._closed:
            self._source.held_at_start(self._control)

    def read_edges(self) -> None:
        for closed in self.line.edges():
            self._report(closed)

    def read_level(self) -> None:
        self.read_edges()  # or an older edge would be reported after it
        self._report(self.line.is_low())

    def _report(self, closed: bool) -> None:
        if closed != self._closed:
            self._closed = closed
            self._source.switch(self._control, closed)
