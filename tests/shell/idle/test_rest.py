from datetime import datetime
from itertools import groupby, pairwise

import pytest

from consoled.engine import MATRIX, NOKIA
from consoled.hal.controls.inputs import Control
from tests.support.arcade import installed_scenes
from tests.support.counting_panel import CountingPanel
from tests.support.party_arcade import GAMES, PartyArcade
from tests.support.plain_scenes import (
    CLOCK,
    GREEN,
    PROBE,
    RED,
    cabinet,
    colour,
    on_show,
    pass_the_sleep_time,
    plain,
)

NOON, NIGHT = datetime(2030, 1, 1, 12), datetime(2030, 1, 1, 2)
OWNERS = """\
from consoled.engine import *
class Lamp(AmbientScene):
    def animate(self):
        {}
    def draw(self, canvas):
        canvas.fill((0, 0, {}))
"""


def resting(*scenes, **options):
    return pass_the_sleep_time(cabinet(*scenes, **options))


def shown_over(arcade, minutes):
    seen = []
    arcade.leave_alone(60 * minutes, lambda: seen.append(on_show(arcade)))
    return [name for name, _ in groupby(seen) if name != "SceneShow"]


def pick(arcade, place=0):
    arcade.open("Scenes")
    arcade.press(*["right"] * place, "fire")
    arcade.leave_alone(1.5)


def test_scenes_take_turns_in_silence_and_fade_through_black():
    arcade, seen = resting(RED, GREEN, CLOCK, time=NOON), []
    arcade.leave_alone(13 * 60, lambda: seen.append((on_show(arcade), max(colour(arcade)))))
    turns = [name for name, _ in groupby(name for name, _ in seen)]
    assert sorted(turns[:3]) == ["green", "red", "sky-clock"] and turns[3:] == turns[:1]
    light = [level for _, level in seen]
    assert min(light) == 0 and max(abs(a - b) for a, b in pairwise(light)) <= 8
    assert (arcade.heard, arcade.output.music, arcade.output.lamps) == ([], None, 0)


def test_a_scene_runs_at_its_own_changing_pace_even_while_a_stick_trembles():
    frames = []

    def animate(scene):
        frames.append(scene.now)
        scene.fps = 2 if scene.now.second >= 10 else 20

    arcade = resting(plain("paced", animate=animate), time=NOON)
    for step in range(1800):
        arcade.hands.axis(Control("x"), 0.04 * (step % 2))
        arcade.tick()
    assert [sum(now.second == second for now in frames) for second in (5, 6, 12, 13)] == [20, 20, 2, 2]
    assert (arcade.cabinet.now() - frames[-1]).total_seconds() <= 0.5


def test_a_lone_scene_never_fades_and_an_empty_one_is_left_out_but_can_be_picked():
    empty = plain("empty", is_empty=classmethod(lambda *_: True))
    arcade, colours = resting(empty, RED), set()
    arcade.leave_alone(9 * 60, lambda: colours.add((on_show(arcade), colour(arcade))))
    assert colours == {("red", (200, 0, 0))}
    arcade.press("fire")
    pick(arcade)
    assert shown_over(arcade, 15) == ["empty"]
    assert on_show(resting(empty)) == "dark"


def test_scenes_stand_in_for_the_clock_until_the_time_is_known_and_when_it_is_lost(caplog):
    arcade = resting(CLOCK, RED, plan={"rest": "clock"})
    assert shown_over(arcade, 9) == ["red"]
    arcade.set_clock(NOON)
    arcade.leave_alone(64)
    assert colour(arcade) == (12, 1, 200) and shown_over(arcade, 9) == ["sky-clock"]
    arcade.set_clock(None)
    arcade.leave_alone(1.1)
    assert on_show(arcade) == "red" and not caplog.messages


def test_a_picked_clock_says_why_it_is_not_shown_and_then_appears(caplog):
    arcade = cabinet(CLOCK)
    pick(arcade)
    assert arcade.screen == "SceneShow" and arcade.frame.image().getbbox() and colour(arcade) == (0, 0, 0)
    arcade.set_clock(NOON)
    arcade.leave_alone(1.5)
    assert colour(arcade) == (12, 0, 200) and not caplog.messages


@pytest.mark.parametrize(("hours", "then"), [("on", "dark"), ("off", "red")])
def test_without_the_time_it_goes_dark_after_four_hours_and_says_so_once(hours, then, caplog):
    arcade = resting(RED, plan={"dark hours": hours})
    arcade.shell.keys.idle = 120 * (4 * 3600 - 60)
    assert shown_over(arcade, 0.9) == ["red"]
    assert shown_over(arcade, 2)[-1] == then
    assert caplog.text.count("The time is not known") == (hours == "on")
    arcade.set_clock(NOON)
    assert shown_over(arcade, 0.1)[-1] == "red"


def test_a_picked_scene_stays_is_dark_in_the_dark_hours_and_comes_back():
    arcade = cabinet(RED, GREEN, time=datetime(2030, 1, 1, 6, 40), plan={"rest": "dark"})
    pick(arcade, 1)
    assert shown_over(arcade, 9) == ["green"] and arcade.output.brightness == 100
    assert shown_over(arcade, 25) == ["green", "dark", "green"] and arcade.output.brightness == 50
    arcade.press("fire")
    assert on_show(pass_the_sleep_time(arcade)) == "dark"


def test_playing_in_the_dark_hours_is_as_ever():
    arcade = resting(RED, time=NIGHT)
    assert on_show(arcade) == "dark"
    arcade.press("fire", "fire")
    arcade.wait(6)
    assert (arcade.screen, arcade.output.brightness, arcade.output.asleep) == ("Play", 100, False)


@pytest.mark.parametrize(
    ("plan", "playing", "at_rest"),
    [({}, 100, 50), ({"night": "19-07"}, 30, 15), ({"night": "19-07", "brightness": "10%"}, 10, 10)],
)
def test_resting_is_dimmer_but_never_black(plan, playing, at_rest):
    arcade = resting(RED, time=NOON.replace(hour=21), plan=plan)
    assert arcade.output.brightness == at_rest
    arcade.press("fire")
    assert arcade.output.brightness == playing


@pytest.mark.parametrize("picked", [False, True])
@pytest.mark.parametrize("role", ["fire", "action", "pause", "reset", "up", "down", "right"])
def test_any_control_brings_the_menu_at_once_and_does_nothing_else(role, picked):
    arcade = cabinet(RED)
    pick(arcade) if picked else pass_the_sleep_time(arcade)
    arcade.heard.clear()
    place = arcade.shell.stack.screens[0].place
    arcade.hands.switch(Control(role), True)
    arcade.tick()
    assert arcade.screen == "Menu"
    arcade.wait(0.7)
    assert (arcade.screen, arcade.shell.top.place, arcade.heard) == ("Menu", place, [])


def test_a_jittery_stick_or_tilt_sensor_does_not_but_a_lean_does():
    arcade = resting(RED)
    random = arcade.shell.random

    def jitter():
        arcade.hands.axis(Control("x"), random.uniform(-0.05, 0.05))
        arcade.inputs.set_tilt((random.uniform(-0.04, 0.04), random.uniform(-0.04, 0.04)))

    arcade.leave_alone(10, jitter)
    assert on_show(arcade) == "red"
    arcade.inputs.set_tilt((0.4, 0))
    arcade.leave_alone(1.1)
    assert arcade.screen == "Menu"


def test_letting_go_of_the_stick_does_not_put_a_picked_scene_away():
    arcade = cabinet(RED, GREEN)
    arcade.open("Scenes")
    arcade.hands.axis(Control("x"), 1)
    arcade.press("fire")
    arcade.hands.axis(Control("x"), 0)
    arcade.wait(2)
    assert on_show(arcade) == "green"


def test_the_picker_previews_each_scene_and_survives_their_going():
    arcade = cabinet(RED, GREEN)
    arcade.open("Scenes")
    for wanted in [(200, 0, 0), (0, 200, 0), (200, 0, 0), (0, 200, 0)]:
        arcade.wait(0.3)
        assert colour(arcade) == wanted
        arcade.press("right")
    arcade.press("left")
    arcade.shell.set_games([PROBE, RED])
    arcade.wait(0.3)
    assert colour(arcade) == (200, 0, 0)
    arcade.shell.set_games([PROBE])
    arcade.tick(2)
    assert "Scenes" not in [entry.title for entry in arcade.shell.top.entries]


@pytest.mark.parametrize("where", ["__init__", "animate", "draw"])
def test_a_scene_that_crashes_is_logged_once_and_skipped(where, caplog):
    arcade = resting(plain("bad", **dict.fromkeys([where, "is_empty"], lambda *_: 1 / 0)), RED)
    assert set(shown_over(arcade, 13)) <= {"bad", "red"} and colour(arcade) == (200, 0, 0)
    assert len(caplog.messages) == 1 and "bad crashed" in caplog.text and not arcade.heard


def test_a_picked_scene_that_crashes_in_the_night_raises_no_alarm():
    arcade = cabinet(plain("bad", animate=lambda scene: 1 / (scene.tick < 120 * 700)), RED)
    pick(arcade)
    arcade.heard.clear()
    assert shown_over(arcade, 13) == ["bad", "red"] and not arcade.heard


def test_a_card_that_is_not_saving_flashes_no_bar_over_a_scene(monkeypatch):
    arcade, colours = resting(RED), set()
    monkeypatch.setattr(arcade.store, "saving", False)
    arcade.leave_alone(10, lambda: colours.add(colour(arcade)))
    assert colours == {(200, 0, 0)}


@pytest.mark.parametrize(
    ("side", "time", "lit"), [(NOKIA, NOON, True), (NOKIA, None, False), (MATRIX, NOON, False)]
)
def test_a_second_display_shows_the_time_if_it_can(side, time, lit):
    assert bool(resting(RED, time=time, side=side).output.frames["side"].image().getbbox()) == lit


def test_a_guest_who_joins_brings_the_menu():
    arcade = pass_the_sleep_time(PartyArcade([*GAMES, RED]))
    assert on_show(arcade) == "red"
    (ann,) = arcade.invite("ann")
    ann.open("Solo")
    assert arcade.screen == "PartyPlay"


def test_the_still_clock_wakes_the_panel_only_as_the_minute_turns():
    panel, sent, wakes = CountingPanel("main"), {}, []
    arcade = resting(
        *installed_scenes().values(), time=NOON, plan={"rest": "clock"}, devices=[lambda *_: panel]
    )
    arcade.leave_alone(5)
    panel.frames = 0

    def note():
        wakes.append(now := arcade.cabinet.now())
        sent.setdefault(panel.frames, now)

    arcade.leave_alone(180, note)
    del sent[0]
    assert {(now.minute, now.second) for now in sent.values()} == {(1, 0), (2, 0), (3, 0)}
    assert len(wakes) < 180 * 1.3


@pytest.mark.slow
def test_an_owners_scene_is_added_changed_hung_and_removed_while_it_rests(desk, caplog):
    arcade = desk.cabinet()
    arcade.press("fire")
    for scene in arcade.shell.scenes:
        arcade.store.remember("hidden", scene.name, "yes")
    assert on_show(pass_the_sleep_time(arcade)) == "dark"
    for blue in (200, 100):
        desk.write("lamp", OWNERS.format("pass", blue))
        arcade.until(lambda blue=blue: arcade.wait(0.2) or colour(arcade) == (0, 0, blue))
    desk.write("lamp", OWNERS.format("while True: pass", 50))
    arcade.until(lambda: arcade.wait(0.2) or on_show(arcade) == "dark")
    assert caplog.text.count("Lamp crashed") == 1
    file = desk.write("lamp", OWNERS.format("pass", 200))
    arcade.until(lambda: arcade.wait(0.2) or colour(arcade) == (0, 0, 200))
    file.unlink()
    arcade.until(lambda: arcade.wait(0.2) or on_show(arcade) == "dark")
    assert "console/refuse" not in arcade.heard


@pytest.mark.slow
def test_an_authors_scene_is_shown_afresh_at_each_save_with_its_errors(desk):
    arcade = desk.cabinet(desk.write("lamp", OWNERS.format("pass", 200)))
    arcade.until(lambda: arcade.wait(0.2) or colour(arcade) == (0, 0, 200))
    desk.write("lamp", OWNERS.format("1 / 0", 200))
    assert "lamp.py, line 4" in arcade.until(lambda: arcade.output.trouble)
    assert arcade.screen == "Notice"
    desk.write("lamp", OWNERS.format("pass", 90))
    arcade.until(lambda: arcade.wait(0.2) or colour(arcade) == (0, 0, 90))
    assert not arcade.output.trouble


def test_a_scene_is_shown_by_its_name(desk):
    arcade = desk.cabinet("aquarium")
    arcade.leave_alone(3)
    assert on_show(arcade) == "aquarium" and arcade.frame.image().getbbox()
