"""Two radios' real helpers, on the real pyrf24, one of them in a sleeping cabinet."""

import time
from contextlib import ExitStack

import pytest

from consoled.hal.device import Output
from consoled.hal.radios.nrf24 import Settings
from consoled.hal.supervisor import Supervisor
from consoled.teleball.messages import Status, Wish
from tests.support.chips.nrf24 import Air, Nrf24
from tests.support.pi import Pi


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

    assert any(transfers_in_a_second() <= 2 for _ in range(5))
    assert sleeper.chip.listening

    rival = new_cabinet()
    rival.line.wish(Wish.YES)
    for _ in range(5):
        rival.tick()
        transfers_in_a_second()
        if sleeper.line.remote.status is Status.INVITED:
            break
    assert sleeper.line.remote.status is Status.INVITED
