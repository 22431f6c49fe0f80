import os
from contextlib import closing
from itertools import pairwise
from threading import Timer

import pytest

from consoled.daemon.doorbell import Doorbell
from consoled.engine import seconds
from consoled.hal.controls.inputs import Control
from consoled.hal.device import Device
from consoled.shell.ui.screen import NEVER, Screen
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


class Counter(Screen):
    idle_after = NEVER
    update_every = 1

    def __init__(self):
        self.updates = self.ticks = self.steps = self.presses = 0

    def update(self, keys):
        self.updates += 1
        self.ticks += self.elapsed
        self.steps += keys.dx
        self.presses += keys.fire

    def draw(self, area):
        pass


def showing(update_every, *devices, resting=False):
    arcade, screen = Arcade(games=[], devices=[lambda *_, one=one: one for one in devices]), Counter()
    screen.update_every, screen.resting = update_every, resting
    arcade.shell.stack.home(screen)
    return arcade, screen


def test_it_ticks_120_times_a_second_and_looks_at_polled_buttons_in_between():
    arcade, screen = showing(1, watcher := Watcher())
    arcade.leave_alone(2)
    assert screen.updates == len(watcher.button_polls) == 240
    assert max(b - a for a, b in pairwise(sorted(watcher.polls[1:] + watcher.button_polls))) < 0.005


@pytest.mark.parametrize("every", [1, 4, 120])
def test_with_no_polled_button_it_wakes_only_to_tick(every):
    (arcade, screen), wakes = showing(every), []
    arcade.leave_alone(3, lambda: wakes.append(arcade.now))
    assert len(wakes) == screen.updates == 360 // every


def test_a_press_brings_its_tick_forward_and_no_mashing_adds_one():
    arcade, screen = showing(1, watcher := Watcher())
    watcher.hand = lambda: arcade.hands.switch(Control("up"), True)
    arcade.leave_alone(2)
    assert screen.updates == pytest.approx(240, abs=1)
    assert [now * 120 % 1 for now in watcher.polls[2:]] == pytest.approx([0.5] * (screen.updates - 1))
    assert max(b - a for a, b in pairwise(sorted(watcher.polls[1:] + watcher.button_polls))) < 0.005


@pytest.mark.parametrize(("every", "ticks"), [(1, 360), (4, 480)])
def test_a_stall_is_dropped_from_a_match_and_counted_by_a_slower_screen(every, ticks):
    arcade, screen = showing(every)

    def stall():
        arcade.now += screen.updates == 20

    arcade.leave_alone(4, stall)
    assert screen.age == screen.ticks == pytest.approx(ticks, abs=every)


@pytest.mark.parametrize("every", [1, 5, 7, 120, 9999])
def test_screen_time_is_in_seconds_however_few_ticks_are_run(every):
    arcade, screen = showing(every)
    screen.idle_after = seconds(10)
    arcade.leave_alone(9.9)
    assert arcade.screen == "Counter"
    assert screen.age == pytest.approx(arcade.shell.keys.idle, abs=1)
    arcade.leave_alone(2.1)
    assert arcade.screen != "Counter"


@pytest.mark.parametrize("every", [5, 120])
def test_a_held_stick_repeats_at_the_same_pace_on_a_slow_screen(every):
    def steps(every):
        arcade, screen = showing(every)
        arcade.tick()
        arcade.hands.axis(Control("x"), 1)
        arcade.leave_alone(2)
        return screen.steps

    assert steps(every) == steps(1) > 10


@pytest.mark.parametrize("looks", [1, 2, 17, 34])
def test_at_rest_a_tap_gets_its_tick_at_the_look_that_finds_it(looks):
    arcade, screen = showing(120, watcher := Watcher(), resting=True)

    def tap():
        if len(watcher.button_polls) == looks:
            arcade.hands.switch(Control("fire"), True)
            arcade.hands.switch(Control("fire"), False)

    watcher.hand = tap
    arcade.leave_alone(3)
    assert watcher.button_polls[looks - 1] in watcher.polls
    assert screen.presses == 1 and screen.updates < 8 and watcher.resting


def test_a_jammed_button_a_worn_stick_and_a_trembling_sensor_cost_no_ticks():
    arcade, screen = showing(120, Watcher(), resting=True)
    arcade.hands.switch(Control("fire"), True)
    arcade.hands.axis(Control("x"), 0.2)
    arcade.leave_alone(100, lambda: arcade.inputs.set_tilt((arcade.now % 0.02, 0)))
    assert screen.updates < 105


def test_left_alone_it_shows_off_and_falls_asleep_on_time():
    arcade = Arcade()
    arcade.store.remember("console", "sleep", "2 min")
    for time, screen in [(29, "Menu"), (4, "Attract"), (86, "Attract"), (2, "Sleep"), (3600, "Sleep")]:
        arcade.leave_alone(time)
        assert arcade.screen == screen
    assert arcade.shell.keys.idle == pytest.approx(seconds(3721), abs=seconds(3))


@pytest.mark.parametrize(
    "hand",
    [
        lambda hands: hands.switch(Control("fire"), True),
        lambda hands: hands.axis(Control("x"), 1),
        lambda hands: hands.type("A"),
    ],
    ids=["press", "push", "letter"],
)
def test_a_control_on_another_thread_ends_a_long_wait(hand):
    arcade, _ = showing(120)
    arcade.tick()
    with closing(Doorbell(arcade.cabinet)) as doorbell:
        arcade.inputs.wake_loop = doorbell.ring
        Timer(0.01, hand, [arcade.hands]).start()
        doorbell.wait(3600)
    assert arcade.inputs.stirring


def test_a_game_that_takes_all_the_time_still_hears_its_pads():
    class Pad(Device):
        def read(self, descriptor):
            os.read(descriptor, 1)
            arcade.hands.switch(Control("fire"), True)

    arcade, screen = showing(1, pad := Pad("pad"))
    reading, writing = os.pipe()
    pad.descriptors = [reading]
    os.write(writing, b"!")
    screen.draw = lambda _: setattr(arcade, "now", arcade.now + 0.02)
    arcade.leave_alone(0.1)
    os.close(reading)
    os.close(writing)
    assert screen.presses == 1
