"""The radio of a sleeping cabinet: its real helper on the real pyrf24, and that helper's loop on a fake clock."""

import time
from contextlib import ExitStack
from random import Random

import pytest

from consoled.hal.device import Output
from consoled.hal.radios.nrf24 import Settings
from consoled.hal.radios.nrf24 import __main__ as helper
from consoled.hal.supervisor import Supervisor
from consoled.teleball.messages import Local, Status, Wish
from consoled.teleball.station import Request, Station
from tests.support import fake_radios, linked_cabinets
from tests.support.chips.nrf24 import Air, Nrf24
from tests.support.pi import Pi
from tests.support.waiting import wait_for


class Cabinet:
    def __init__(self, pi, air):
        self.chip, self.output = Nrf24(air).fit(pi), Output()
        self.radio = Settings(spi="1.1", ce="gpio26").device("nrf24", None)
        self.line, self.supervisor = self.radio.line, Supervisor(self.radio)

    def tick(self):
        self.radio.poll(0)
        self.line.hold()
        self.radio.present(self.output)
        self.supervisor.step()


@pytest.fixture
def new_cabinet(monkeypatch):
    def build():
        pi = stack.enter_context(Pi())
        for name, value in pi.environment.items():
            monkeypatch.setenv(name, value)
        cabinet = Cabinet(pi, air)
        stack.callback(cabinet.radio._helper.stop)
        cabinet.tick()
        return cabinet

    air = Air()
    with ExitStack() as stack:
        yield build


def test_asleep_and_alone_it_only_listens_and_still_hears_an_invitation(new_cabinet):
    sleeper = new_cabinet()
    sleeper.output.resting = True

    def transfers_in_a_second():
        before = sleeper.chip.transfers
        sleeper.tick()
        time.sleep(1)
        return sleeper.chip.transfers - before

    wait_for(lambda: transfers_in_a_second() <= 2 and sleeper.chip.listening, 60)

    rival = new_cabinet()

    def invited():
        if rival.line.remote.status is not Status.WAITING:
            rival.line.wish(Wish.YES)
        rival.tick()
        sleeper.tick()
        return sleeper.line.remote.status is Status.INVITED

    wait_for(invited, 60, 0.2)


class Night:
    """The daemon, which asks once a second, and a rival who is switched on at `arrival` and invites at once."""

    socket = None

    def __init__(self, seed, arrival):
        self.now, self.asks_at, self.arrival = 0.0, 0.0, arrival
        self.chip, other = fake_radios.Air(Random(seed)).radios
        self.rival = linked_cabinets.Cabinet(other, seed, arrival)
        self.rival.wish(Wish.YES)
        self.uses, self.status = [], None
        self.chip.trouble, self.chip.check = "", lambda: self.uses.append(self.now)
        self.chip.hears_nothing = lambda: self.chip.listening and not self.chip.received

    def select(self, sockets, writers, errors, timeout):
        self.now = min(self.asks_at, self.now + timeout)
        while self.rival.due <= self.now:
            self.rival.serve_radio(self.rival.due)
        return [sockets * (self.now == self.asks_at)]

    def receive(self, kind):
        self.asks_at += 1
        if self.status is Status.INVITED or self.now > self.arrival + 5:
            return None
        return Request(Local(), [], asleep=True), False

    def send(self, reply):
        self.status = reply and reply[0].remote.status


@pytest.mark.parametrize("seed", range(20))
def test_it_naps_between_its_calls_and_hears_an_invitation_within_five_seconds(seed, monkeypatch):
    night = Night(seed, arrival=60 + seed * 0.55)
    monkeypatch.setattr(helper, "select", night.select)
    monkeypatch.setattr(helper, "monotonic", lambda: night.now)
    helper._run(night, Station(night.chip, 0.0, Random(-seed)), night.chip)
    assert len([time for time in night.uses if time < 60]) <= 20
    assert night.status is Status.INVITED
