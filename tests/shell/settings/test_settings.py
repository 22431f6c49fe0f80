from datetime import datetime
from random import Random

import pytest

from consoled.daemon.config import load_config
from consoled.daemon.fitting import fitted_devices
from consoled.engine import seconds
from consoled.hal.controls.analog import Analog
from consoled.hal.controls.inputs import Control
from consoled.hal.device import Device, DeviceError
from consoled.hal.displays import hub75
from consoled.plugins.sources import MENU_ORDER
from tests.support.arcade import Arcade, installed_games
from tests.support.fuzzing import first_everyday
from tests.support.pictures import assert_looks_like


@pytest.fixture
def arcade():
    arcade = Arcade()
    arcade.store.add_score("tennis", "", 700, "ANN")
    arcade.store.add_score("tennis", "", 600, "RUD")
    arcade.open("Settings")
    return arcade


def names(arcade):
    return [score.initials for score in arcade.store.scores()]


def test_a_games_setting_reaches_its_next_match_and_survives_a_restart(tmp_path):
    arcade = Arcade(folder=tmp_path)
    arcade.press("fire", "down")
    arcade.choose("block size")
    arcade.store.close()
    arcade = Arcade(folder=tmp_path)
    arcade.open("Soccer Pong")
    assert arcade.game.pitch.half_block == 8
    arcade.store.close()


def test_left_right_and_fire_alone_reach_every_row_and_dial_a_code(tmp_path):
    (tmp_path / "c.toml").write_text('[player1]\nleft = "gpio5"\nright = "gpio6"\nfire = "gpio7"')
    arcade = Arcade(code="1000")
    list(fitted_devices(load_config(tmp_path / "c.toml"), arcade.inputs, arcade.store, virtual=False))
    arcade.open("Settings")
    arcade.press("right", "fire", "fire", "fire", "fire")
    arcade.press("right", "fire")
    assert (arcade.output.brightness, arcade.output.volume) == (100, 80)


def test_left_and_right_stop_at_a_settings_ends_and_fire_goes_round(arcade):
    arcade.press("right")
    assert arcade.output.brightness == 100
    arcade.press("fire", "left")
    assert arcade.output.brightness == 10


def test_brightness_and_volume_change_at_once(arcade):
    arcade.press("left", "left", "down", "right")
    assert (arcade.output.brightness, arcade.output.volume) == (80, 80)


@pytest.mark.parametrize(
    ("turns", "effects", "music"), [(0, True, True), (1, False, False), (2, True, False)]
)
def test_the_sound_mode(arcade, turns, effects, music):
    arcade.choose(*["sound"] * turns, "back")
    arcade.open("Soccer Pong")
    arcade.hold("left", 1)
    assert ("soccer-pong/whistle" in arcade.heard, bool(arcade.output.music)) == (effects, music)


@pytest.mark.parametrize(("hour", "brightness"), [(None, 100), (12, 100), (19, 30), (3, 30), (7, 100)])
def test_night_dimming_needs_a_clock_that_is_known_to_be_right(arcade, hour, brightness):
    arcade.set_clock(None if hour is None else datetime(2030, 1, 1, hour))
    arcade.choose("night dim")
    assert arcade.output.brightness == brightness


def test_deleting_one_score(arcade):
    arcade.choose("service", "delete a score", "Tennis", "RUD")
    arcade.confirm()
    assert names(arcade) == ["ANN"]
    arcade.wait_for("ListScreen")
    arcade.tick()
    assert [row.label for row in arcade.shell.top.rows] == ["ANN", "back"]


def test_clearing_scores_keeps_the_settings_and_a_factory_reset_does_not(arcade):
    arcade.press("left")
    arcade.choose("service", "clear scores")
    arcade.confirm()
    assert (names(arcade), arcade.output.brightness) == ([], 90)
    arcade.wait_for("ListScreen")
    arcade.choose("factory reset")
    arcade.confirm()
    assert arcade.output.brightness == 100


def test_a_wrong_number_or_a_short_hold_erases_nothing(arcade):
    arcade.choose("service", "clear scores")
    arcade.dial("0000")
    arcade.hold("fire", 3)
    arcade.wait_for("ListScreen")
    arcade.choose("clear scores")
    arcade.dial(arcade.shell.top.detail[-4:])
    arcade.hold("fire", 1.5)
    arcade.wait(10)
    assert names(arcade) == ["ANN", "RUD"]


@pytest.mark.parametrize("seed", first_everyday(range(1, 7)))
def test_mashing_at_the_question_erases_nothing(arcade, seed):
    random = Random(seed)
    arcade.choose("service")
    service = arcade.shell.top
    for _ in range(50):
        arcade.shell.stack.home(service)
        arcade.choose("clear scores")
        while arcade.shell.top is not service:
            arcade.hold(
                random.choice(["fire", "fire", "up", "down", "left"]), random.choice([0.02, 0.1, 0.1, 0.6])
            )
    assert names(arcade) == ["ANN", "RUD"]


def test_calibration_keeps_what_was_moved_and_leaves_the_rest(arcade):
    stick = arcade.inputs.analogs["adc0"] = Analog(sprung=True)
    arcade.inputs.analogs["adc1"] = still = Analog(sprung=True)
    stick.update(500, 0), still.update(500, 0)
    arcade.choose("service", "calibrate")
    arcade.confirm()
    for reading in (180, 850, 480):
        stick.update(reading, 0)
        arcade.tick()
    arcade.press("fire")
    arcade.wait(1)
    arcade.press("fire")
    assert arcade.store.recall("calibration") == {"adc0": "180 480 850"}
    assert stick.update(850, 0) == 1


def test_a_code_locks_the_consoles_settings_and_each_games():
    arcade = Arcade(code="2580")
    arcade.open("Settings")
    arcade.dial("2581")
    assert arcade.screen == "Notice"
    arcade.wait_for("Menu")
    arcade.press("fire")
    arcade.dial("2580")
    assert arcade.shell.top.title == "Settings"
    arcade.press("pause", "right", "down")
    arcade.choose("settings")
    arcade.dial("2580")
    assert arcade.shell.top.rows[0].label == "computer"


def test_a_phone_cannot_open_the_settings():
    arcade = Arcade()
    arcade.hands = arcade.inputs.source("phone", guest=True)
    arcade.open("Settings")
    assert arcade.screen == "Notice"


def test_a_device_that_is_down_is_marked_in_the_menu_and_explained():
    class Dead(Device):
        def open(self):
            raise DeviceError("its wire is off. Push it back.")

    arcade = Arcade([installed_games()[name] for name in MENU_ORDER], devices=[lambda *_: Dead("tilt")])
    arcade.cabinet.supervisors["tilt"].step()
    arcade.press("fire")
    arcade.wait(1)
    assert_looks_like(arcade.frame, "menu-device-down")
    arcade.open("Settings")
    arcade.choose("service", "devices", "tilt")
    assert arcade.shell.top.text == "its wire is off. Push it back."


def test_the_input_test_shows_each_control_and_is_left_by_holding_fire(arcade):
    arcade.choose("service", "input test")
    frames = {arcade.frame}
    for control in (
        Control("left"),
        Control("up", 1),
        Control("fire", 1),
        Control("right", 2),
        Control("action", 1),
        Control("action", 3),
        Control("pause"),
        Control("reset"),
    ):
        arcade.hands.switch(control, True)
        arcade.tick(3)
        frames.add(arcade.frame)
        arcade.hands.release()
        arcade.tick(3)
    assert len(frames) == 9
    arcade.hold("fire", 2)
    assert arcade.shell.top.title == "Service"


def test_the_sound_test_plays_counts_are_shown_and_the_patterns_turn(arcade):
    arcade.store.count_play("tennis")
    arcade.choose("service", "sound test", "soccer-pong")
    assert arcade.heard[-1] == "soccer-pong/kick"
    arcade.press("pause")
    arcade.choose("play counts")
    assert {row.label: row.value for row in arcade.shell.top.rows}["Tennis"] == "1"
    arcade.press("pause")
    arcade.choose("test patterns")
    for name in ("bands", "colours", "frame"):
        assert_looks_like(arcade.frame, f"pattern-{name}")
        arcade.press("fire")


def test_a_display_of_several_panels_has_them_numbered_first(arcade):
    arcade.cabinet.tiles = hub75.Settings(mapping="regular", height=32, chain=2, stack=2).tiles()
    arcade.choose("service", "test patterns")
    assert_looks_like(arcade.frame, "pattern-tiles")
    arcade.press("fire")
    bands = arcade.frame.image()
    assert bands.crop((0, 0, 64, 32)).tobytes() == bands.crop((0, 32, 64, 64)).tobytes()
    arcade.press(*["fire"] * 4)
    assert arcade.shell.top.title == "Service"


def test_a_held_stick_does_not_strobe_the_patterns(arcade):
    arcade.choose("service", "test patterns")
    arcade.hands.switch(Control("right"), True)
    changes = 0
    for _ in range(seconds(2)):
        before = arcade.frame
        arcade.tick()
        changes += arcade.frame != before
    assert 2 <= changes <= 6


def test_a_phone_cannot_turn_the_settings_that_the_owner_has_unlocked():
    arcade = Arcade(code="2580")
    arcade.press("fire", "down")
    arcade.choose("settings")
    arcade.dial("2580")
    arcade.hands = arcade.inputs.source("phone", guest=True)
    arcade.press("right")
    assert arcade.shell.top.rows[0].label == "computer"
    assert not arcade.store.recall("game/soccer-pong")
