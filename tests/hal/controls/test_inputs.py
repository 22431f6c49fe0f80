from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.daemon.config import load_config
from consoled.engine.controls import BUTTONS, PLAYERS
from consoled.hal.controls.analog import Analog, Calibration
from consoled.hal.controls.inputs import Control, Inputs
from tests.support.arcade import Arcade
from tests.support.party_game import variant

FIRE = Control("fire")
TICK = 1 / 120


class Desk:
    def __init__(self):
        self.now = 0.0
        self.inputs = Inputs(lambda: self.now)
        self.wired = self.inputs.source("gpio", bounces=True)
        self.pad = self.inputs.controls.players[0]
        self.presses = 0
        self._next_tick = TICK

    def wait(self, time):
        end = self.now + time
        while self._next_tick <= end:
            self.now = self._next_tick
            self.inputs.read(self.now)
            self.presses += self.pad.fire.pressed
            self._next_tick += TICK
        self.now = end

    def bounce(self, closed, random):
        for _ in range(random.randrange(4)):
            for level in (closed, not closed):
                self.wired.switch(FIRE, level)
                self.wait(random.uniform(0.0001, 0.002))
        self.wired.switch(FIRE, closed)


def test_a_press_counts_at_its_first_edge():
    desk = Desk()
    desk.wired.switch(FIRE, True)
    desk.wired.switch(FIRE, False)
    desk.wait(TICK)
    assert desk.pad.fire.pressed


@given(st.integers(0, 10**6))
def test_each_press_counts_once_however_it_bounces(seed):
    desk, random = Desk(), Random(seed)
    for _ in range(20):
        desk.bounce(True, random)
        desk.wait(random.choice([0.01, 0.03, 0.3]))
        desk.bounce(False, random)
        desk.wait(random.uniform(0.025, 0.1))
    desk.wait(0.1)
    assert desk.presses == 20
    assert not (desk.pad.fire.held or desk.pad.fire.released)


def test_two_taps_during_a_stall_are_both_seen():
    desk = Desk()
    for closed in (True, False, True, False):
        desk.wired.switch(FIRE, closed)
        desk.now += 0.05
    desk._next_tick = desk.now
    desk.wait(0.1)
    assert desk.presses == 2


@pytest.mark.parametrize("from_the_start", [True, False])
def test_a_jammed_button_is_logged_once_and_ignored_until_released(from_the_start, caplog):
    desk = Desk()
    desk.wired.held_at_start(FIRE) if from_the_start else desk.wired.switch(FIRE, True)
    desk.wait(1 if from_the_start else 61)
    assert not desk.pad.fire.held
    desk.wait(130)
    assert [record.message[:26] for record in caplog.records] == ["Player 1's fire (gpio) was"]
    desk.wired.switch(FIRE, False)
    desk.wait(0.1)
    desk.wired.switch(FIRE, True)
    desk.wait(0.1)
    assert desk.pad.fire.held


@pytest.mark.parametrize("held", ["fire", "up"])
@pytest.mark.parametrize("other", ["switch", "stick", "knob", "lean"])
def test_a_control_is_jammed_only_while_its_player_does_nothing_else(held, other, caplog):
    desk = Desk()
    moves = {
        "switch": lambda way: desk.wired.switch(Control("left"), way > 0),
        "stick": lambda way: desk.wired.axis(Control("x"), way),
        "knob": lambda way: desk.wired.axis(Control("knob"), way),
        "lean": lambda way: desk.inputs.set_tilt((way / 5, 0)),
    }

    def works_after(time):
        desk.now = desk._next_tick = desk.now + time
        desk.wait(0.05)
        return bool(desk.pad.fire or desk.pad.y)

    desk.wired.switch(Control(held), True)
    for way in (1, -1, 1, -1):
        moves[other](way)
        desk.wait(0.05)
        assert works_after(50)
    assert not caplog.records
    desk.wired.switch(Control("left", 1), True)  # another player
    assert not works_after(11)
    moves[other](1)
    assert works_after(0)


def test_fire_held_through_five_minutes_of_play_stays_held():
    arcade = Arcade([variant(seats=1, length=-1)], pause_button=False)
    arcade.open("Party")
    pad = arcade.shell.top.match.controls.players[0]
    arcade.hands.switch(FIRE, True)
    for turn in range(10):
        arcade.hold(("left", "right")[turn % 2], 30)
        assert arcade.screen == "Play"
        assert pad.fire.held
    assert arcade.game.tick >= 300 * 120
    assert arcade.game.scores[0] <= 2  # the press that began the match, and this one


def test_four_switches_make_a_stick_and_opposites_cancel():
    desk = Desk()
    for role in ("left", "down"):
        desk.wired.switch(Control(role), True)
    desk.wait(0.05)
    assert (desk.pad.x, desk.pad.y) == (-1, 1)
    desk.wired.switch(Control("right"), True)
    desk.wait(0.05)
    assert desk.pad.x == 0


def test_a_knob_and_a_stick_take_turns():
    desk = Desk()
    desk.wired.axis(Control("knob"), 0.5)
    desk.wait(0.05)
    assert (desk.pad.x, desk.pad.absolute) == (0.5, True)
    desk.wired.axis(Control("x"), -1)
    desk.wait(0.05)
    desk.wired.release()
    desk.wait(0.05)
    assert (desk.pad.x, desk.pad.absolute) == (0, False)


def test_a_guest_is_shut_out_of_the_service_screens_even_with_a_stick_already_pushed():
    desk = Desk()
    phone = desk.inputs.source("phone", guest=True)
    phone.axis(Control("y"), 1)
    phone.switch(Control("left"), True)
    desk.wait(0.05)
    desk.inputs.guests_shut_out = True
    phone.switch(FIRE, True)
    desk.wait(0.05)
    assert (desk.presses, desk.pad.x, desk.pad.y) == (0, 0, 0)


def values(analog, readings):
    return [
        value for n, reading in enumerate(readings) if (value := analog.update(reading, n * TICK)) is not None
    ]


def test_a_stick_that_rests_off_centre_reads_zero_and_reaches_both_ends():
    assert values(Analog(sprung=True), [570, 600, 1023, 0]) == [0, 0, 1, -1]


@pytest.mark.parametrize("sprung", [True, False])
@pytest.mark.parametrize("rest", [500, 700])
def test_noise_at_rest_moves_nothing(sprung, rest):
    random = Random(1)
    assert len(set(values(Analog(sprung), [rest + random.randint(-2, 2) for _ in range(1000)]))) == 1


@pytest.mark.parametrize("lean", [1023, 800, 595])
def test_a_stick_leaned_on_at_boot_is_not_taken_for_its_centre(lean):
    assert values(Analog(sprung=True), [lean] * 60 + [505] * 300)[-1] == 0


def test_a_knob_has_no_dead_zone_and_can_be_inverted_and_calibrated():
    assert values(Analog(sprung=False), [540]) == [pytest.approx(0.057, abs=0.002)]
    knob = Analog(sprung=False, invert=True)
    knob.calibrate(Calibration(200, 512, 823))
    assert values(knob, [200, 823, 1000]) == [1, -1, -1]


def test_each_button_of_each_player_has_a_config_key(tmp_path):
    controls = [Control(button, player) for player in range(PLAYERS) for button in BUTTONS]
    lines = [f'player{player + 1}.{role} = "adc{pin}"' for pin, (role, player) in enumerate(controls)]
    (tmp_path / "c.toml").write_text("\n".join([*lines, "[mcp3008]", 'spi = "0.0"']))
    assert [wire.control for wire in load_config(tmp_path / "c.toml").wires()] == controls
