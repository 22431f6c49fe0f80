from itertools import pairwise

import pytest

from consoled.daemon.loop import Clock, run_loop
from consoled.hal.controls.inputs import Control
from consoled.hal.device import Device
from tests.support.arcade import Arcade


class Watcher(Device):
    def __init__(self):
        super().__init__("watcher")
        self.polls, self.button_polls = [], []
        self.hand = lambda: None

    def poll(self, now):
        self.polls.append(now)

    def poll_buttons(self, now):
        self.button_polls.append(now)
        self.hand()


def run(arcade, watcher, time, stall_at=None):
    def sleep(wait):
        arcade.now += wait + (len(watcher.polls) == stall_at) * 1.0

    watcher.polls.clear()
    end = arcade.now + time
    run_loop(arcade.console, Clock(lambda: arcade.now, sleep), lambda now: now < end - 1e-6)


@pytest.fixture
def watched():
    watcher = Watcher()
    return Arcade(games=[], devices=[lambda *_: watcher]), watcher


def test_it_ticks_120_times_a_second_and_looks_at_buttons_in_between(watched):
    run(*watched, time=2)
    watcher = watched[1]
    assert len(watcher.polls) == 240
    assert max(b - a for a, b in pairwise(sorted(watcher.polls + watcher.button_polls))) < 0.005


def test_a_press_brings_its_tick_forward_and_no_mashing_adds_one(watched):
    arcade, watcher = watched
    watcher.hand = lambda: arcade.hands.switch(Control("up"), True)
    run(arcade, watcher, time=2)
    assert len(watcher.polls) == 240
    assert set(watcher.polls[1:]) <= set(watcher.button_polls)
    assert max(b - a for a, b in pairwise(watcher.button_polls)) < 0.005


def test_after_a_stall_it_drops_the_time_and_does_not_catch_up(watched):
    run(*watched, time=4, stall_at=100)
    assert len(watched[1].polls) == pytest.approx(240, abs=2)


def test_asleep_it_looks_at_the_controls_11_times_a_second_and_ticks_once(watched):
    arcade, watcher = watched
    arcade.wait_for("Sleep", 700)
    run(arcade, watcher, time=1.9)
    assert (len(watcher.button_polls), len(watcher.polls)) == (22, 2)
    assert watcher.asleep


@pytest.mark.parametrize("polls", range(1, 13))
def test_asleep_a_control_gets_its_tick_at_the_poll_that_finds_it(watched, polls):
    arcade, watcher = watched
    arcade.wait_for("Sleep", 700)
    watcher.hand = lambda: len(watcher.button_polls) == polls and arcade.hands.axis(Control("x"), 0.5)
    run(arcade, watcher, time=polls * 0.088 + 0.001)
    assert watcher.polls[-1] == watcher.button_polls[polls - 1]
    assert arcade.screen == "Menu" and not watcher.asleep
