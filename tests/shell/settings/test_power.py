import sqlite3
from contextlib import closing
from random import Random

import pytest

from consoled.daemon.loop import Clock, run_loop
from consoled.daemon.power import PowerSockets
from consoled.engine import MATRIX, PANEL, Size
from consoled.hal.controls.inputs import POWER, Control
from consoled.store import Store
from tests.support.arcade import Arcade
from tests.support.party_arcade import PartyArcade
from tests.support.power import FakePower
from tests.support.score_games import GAMES
from tests.support.waiting import wait_for

BUTTON = Control(POWER)


def installed(kind=Arcade, **options):
    """The cabinet, and the list of what it asks of systemd."""
    arcade = kind(GAMES, **options)
    arcade.cabinet.power = FakePower(arcade.store)
    arcade.shell.home()
    return arcade, arcade.cabinet.power.requests


def ask_for(arcade, row):
    arcade.open("Settings")
    arcade.choose("power", row)


def hold_button(arcade, time):
    arcade.hold(POWER, time)
    arcade.wait(0.2)


def rattle(arcade, spells):
    """Closed for the first of these times, open for the next, and so on."""
    for place, spell in enumerate(spells):
        arcade.hands.switch(BUTTON, place % 2 == 0)
        arcade.now += spell
        arcade.tick()
    arcade.hands.switch(BUTTON, False)
    arcade.wait(0.2)


@pytest.mark.parametrize(("row", "action"), [("power off", "poweroff"), ("restart", "reboot")])
def test_the_panel_says_what_is_coming_and_then_asks_once(row, action):
    arcade, requests = installed()
    ask_for(arcade, row)
    arcade.hold("fire", 2.1)
    assert arcade.screen == "PowerDown" and not requests
    arcade.press("fire", "pause")
    arcade.hold("reset", 1)
    hold_button(arcade, 2.5)
    assert arcade.screen == "PowerDown" and requests == [action]


def test_taps_of_fire_do_not_power_off():
    arcade, requests = installed()
    ask_for(arcade, "power off")
    arcade.press(*["fire"] * 100)
    assert not requests


def test_a_cabinet_that_is_not_installed_says_so(caplog):
    arcade = Arcade(GAMES)
    arcade.open("Settings")
    arcade.choose("power")
    assert "installed" in arcade.shell.top.text
    arcade.shell.home()
    hold_button(arcade, 2.5)
    assert "installed" in arcade.shell.top.text and "not started as the installed service" in caplog.text


def test_a_missing_socket_is_told_of_on_the_panel_and_in_the_log(tmp_path, caplog):
    arcade, _ = installed()
    arcade.cabinet.power = PowerSockets(str(tmp_path))
    hold_button(arcade, 2.5)
    arcade.wait_for("Notice", 4)
    assert (
        arcade.shell.top.title == "Failed"
        and "(No such file or directory). Run `consoled doctor`" in caplog.text
    )


def test_so_is_a_request_that_comes_to_nothing_and_the_cabinet_plays_on(caplog):
    arcade, requests = installed(size=MATRIX)
    hold_button(arcade, 2.5)
    arcade.wait_for("Notice", 24)
    assert arcade.shell.top.title == "Failed" and "Power off failed: systemd did not act" in caplog.text
    arcade.press(*["pause"] * 12)
    assert not arcade.shell.private and requests == ["poweroff"]


def test_a_run_that_is_under_way_is_on_the_disk_before_it_asks(tmp_path):
    arcade, requests = installed(folder=tmp_path)
    wait_for(lambda: arcade.store.saving)
    arcade.open("Darts")
    arcade.game.scores[0] = 42
    with closing(arcade.store), closing(sqlite3.connect(tmp_path / "console.db")) as slow_disk:
        slow_disk.execute("BEGIN IMMEDIATE")
        hold_button(arcade, 2.5)
        arcade.wait(4)
        assert not requests
        slow_disk.rollback()
        wait_for(lambda: arcade.store.settled and arcade.store.saving)
        arcade.wait(3.1)
        with closing(Store(tmp_path)) as saved:
            assert requests == ["poweroff"] and [score.value for score in saved.scores()] == [42]


def test_a_store_that_cannot_save_is_told_of_and_does_not_prevent_a_restart(caplog):
    arcade, requests = installed()
    arcade.store.saving = False
    hold_button(arcade, 5.5)
    arcade.wait(4)
    assert "are not saved" in caplog.text and not requests
    arcade.wait(2.1)
    assert requests == ["reboot"]


def test_a_phone_cannot_open_the_page_nor_finish_what_the_owner_began():
    arcade, requests = installed(PartyArcade)
    (phone,) = arcade.invite("EVE")
    phone.open("Settings")
    assert arcade.shell.top.title == "Sorry"
    arcade.shell.home()
    ask_for(arcade, "power off")
    phone.press("fire", time=3)
    assert arcade.screen == "Hold" and not requests


def test_a_phones_held_fire_does_not_carry_on_the_owners_tap():
    arcade, requests = installed(PartyArcade)
    (phone,) = arcade.invite("EVE")
    phone.open("Settings")
    phone.send("fire", True)
    arcade.tick(2)
    arcade.shell.home()
    ask_for(arcade, "power off")
    arcade.press("fire")
    arcade.wait(6)
    assert not requests


@pytest.mark.parametrize(
    ("time", "asked"), [(0.1, []), (1.9, []), (2.1, ["poweroff"]), (5.1, ["reboot"]), (8.1, [])]
)
def test_the_button_acts_by_how_long_it_was_held_and_only_once_it_is_let_go(time, asked):
    arcade, requests = installed(code="1234")
    arcade.open("Darts")
    arcade.hands.switch(BUTTON, True)
    arcade.wait(time)
    assert arcade.screen == "Play"
    arcade.hands.switch(BUTTON, False)
    arcade.wait(3.3)
    assert requests == asked and arcade.screen == ("PowerDown" if asked else "Play")


@pytest.mark.parametrize("size", [PANEL, Size(32, 32), Size(84, 48, mono=True), MATRIX])
def test_the_display_shows_what_letting_go_would_do(size):
    arcade, _ = installed(size=size)
    arcade.open("Darts")
    arcade.wait(5)
    arcade.hands.switch(BUTTON, True)
    pictures = []
    for time in (0.2, 1, 1, 3, 3):
        arcade.wait(time)
        pictures.append(arcade.frame.image().tobytes())
    assert len(set(pictures)) == 4 and pictures[0] == pictures[-1]


def test_a_bouncing_button_works_at_its_third_try():
    arcade, _ = installed()
    bounce = [0.001] * 4
    rattle(arcade, [*bounce, 0.2, 0.5, *bounce, 0.2, 0.5, *bounce, 3, *bounce])
    assert arcade.screen == "PowerDown"


def test_a_button_that_is_closed_at_boot_does_nothing_even_as_it_comes_free(caplog):
    arcade, _ = installed()
    arcade.hands.held_at_start(BUTTON)
    arcade.wait(3)
    arcade.hands.switch(BUTTON, False)
    rattle(arcade, [0.001])
    assert arcade.screen == "Menu" and "Power (hands) was held at start" in caplog.text
    hold_button(arcade, 2.5)
    assert arcade.screen == "PowerDown"


def test_a_stuck_button_is_logged_once(caplog):
    arcade, _ = installed()
    rattle(arcade, [9, 0, 0])
    assert arcade.screen == "Menu" and caplog.text.count("check the switch") == 1


@pytest.mark.parametrize("usual", [0.002, 0.05, 0.4])
def test_a_floating_wire_does_nothing(usual, caplog):
    arcade, _ = installed()
    random = Random(1)
    rattle(arcade, [random.expovariate(1 / usual) for _ in range(1500)])
    assert arcade.screen != "PowerDown" and not arcade.cabinet.power.requests
    assert caplog.text.count("Check its wires") == (usual > 0.01)


def test_the_button_wakes_a_sleeping_cabinet_and_powers_it_off():
    arcade, requests = installed()
    arcade.shell.sleep()
    arcade.wait(0.5)

    def run_for(time):
        end = arcade.now + time
        clock = Clock(lambda: arcade.now, lambda time: setattr(arcade, "now", arcade.now + time))
        run_loop(arcade.console, clock, lambda _: arcade.now < end)

    arcade.hands.switch(BUTTON, True)
    run_for(2.5)
    assert arcade.screen == "Menu"
    arcade.hands.switch(BUTTON, False)
    run_for(3.5)
    assert requests == ["poweroff"]
