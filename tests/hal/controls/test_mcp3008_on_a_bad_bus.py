"""Noise on MISO and restarts of the panel, on a fake clock."""

from random import Random

import pytest

from consoled.config.board import Board
from consoled.hal.controls import mcp3008
from consoled.hal.controls.inputs import Control
from consoled.hal.controls.wiring import Wire
from consoled.hal.device import Device, DeviceContext
from tests.support.arcade import Arcade
from tests.support.chips.mcp3008 import Mcp3008
from tests.support.in_process import SpiDev

STICK = [Wire("adc0", Control("x")), Wire("adc4", Control("fire"))]
LONE_BUTTON = STICK[1:]


class Panel(Device):
    disturbs_pins = True


class BadBus(SpiDev):
    def __init__(self, while_opening):
        super().__init__(Mcp3008())
        self.open = while_opening
        self.spoil = lambda reply: reply  # what the wires do to each reply, as a 24-bit number

    def xfer2(self, data):
        return self.spoil(int.from_bytes(super().xfer2(data))).to_bytes(len(data))


class Bench(Arcade):
    def __init__(self, wires):
        self.bus = BadBus(lambda: self.watch(5))  # the loop goes on while a device's thread opens it

        def converter(inputs, store):
            return self.bus.section(mcp3008.Settings).device(
                "adc", DeviceContext(Board(), inputs, store, wires)
            )

        super().__init__(games=[], devices=[converter, lambda *_: Panel("panel")])
        self.adc = self.cabinet.supervisors["adc"]
        self.adc.step()
        self.seen = set()

    seen = frozenset()

    def watch(self, ticks):
        pad = self.inputs.controls.players[0]
        for _ in range(ticks):
            self.tick()
            self.seen |= {(pad.x, pad.fire.held)}

    def run(self, ticks):
        for _ in range(ticks):
            self.watch(1)
            self.adc.step()


@pytest.mark.parametrize("wires", [STICK, LONE_BUTTON], ids=["stick", "lone button"])
@pytest.mark.parametrize("ones", [0.5, 0.9])
def test_noise_in_place_of_the_chip_presses_nothing_and_is_not_its_return(wires, ones):
    bench, random = Bench(wires), Random(1)
    bench.bus.spoil = lambda reply: sum((random.random() < ones) << bit for bit in range(24))
    bench.run(2)
    for _ in range(100):
        bench.run(1)
        assert bench.adc.state == "down"
    assert bench.seen == {(0, False)}
    bench.bus.spoil = lambda reply: reply
    bench.run(1)
    assert bench.adc.state == "up"


def test_any_one_flipped_bit_moves_nothing_and_is_no_loss():
    bench = Bench(STICK)
    for bit in range(24):
        flips = [1 << bit]
        bench.bus.spoil = lambda reply, flips=flips: reply ^ (flips.pop() if flips else 0)
        bench.run(1)
        assert (bench.seen, bench.adc.state) == ({(0, False)}, "up")


def test_what_is_held_stays_held_through_a_restart_of_the_panel():
    bench = Bench(STICK)
    bench.bus.chip.levels[0], bench.bus.chip.levels[4] = 1023, 0
    bench.run(3)
    bench.cabinet.supervisors["panel"].step()
    bench.run(10)
    assert bench.seen == {(1, True)}
