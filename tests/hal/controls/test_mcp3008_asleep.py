"""The converter under the daemon's own loop, in a sleeping cabinet, on a fake clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.config.board import Board
from consoled.hal.controls import mcp3008
from consoled.hal.controls.inputs import Control
from consoled.hal.controls.wiring import Wire
from consoled.hal.device import DeviceContext
from tests.support.arcade import Arcade
from tests.support.chips.mcp3008 import Mcp3008
from tests.support.in_process import SpiDev

WIRES = [Wire("adc0", Control("x")), Wire("adc4", Control("fire"))]


@pytest.mark.parametrize(("channel", "length"), [(0, 0.09), (4, 0.03)], ids=["stick", "button"])
@given(moment=st.floats(0.01, 2))
def test_a_short_touch_at_any_moment_has_woken_it_by_its_end(channel, length, moment):
    chip = Mcp3008()
    section, rest = SpiDev(chip).section(mcp3008.Settings), chip.levels[channel]
    arcade = Arcade(
        games=[], devices=[lambda *ports: section.device("adc", DeviceContext(Board(), *ports, WIRES))]
    )
    arcade.cabinet.supervisors["adc"].step()
    arcade.tick(2)
    arcade.shell.sleep()
    touched = arcade.now + moment

    def hand():
        chip.levels[channel] = 0 if touched <= arcade.now < touched + length else rest

    arcade.leave_alone(moment + length, hand)
    assert arcade.screen == "Menu"
