"""Pausing on a cabinet that has no pause button."""

import pytest

from consoled.engine import MATRIX, PANEL, SMALL_PANEL
from consoled.hal.controls.inputs import Control
from tests.support.arcade import Arcade
from tests.support.party_game import variant
from tests.support.pictures import assert_looks_like


def playing(*others, size=SMALL_PANEL, pause_button=False, **declared):
    arcade = Arcade([variant(length=-1, **declared)], size, pause_button=pause_button)
    arcade.open("Party")
    for player in (*others, 0):
        arcade.press("fire", player=player)
    return arcade


@pytest.mark.parametrize("role", ["fire", "left"])
def test_a_held_control_never_pauses_a_game_that_holds_fire(role):
    arcade = playing()
    arcade.hold(role, 10)
    assert arcade.screen == "Play"


def test_a_held_fire_is_not_idleness_either():
    arcade = playing(pause_button=True)
    arcade.hands.switch(Control("fire"), True)
    arcade.tick(2)
    arcade.shell.keys.idle = arcade.shell.top.age = arcade.shell.top.idle_after - 5
    arcade.tick(10)
    assert arcade.screen == "Play"


def test_letting_go_pauses_after_a_warning_that_any_touch_ends():
    arcade = playing()
    arcade.turn_knob(0.9)
    arcade.wait(4.5)
    plain = arcade.frame
    arcade.wait(3)
    assert arcade.screen == "Play" and arcade.frame != plain
    arcade.turn_knob(0.1)
    assert arcade.frame == plain
    arcade.wait(7.5)
    assert arcade.screen == "Play"
    arcade.wait_for("Pause", 1)
    arcade.turn_knob(0.9)
    arcade.press("fire")
    assert arcade.screen == "Menu"


def test_with_a_pause_button_letting_go_does_nothing():
    arcade = playing(pause_button=True)
    assert not arcade.frame.image().getbbox()
    arcade.wait(9)
    assert arcade.screen == "Play"


def test_one_players_own_hold_pauses_and_not_a_bystanders_or_presses_that_overlap():
    arcade = playing(1, holds_fire=False)
    arcade.hands.switch(Control("fire", 3), True)
    for turn in range(6):
        arcade.hands.switch(Control("fire", turn % 2), True)
        arcade.tick(2)
        arcade.hands.switch(Control("fire", 1 - turn % 2), False)
        arcade.wait(0.4)
    assert arcade.screen == "Play"
    arcade.wait_for("Pause", 0.4)


@pytest.mark.parametrize("holds_fire", [False, True])
def test_the_first_seconds_show_the_way_out(holds_fire):
    arcade = playing(size=PANEL, holds_fire=holds_fire)
    assert_looks_like(arcade.frame, f"way-out-{'let-go' if holds_fire else 'hold'}")
    arcade.wait(4)
    assert not arcade.frame.image().getbbox()


def test_an_8x8_display_tells_it_before_the_first_match_only():
    arcade = playing(size=MATRIX)
    assert arcade.shell.top.text == "let go to pause"
    arcade.wait_for("Play", 7)
    arcade.press("reset")
    assert arcade.screen == "Play"


def test_a_second_button_held_into_a_pause_chooses_nothing_until_it_is_pressed_again():
    arcade = playing(pause_button=True)
    arcade.hands.switch(Control("action"), True)
    arcade.press("pause")
    arcade.wait(0.2)
    arcade.hands.release()
    arcade.tick(2)
    assert arcade.screen == "Pause"
    arcade.press("action")
    assert arcade.screen == "Play"
