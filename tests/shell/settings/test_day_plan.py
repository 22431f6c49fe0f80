from contextlib import closing
from datetime import datetime

import pytest

from consoled.engine import HALF_PANEL, MATRIX, NOKIA, PANEL, ROUND, SMALL_PANEL, WIDE_PANEL, Size
from tests.support.plain_scenes import (
    CLOCK,
    GREEN,
    RED,
    PlainClock,
    cabinet,
    on_show,
    pass_the_sleep_time,
    plain,
)

NOON = datetime(2030, 1, 1, 12)


def set_up(arcade, *labels):
    arcade.open("Settings")
    arcade.choose(*labels)


def rests_on(arcade, hour=12):
    arcade.set_clock(NOON.replace(hour=hour))
    arcade.shell.home()
    shown = on_show(pass_the_sleep_time(arcade))
    arcade.press("fire")
    return shown


def values(arcade):
    return {row.label: row.value for row in arcade.shell.top.rows}


@pytest.mark.parametrize("size", [PANEL, WIDE_PANEL, HALF_PANEL, SMALL_PANEL], ids=str)
def test_a_colour_panel_rests_on_scenes_and_is_dark_from_midnight_to_seven(size):
    arcade = cabinet(RED, size=size)
    assert [rests_on(arcade, hour) for hour in (23, 0, 6, 7)] == ["red", "dark", "dark", "red"]


@pytest.mark.parametrize("size", [MATRIX, NOKIA, ROUND, Size(32, 16)], ids=str)
def test_other_displays_go_dark_unless_asked(size):
    arcade = cabinet(RED, size=size, plan={"rest after": "2 min"})
    assert rests_on(arcade) == "dark"
    set_up(arcade, "day plan", "rest on")
    assert rests_on(arcade) == "red"


@pytest.mark.parametrize(
    ("stored", "rest", "sleep"), [({}, "red", "30 min"), ({"sleep": "2 min"}, "dark", "5 min")]
)
def test_an_earlier_releases_sleep_means_dark_and_changing_it_changes_nothing_else(
    tmp_path, stored, rest, sleep
):
    arcade = cabinet(RED, plan=stored, folder=tmp_path)
    with closing(arcade.store):
        assert rests_on(arcade) == rest
        set_up(arcade, "sleep")
    arcade = cabinet(RED, folder=tmp_path)
    with closing(arcade.store):
        assert rests_on(arcade) == rest
        set_up(arcade)
        assert values(arcade)["sleep"] == sleep


def test_a_factory_reset_restores_the_plan():
    arcade = cabinet(RED, plan={"sleep": "2 min", "dark hours": "off"})
    set_up(arcade, "day plan", "scenes", "red", "back", "back", "service", "factory reset")
    arcade.confirm()
    assert [rests_on(arcade, hour) for hour in (12, 3)] == ["red", "dark"]


def test_choosing_scenes_and_a_clock():
    arcade = cabinet(plain("other", PlainClock), CLOCK, RED, GREEN)
    set_up(arcade, "day plan", "scenes", "other", "sky-clock", "red")
    assert [rests_on(arcade) for _ in range(3)] == ["green"] * 3
    set_up(arcade, "day plan", "rest on")
    assert rests_on(arcade) == "sky-clock"
    set_up(arcade, "day plan", "clock")
    assert rests_on(arcade) == "other"


@pytest.mark.parametrize(
    ("presses", "ends", "dark"),
    [
        (["left"] * 2, ("22:00", "07:00"), [22, 23, 0, 1, 2, 3, 4, 5, 6]),
        (["right"] * 5, ("05:00", "07:00"), [5, 6]),
        (["right"] * 7 + ["down", "right"], ("08:00", "09:00"), [8]),
    ],
)
def test_the_dark_hours_go_round_midnight_and_never_meet(presses, ends, dark):
    arcade = cabinet(RED)
    set_up(arcade, "day plan")
    arcade.press("down", "down", "down", *presses)
    assert (values(arcade)["from"], values(arcade)["until"]) == ends
    assert {hour for hour in range(24) if rests_on(arcade, hour) == "dark"} == set(dark)
    set_up(arcade, "day plan", "dark hours")
    assert "from" not in values(arcade) and rests_on(arcade, dark[0]) == "red"


def test_the_page_tells_the_time_or_that_it_is_not_set():
    arcade = cabinet(RED)
    set_up(arcade, "day plan")
    assert values(arcade)["time"] == "not set"
    arcade.set_clock(NOON)
    arcade.wait(1)
    assert values(arcade)["time"] == "12:00"
