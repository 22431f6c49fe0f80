"""What takes the place of helper processes and sockets, which cannot follow a fake clock."""

import json

from consoled.hal.device import Device, DeviceError, Display
from consoled.teleball.station import Station
from consoled.web.controls import PageControls
from consoled.web.guests import Guests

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


class PhoneServer(Device):
    def __init__(self, inputs):
        super().__init__("web")
        self.offers = self.phones = Guests(inputs.clock, self.wake, wired=[0])

    def work(self):
        if self.phones.code_wanted:
            self.phones.renew_code("127.0.0.1", 8065)


class Phone:
    def __init__(self, guests, inputs):
        self._guests, self._inputs = guests, inputs
        self._hands, self._ticket = None, ""

    def join(self):
        if place := self._guests.sit(self._ticket):
            seat, self._ticket = place
            self._hands = PageControls(self._inputs, seat)

    def send(self, role, value):
        if self._hands:
            self._hands.report(json.dumps([role, 0, value]))

    def let_go(self):
        if self._hands:
            self._hands.let_go()

    def leave(self):
        if self._hands:
            self._hands.let_go()
            self._guests.leave(self._hands.seat)
            self._hands = None
