"""Seats, pausing and the mapping screen, on a fake clock. The pads' models stand in for evdev here."""

import json
from pathlib import Path

import pytest

from consoled.hal.controls.inputs import WIRED, Control, Wire
from tests.support.chips import pads
from tests.support.chips.pads import EAST, HAT_X, HAT_Y, NORTH, RX, RY, RZ, SOUTH, START, X, Y, Z
from tests.support.den import Den
from tests.support.in_process import input_bus
from tests.support.party_game import variant
from tests.support.score_games import GAMES, end_with, leaders
from tests.support.waiting import wait_for


@pytest.fixture
def bus(tmp_path, monkeypatch):
    return input_bus(tmp_path, monkeypatch)


@pytest.fixture
def den(bus):
    den = Den(bus)
    den.probe()
    return den


RIGHT_STICK = ((RY, -32768), (RY, 32767), (RX, -32768), (RX, 32767))


def test_a_pad_alone_plays_pauses_quits_and_reaches_the_settings(bus):
    den = Den(bus)
    pad = den.plug(pads.xbox_pad())
    den.wait_for("Menu")
    den.push(pad, SOUTH)
    assert den.screen == "Play"
    den.push(pad, START)
    assert den.screen == "Pause"
    den.push(pad, (HAT_Y, 1), (Y, 32767), SOUTH)
    assert den.screen == "Menu"
    den.push(pad, *[(HAT_X, 1)] * [entry.title for entry in den.shell.top.entries].index("Settings"), SOUTH)
    assert den.shell.top.title == "Settings"


def test_a_lost_pad_is_marked_until_its_seat_is_filled_or_for_ten_minutes(den):
    def marks():
        return [cause for _, state, cause in den.cabinet.statuses() if state == "down"]

    den.unplug(den.plug(pads.xbox_pad()))
    (cause,) = marks()
    assert "(player 1) has gone" in cause
    another = den.plug(pads.xbox_pad(), port=2)
    assert not marks()
    den.unplug(another)
    den.now += 590
    den.tick()
    assert marks()
    den.now += 10
    den.tick()
    assert not marks()


def test_holding_fire_pauses_until_an_encoder_proves_to_have_a_pause_button(den):
    pad = den.plug(pads.encoder())
    pad.press(288)
    den.wait(1)
    pad.release(288)
    assert den.screen == "Pause"
    den.push(pad, 297)
    assert (den.screen, den.cabinet.has_pause_button) == ("Play", True)
    den.unplug(pad)
    assert (den.screen, den.cabinet.has_pause_button) == ("Pause", False)


def test_a_doubtful_pad_still_pauses_by_holding_fire_beside_a_known_pad_and_a_page(den):
    known, encoder = den.plug(pads.xbox_pad()), den.plug(pads.encoder(), port=2)
    den.inputs.pause_buttons.add("web")
    den.push(known, SOUTH)
    den.push(encoder, 288)
    known.press(SOUTH)
    den.wait(1)
    assert den.screen == "Play"
    encoder.press(288)
    den.wait(1)
    assert den.screen == "Pause"


def test_a_wired_pause_button_serves_a_doubtful_pad_too(den):
    den.inputs.pause_buttons.add(WIRED)
    den.plug(pads.encoder()).press(288)
    den.wait(1)
    assert den.screen == "Play"


def test_a_lone_pad_is_player_1_until_that_seats_owner_returns(den):
    first, second = den.plug(pads.bluetooth_pad("aa:01")), pads.bluetooth_pad("aa:02")
    den.unplug(first)
    assert den.firing(den.plug(second), SOUTH) == [0]
    assert den.firing(den.plug(first), SOUTH) == [0]
    assert den.firing(second, SOUTH) == [1]
    den.unplug(first)
    den.unplug(second)
    assert den.firing(den.plug(second), SOUTH) == [1]
    den.store.factory_reset()
    den.wait(0.6)
    assert den.firing(second, SOUTH) == [0]


def test_an_encoder_with_a_node_for_each_player_fills_both_seats(den):
    halves = [den.bus.plug(pads.half_a_xin_mo()) for _ in range(2)]
    den.wait(0.6)
    assert [den.firing(half, 288) for half in halves] == [[0], [1]]


def test_a_keyboard_types_initials_with_the_keys_that_otherwise_steer_pause_and_reset(bus):
    den = Den(bus, games=GAMES)
    keyboard = den.plug(pads.keyboard())
    den.open("Darts")
    end_with(den, 9)
    den.wait_for("Initials")
    den.push(keyboard, 25, 17, 14, pads.A, 31, 57)  # P, W, Backspace, A, S, Space
    assert (den.screen, leaders(den)) == ("ScoreScreen", [("PAS", 9)])


def test_a_mapping_outlasts_a_restart_and_a_new_socket_and_spares_a_twin(bus, tmp_path):
    den = Den(bus, folder=tmp_path)
    pad, twin = den.plug(pads.xbox_pad()), den.plug(pads.xbox_pad(), port=2)
    den.begin_mapping()
    den.push(pad, *RIGHT_STICK[:2], RIGHT_STICK[0])  # what is already taken does not count
    den.push(twin, START, EAST)
    assert (den.screen, den.cabinet.gamepads.mapping_prompt) == ("GamepadMapping", "left")
    den.push(pad, *RIGHT_STICK[2:], (RZ, 255), EAST, NORTH)
    wait_for(lambda: den.store.settled)
    den.tick()
    assert den.shell.top.title == "Done"
    den.probe()
    assert (den.firing(pad, SOUTH), den.firing(twin, SOUTH)) == ([], [1])
    den.unplug(pad)
    den.store.close()

    den = Den(bus, folder=tmp_path)
    den.plug(pad, port=4)
    den.probe()
    pad.move(RX, -32768)
    pad.move(RZ, 255)
    den.tick(4)
    assert (den.inputs.controls.players[0].x, den.game.scores[0]) == (-1, 1)
    den.push(pad, NORTH)
    assert den.screen == "Pause"
    den.store.factory_reset()
    den.wait(0.6)
    assert den.firing(pad, SOUTH)
    assert den.screen == "Play"
    den.store.close()


def test_both_players_of_an_encoder_are_taught_and_pause_may_be_skipped(den):
    pad = den.plug(pads.xin_mo())
    den.begin_mapping()
    den.push(pad, (X, -1), (X, 1), (Y, 1), (Y, -1), 300, 301, 300)
    assert den.cabinet.gamepads.mapping_prompt == "P2 up, or fire to skip"
    den.push(pad, (Z, -1), (Z, 1), (RX, 1), (RX, -1), 717, 717)
    den.probe()
    assert [den.firing(pad, code) for code in (300, 717, 288)] == [[0], [1], []]


@pytest.mark.parametrize("how", ["walks off", "unplugs", "presses pause", "is sent home"])
def test_an_abandoned_mapping_changes_nothing(den, how):
    pad = den.plug(pads.xbox_pad())
    den.begin_mapping()
    den.push(pad, *RIGHT_STICK, NORTH)
    if how == "unplugs":
        den.unplug(pad)
        den.plug(pad)
    elif how == "presses pause":
        den.press("pause")
    if how == "is sent home":
        den.probe()
        den.wait(21)
    else:
        den.wait_for("Notice", longest=10.1)
        assert den.shell.top.text == "Nothing was changed."
    den.probe()
    assert den.firing(pad, SOUTH) == [0]


def two_buttons(den):
    den.shell.play(variant(length=-1), range(4))
    den.wait_for("Play")
    den.tick()


def test_the_second_button_fires_in_menus_and_one_button_games(den):
    pad = den.plug(pads.xbox_pad())
    assert (den.firing(pad, EAST), den.firing(pad, EAST, "action")) == ([0], [])
    two_buttons(den)
    assert (den.firing(pad, EAST), den.firing(pad, EAST, "action"), den.firing(pad, NORTH)) == ([], [0], [0])
    pad.press(EAST)
    den.push(pad, START)
    assert den.screen == "Pause"  # what was held as action does not turn into a press of fire


def test_an_i_pac_has_four_players(den):
    panel = den.plug(pads.keyboard(vendor=0xD209))
    two_buttons(den)
    for player, (fire, action, left) in enumerate([(29, 56, 105), (30, 31, 32), (97, 54, 36), (48, 18, 47)]):
        assert den.firing(panel, fire) == den.firing(panel, action, "action") == [player]
        assert den.firing(panel, left, "x") == [player]


def test_two_encoders_for_two_make_four_players_in_the_order_of_their_sockets(den):
    second, first = den.plug(pads.xin_mo(), port=3), den.plug(pads.xin_mo(), port=2)
    two_buttons(den)
    for codes, button in (((288, 303), "fire"), ((289, 704), "action")):
        seats = [den.firing(pad, code, button) for pad in (first, second) for code in codes]
        assert seats == [[0], [1], [2], [3]]


def test_pads_take_the_seats_without_wires_first(bus):
    den = Den(bus, wires=[Wire("adc4", Control("fire", 0)), Wire("adc5", Control("fire", 1))])
    den.probe()
    seats = [den.firing(den.plug(pads.xbox_pad(), port), SOUTH) for port in range(1, 5)]
    assert seats == [[2], [3], [0], [1]]


def test_the_second_button_can_be_taught(den):
    pad = den.plug(pads.xbox_pad())
    den.begin_mapping()
    den.push(pad, *RIGHT_STICK, EAST, SOUTH, START)
    two_buttons(den)
    assert den.firing(pad, EAST) == den.firing(pad, SOUTH, "action") == [0]


def test_seats_and_mappings_that_the_first_release_stored_open_whole(den):
    stored = json.loads(Path(__file__).with_name("released-pads.json").read_text())
    for scope, values in stored.items():
        for key, value in values.items():
            den.store.remember(scope, key, value)
    twin, wireless = den.plug(pads.xin_mo(), port=3), den.plug(pads.bluetooth_pad("aa:01"))
    taught = den.plug(pads.xbox_pad())
    assert [den.firing(taught, EAST), den.firing(taught, SOUTH), den.firing(wireless, SOUTH)] == [
        [0],
        [],
        [1],
    ]
    assert [den.firing(twin, code) for code in (300, 717, 288)] == [[0], [1], []]
    taught.move(RX, -32768)
    twin.move(Z, 1)
    den.tick(3)
    assert [(pad.x, pad.y) for pad in den.inputs.controls.players[:2]] == [(-1, 0), (0, 1)]
    den.push(taught, NORTH)
    assert den.screen == "Pause"
    assert {scope: den.store.recall(scope) for scope in stored} == stored
    assert den.firing(den.plug(pads.encoder(), port=2), 288) == [
        2
    ]  # it had to share when there were two seats
