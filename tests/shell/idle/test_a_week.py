"""A week on the wall. The time of day may run faster than the ticks, and the cabinet's waits are cut to match."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from consoled.engine import seconds
from tests.support.arcade import installed_scenes
from tests.support.plain_scenes import CLOCK, GREEN, RED, cabinet, on_show
from tests.support.soak.checks import Signs

BERLIN = ZoneInfo("Europe/Berlin")


def utc(text):
    return datetime.fromisoformat(f"2030-{text}").replace(tzinfo=UTC)


START, SET_LATE, STEPS_BACK = utc("03-27 12:00"), utc("03-28 09:00"), utc("04-01 22:30")
NIGHTS = [
    ("03-27 16:00", "03-28 09:00"),  # four hours after the last touch, until the clock is set
    ("03-28 23:00", "03-29 06:00"),
    ("03-29 23:00", "03-30 06:00"),
    ("03-30 23:00", "03-31 05:00"),  # summer time takes an hour from this one
    ("03-31 22:00", "04-01 05:00"),
    ("04-01 22:00", "04-01 22:30"),  # the clock steps back two hours, into the evening
    ("04-02 00:00", "04-02 07:00"),
    ("04-03 00:00", "04-03 07:00"),
]


def follow_a_week(patch, scenes, speed):
    patch.setattr("consoled.shell.idle.plan._HOURS_WITHOUT_THE_TIME", 4 / speed)
    patch.setattr("consoled.shell.idle.rest.TURN", seconds(max(12, 240 / speed)))
    arcade = cabinet(*scenes)
    arcade.shell.keepsakes.message = "Welcome home"
    arcade.store.add_score("probe", "", 7, "ANN")
    changes, signs, seen = [], [], set()

    def true_time():
        return START + timedelta(seconds=arcade.now * speed)

    def wall_clock():
        now = true_time()
        local = (now - timedelta(hours=2 * (now >= STEPS_BACK))).astimezone(BERLIN)
        return local.replace(tzinfo=None) if now >= SET_LATE else None

    def watch():
        if arcade.output.asleep != len(changes) % 2:
            changes.append(true_time())
            if arcade.output.asleep:
                assert on_show(arcade) == "dark"
                signs.append(Signs.now())
        if scene := arcade.shell.top.cartridge:
            seen.add(scene)
            assert not scene.is_clock or true_time() >= SET_LATE

    arcade.cabinet.wall_clock = wall_clock
    arcade.shell.sleep()
    arcade.leave_alone(7 * 24 * 3600 / speed, watch)
    for change, due in zip(changes, [utc(end) for night in NIGHTS for end in night], strict=True):
        assert 0 <= (change - due).total_seconds() / speed < 3.5, f"{change}, not {due}"
    assert {scene.name for scene in scenes if scene not in seen} <= {"pictures"}  # it has none
    assert not arcade.heard and not arcade.host.crashes
    settled, last = signs[3], signs[-1]
    assert last.blocks - settled.blocks < 1000 and last.mebibytes - settled.mebibytes < 2, signs
    return signs


def test_a_week_follows_the_plan(monkeypatch):
    follow_a_week(monkeypatch, [RED, GREEN, CLOCK], speed=400)


@pytest.mark.slow
def test_a_week_of_the_real_scenes_follows_it_in_flat_memory(monkeypatch):
    follow_a_week(monkeypatch, list(installed_scenes().values()), speed=300)
