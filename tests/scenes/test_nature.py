from itertools import pairwise
from random import Random

import pytest
from PIL import ImageChops, ImageStat

from consoled.engine import PANEL, SMALL_PANEL, WIDE_PANEL, Canvas, Match, seconds
from consoled.engine.ambient import Surroundings
from consoled.plugins.library import load_games
from consoled.scenes.textures import Clouds, Swell

SCENES = load_games().scenes


def begin(name, size=PANEL, seed=1):
    return Match(SCENES[name], seed, surroundings=Surroundings(size))


def picture(match):
    match.draw(canvas := Canvas(match.scene.size))
    return canvas.frame().image()


def each_second(match, count):
    for _ in range(count):
        match.step(match.scene.fps)
        yield match.scene


def test_clouds_scroll_without_a_seam():
    clouds = Clouds(Random(1), (16, 20), (4, 6), blobs=5)
    for scroll in range(70):
        assert clouds.at(scroll).tobytes()[16:] == clouds.at(scroll + 1).tobytes()[:-16]


def test_a_swell_is_smooth_and_whole_wherever_it_is_read():
    swell = Swell(Random(1))
    for place in range(-70, 70):
        assert len(swell.along(place, 2, 128)) == 128
        assert max(abs(a - b) for a, b in pairwise(swell.along(place, 64, 128))) < 12


@pytest.mark.parametrize("name", ["fireplace", "aquarium", "rainy-city", "aurora"])
def test_it_still_moves_after_a_week(name):
    match = begin(name, WIDE_PANEL)
    match.scene.tick = seconds(7 * 24 * 3600)
    pictures = [picture(match) for _ in each_second(match, 3)]
    assert all(ImageChops.difference(*pair).getbbox() for pair in pairwise(pictures))


def test_the_fire_never_dies_down():
    match = begin("fireplace")
    for _ in each_second(match, 60):
        assert picture(match).crop((16, 25, 48, 38)).getchannel("R").getextrema()[1] > 200


def test_the_sky_is_never_without_a_curtain():
    match = begin("aurora")
    for _ in each_second(match, 300):
        assert max(ImageStat.Stat(picture(match).crop((0, 0, 64, 28))).mean) > 12


def test_fish_stay_in_the_tank_and_a_visitor_comes_and_goes():
    visited = []
    for tank in each_second(begin("aquarium"), 130):
        assert all(-20 < fish.x < 84 and 0 < fish.y < tank.bed for fish in tank.near + tank.far + tank.shoal)
        visited.append(tank.visitor is not None)
    assert (True, False) in pairwise(visited)


def test_the_city_s_windows_go_on_and_off():
    match = begin("rainy-city")
    before = [window.is_lit for window in match.scene.windows]
    match.step(20 * match.scene.fps)
    assert {(True, False), (False, True)} <= {
        (was_lit, window.is_lit) for was_lit, window in zip(before, match.scene.windows, strict=True)
    }


@pytest.mark.parametrize("size", [SMALL_PANEL, WIDE_PANEL], ids=str)
def test_sand_piles_up_drains_away_and_pours_again_in_other_colours(size):
    match = begin("falling-sand", size)
    palette, grains = match.scene.palette, []
    for sand in each_second(match, 120):
        grains.append(sum(map(len, sand.columns)))
        if sand.palette != palette:
            break
    assert max(grains) > size.width * size.height / 2
    assert min(grains[-3:]) == 0
    match.step(90)
    assert any(match.scene.columns)
