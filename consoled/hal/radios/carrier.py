"""What the devices that carry the link have in common."""

from consoled.teleball.line import RadioLine

from ..device import Device, Output


class Carrier(Device):
    """A device that carries the link. Its `work` calls `line.exchange`."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.radio_line = self.line = RadioLine()

    def poll(self, now: float) -> None:
        self.line.begin_tick()

    def present(self, output: Output) -> None:
        if self.line.end_tick(output.resting):
            self.wake()
