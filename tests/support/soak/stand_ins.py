"""What takes the place of helper processes, which cannot follow a fake clock."""

from consoled.hal.device import DeviceError, Display
from consoled.teleball.station import Station

from ..fake_radios import FakeCarrier


class LoosePanel(Display):
    plugged = disturbs_pins = True

    def work(self):
        if not self.plugged:
            raise DeviceError("unplugged")

    open = work


class LooseRadio(FakeCarrier):
    """Pulling it out is the death of its helper, with all that the station knew."""

    plugged = True
    interval = 0

    def __init__(self, radio, random, clock):
        super().__init__(radio, 0)
        self._radio, self._random, self._clock = radio, random, clock

    def open(self):
        self.station = Station(self._radio, self._clock(), self._random)

    def work(self):
        if not self.plugged:
            raise DeviceError("unplugged")
        self.turn(self._clock())

    def close(self):
        self._radio.standby()
        self.line.cut()
