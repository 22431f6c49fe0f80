from datetime import datetime, timedelta

import pytest
from PIL import ImageStat

from consoled.engine import MATRIX, NOKIA, PANEL, ROUND, SIZES, WIDE_PANEL, Canvas, Match
from consoled.engine.ambient import Surroundings
from consoled.plugins.library import load_games
from consoled.scenes.landscape import moon, moon_age

SCENES = load_games().scenes
NOON = datetime(2031, 3, 9, 12, 0, 10)


def begin(name, now, size=PANEL):
    return Match(SCENES[name], 1, surroundings=Surroundings(size, now))


def frame(match):
    match.draw(canvas := Canvas(match.scene.size))
    return canvas.frame()


def watch(match, seconds):
    scene = match.scene
    end = scene.now + timedelta(seconds=seconds)
    while scene.now < end:
        scene.now += timedelta(seconds=1 / scene.fps)
        match.step()
        yield scene.now, frame(match)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_sky_clock_is_still_but_for_the_first_second_of_a_minute(size):
    match = begin("sky-clock", NOON.replace(microsecond=990_000), size)
    before, after = frame(match), frame(begin("sky-clock", NOON.replace(minute=1), size))
    seen = list(watch(match, 60))
    assert before != after
    assert {one for now, one in seen if now.minute == 0} == {before}
    assert {one for now, one in seen if now.minute == 1 and now.second >= 1} == {after}
    assert len(seen) < 80


@pytest.mark.parametrize("name", ["sky-clock", "dial-clock"])
@pytest.mark.parametrize("hours", [-1, 1, 24, -24 * 365 * 50])
def test_a_clock_follows_a_jump(name, hours):
    match = begin(name, NOON, WIDE_PANEL)
    match.scene.now += timedelta(hours=hours)
    *_, (now, last) = watch(match, 2)
    assert last == frame(begin(name, now, WIDE_PANEL))


@pytest.mark.parametrize("name", ["sky-clock", "dial-clock"])
def test_a_clock_shows_no_time_while_it_has_none(name):
    match = begin(name, None)
    for now in (None, NOON, None):
        match.scene.now = now
        match.step()
        assert bool(frame(match).image().getbbox()) == bool(now)


@pytest.mark.parametrize("size", [MATRIX, NOKIA], ids=str)
def test_no_two_minutes_or_hours_look_alike_in_mono(size):
    times = {NOON.replace(minute=at) for at in range(60)} | {NOON.replace(hour=at) for at in range(24)}
    assert len({frame(begin("sky-clock", now, size)).image().tobytes() for now in times}) == len(times)


def test_the_sky_is_dark_at_night():
    def blue(hour):
        return ImageStat.Stat(
            frame(begin("sky-clock", NOON.replace(hour=hour))).image().crop((0, 0, 64, 16))
        ).mean[2]

    assert blue(2) < 50 < 150 < blue(12)


def test_the_moon_is_new_and_full_at_eclipses_and_waxes_from_the_right():
    def lit(now, box=(0, 0, 20, 20)):
        return ImageStat.Stat(moon(moon_age(now), 20).crop(box)).mean[0]

    assert lit(datetime(2024, 4, 8, 18)) < 20
    assert lit(datetime(2025, 9, 7, 18)) > 185
    assert lit(datetime(2024, 4, 14), (0, 0, 10, 20)) < 10 < lit(datetime(2024, 4, 14), (10, 0, 20, 20))


def test_the_hands_point_at_the_time_and_the_second_glides():
    match = begin("dial-clock", NOON.replace(hour=15, minute=0, second=30), ROUND)
    image = frame(match).image()
    assert image.getpixel((150, 118)) == (255, 200, 70) and min(image.getpixel((120, 60))) > 140
    assert image.getpixel((120, 180)) == (255, 70, 40)
    assert max(image.getpixel((80, 120))) < 40
    seen = [one for _, one in watch(match, 1)]
    assert len(set(seen)) == len(seen)
