"""The converter under the daemon's own loop, in a sleeping cabinet, on a fake clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.config.board import Board
from consoled.daemon.loop import Clock, run_loop
from consoled.hal.controls import mcp3008
from consoled.hal.controls.inputs import Control
from consoled.hal.controls.wiring import Wire
from consoled.hal.device import DeviceContext
from tests.support.arcade import Arcade
from tests.support.chips.mcp3008 import Mcp3008
from tests.support.in_process import SpiDev

WIRES = [Wire("adc0", Control("x")), Wire("adc4", Control("fire"))]


@pytest.mark.parametrize("channel", [0, 4], ids=["stick", "button"])
@given(moment=st.floats(0.01, 2))
def test_a_touch_of_90_ms_at_any_moment_has_woken_it_by_its_end(channel, moment):
    chip = Mcp3008()
    section, rest = SpiDev(chip).section(mcp3008.Settings), chip.levels[channel]
    arcade = Arcade(
        games=[], devices=[lambda *ports: section.device("adc", DeviceContext(Board(), *ports, WIRES))]
    )
    arcade.cabinet.supervisors["adc"].step()
    arcade.tick(2)
    arcade.shell.sleep()
    touched = arcade.now + moment

    def sleep(time):
        if arcade.shell.asleep:  # the clock stops at the tick that wakes it
            arcade.now += time
            chip.levels[channel] = 0 if touched <= arcade.now < touched + 0.09 else rest

    clock = Clock(lambda: arcade.now, sleep)
    run_loop(arcade.console, clock, lambda _: arcade.shell.asleep and arcade.now < 3)
    assert arcade.screen == "Menu" and touched <= arcade.now < touched + 0.09
