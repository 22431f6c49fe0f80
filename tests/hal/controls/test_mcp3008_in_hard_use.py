"""Noisy pots, and hands that take every channel to zero, in a whole cabinet on a fake clock."""

from random import Random

import pytest

from consoled.config.board import Board
from consoled.engine import seconds
from consoled.hal.controls import mcp3008
from consoled.hal.controls.analog import Analog
from consoled.hal.controls.inputs import Control
from consoled.hal.controls.wiring import Wire
from consoled.hal.device import DeviceContext
from tests.support.arcade import Arcade
from tests.support.chips.mcp3008 import Mcp3008
from tests.support.in_process import SpiDev

ROLES = [("x", 0), ("y", 0), ("x", 1), ("y", 1), ("fire", 0), ("fire", 1)]


class PulledDown(Mcp3008):
    """On a MISO that rests low, as a Pi's does, nothing tells its zeros from its absence."""

    def transfer(self, data):
        _, high, low = super().transfer(data)
        return bytes([0, high & 7, low])


class Wired(Arcade):
    def __init__(self, chip, roles=ROLES):
        section = SpiDev(chip).section(mcp3008.Settings)
        wires = [Wire(f"adc{channel}", Control(*role)) for channel, role in enumerate(roles)]
        super().__init__(
            [], devices=[lambda *ports: section.device("adc", DeviceContext(Board(), *ports, wires))]
        )
        self.chip, self.adc = chip, self.cabinet.supervisors["adc"]
        self.adc.step()

    def push(self, *channels, time=0.05):
        for channel in channels:
            self.chip.levels[channel] = 0
        self.wait(time)

    @property
    def seen(self):
        self.adc.step()
        self.tick(5)
        return self.adc.state, {(pad.x, pad.y, pad.fire.held) for pad in self.inputs.controls.players[:2]}


@pytest.mark.parametrize("role", ["knob", "x"])
@pytest.mark.parametrize("noise", [2, 4])
def test_a_noisy_pot_lets_it_sleep_and_a_small_turn_wakes_it(role, noise):
    cabinet, random = Wired(Mcp3008(), [(role, 0)]), Random(noise)

    def rest_at(level, time):
        for _ in range(seconds(time)):
            cabinet.chip.levels[0] = round(random.gauss(level, noise))
            cabinet.tick()

    rest_at(512, 10)
    cabinet.shell.sleep()
    for _ in range(120):
        rest_at(512, 1)
        assert cabinet.shell.asleep
    rest_at(532 if role == "knob" else 700, 0.1)
    assert not cabinet.shell.asleep


@pytest.mark.parametrize("pace", [0.1, 1, 5, 30, 400])  # counts a tick
def test_a_knob_keeps_within_a_pixel_of_the_hand_and_settles_where_it_stops(pace):
    knob, readings = Analog(sprung=False), [round(100 + pace * n) for n in range(int(800 / pace) + 1)]
    for tick, reading in enumerate(readings + readings[-1:] * seconds(0.2)):
        knob.update(reading, tick / 120)
        assert abs(knob.reading - reading) < 1024 / 64
    assert abs(knob.reading - readings[-1]) <= 4


@pytest.mark.parametrize("last", [(4, 5), (2, 3), (0, 4), (5,)], ids=str)
def test_both_sticks_up_and_left_with_both_fires_play_on(last):
    cabinet = Wired(PulledDown())
    cabinet.push(*set(range(6)) - set(last))
    cabinet.push(*last, time=45)
    assert cabinet.seen == ("up", {(-1, -1, True)})


def test_where_miso_rests_high_they_may_all_get_there_at_once():
    cabinet = Wired(Mcp3008())
    cabinet.push(*range(6))
    assert cabinet.seen == ("up", {(-1, -1, True)})


@pytest.mark.parametrize(
    ("held", "noticed_in"), [((), 0.01), ((0, 1, 4), 0.01), ((4, 5), 0.01), (range(5), 61)], ids=str
)
def test_a_chip_unplugged_in_play_is_reported_and_holds_nothing(held, noticed_in):
    cabinet = Wired(PulledDown())
    cabinet.push(*held)
    cabinet.chip.plugged = False
    cabinet.wait(noticed_in)
    assert cabinet.seen == ("down", {(0, 0, False)})
