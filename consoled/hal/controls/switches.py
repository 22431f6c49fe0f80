"""Buttons and four-switch arcade sticks on GPIO pins. Each closes to ground."""

import time
from threading import Lock
from typing import Any

from ..bus.gpio import input_pin
from ..device import Device, DeviceContext
from .inputs import Control, InputSource

_RISE_TIME = 0.02  # the Pi's weak pull-up takes this long to charge a 100 nF capacitor across a switch


class Switches(Device):
    """The driver of all GPIO switches. Awake, it listens for edges, so that no tap is missed.

    Asleep it reads levels instead, as lgpio wakes 2,000 times a second for as long as it listens.
    """

    def __init__(self, name: str, context: DeviceContext) -> None:
        super().__init__(name)
        self._source = context.inputs.source(name, bounces=True)
        self._wires = [wire for wire in context.wires if wire.pin.startswith("gpio")]
        self._pins: list[_Pin] = []

    def open(self) -> None:
        for wire in self._wires:
            self._pins.append(_Pin(input_pin(wire.pin), self._source, wire.control))
        time.sleep(_RISE_TIME)
        for pin in self._pins:
            pin.read_first()

    def work(self) -> None:
        self.interval = None if self.asleep else 1.0
        for pin in self._pins:
            pin.listen(not self.asleep)
            pin.read()  # awake too: the kernel drops edges in a burst of bounce, and may drop the last

    def close(self) -> None:
        try:
            while self._pins:
                self._pins.pop().close()
        finally:
            self._source.release()

    def poll_buttons(self, now: float) -> None:
        if self.asleep:
            for pin in self._pins:
                pin.read()


class _Pin:
    def __init__(self, button: Any, source: InputSource, control: Control) -> None:
        self._button, self._source, self._control = button, source, control
        self._listening = False
        self._lock = Lock()  # so that a level read before an edge is never reported after it
        self._closed = False

    def close(self) -> None:
        with self._button:
            self.listen(False)  # or gpiozero would take the pin's next owner to be listening already

    def read_first(self) -> None:
        self._closed = self._button.is_active
        if self._closed:
            self._source.held_at_start(self._control)

    def listen(self, wanted: bool) -> None:
        if wanted != self._listening:
            self._listening = wanted
            # Raw edges: lgpio's own debouncing would delay each press and swallow short ones.
            self._button.pin.when_changed = self._edge if wanted else None

    def read(self) -> None:
        with self._lock:
            self._report(not self._button.pin.state)

    def _edge(self, ticks: float, level: int) -> None:
        with self._lock:
            self._report(level == 0)

    def _report(self, closed: bool) -> None:
        if closed != self._closed:
            self._closed = closed
            self._source.switch(self._control, closed)
