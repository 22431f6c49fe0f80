from itertools import pairwise, product
from random import Random

import pytest

from consoled.engine import PANEL, SMALL_PANEL, WIDE_PANEL, Canvas, Match
from consoled.engine.ambient import Surroundings
from consoled.plugins.library import load_games
from consoled.scenes.game_of_life import next_generation

SCENES = load_games().scenes


def begin(name, size=PANEL):
    return Match(SCENES[name], 1, surroundings=Surroundings(size))


def frame(match):
    match.draw(canvas := Canvas(match.scene.size))
    return canvas.frame()


def test_life_keeps_conway_s_rules_between_mirrors():
    cells = bytes(Random(1).choices((0, 0, 23, 24, 63), k=12 * 9))

    def alive(x, y):
        return cells[min(max(y, 0), 8) * 12 + min(max(x, 0), 11)] >= 24

    for _ in range(8):
        after = next_generation(cells, 12)
        for x, y in product(range(12), range(9)):
            around = sum(alive(x + dx, y + dy) for dx, dy in product((-1, 0, 1), repeat=2)) - alive(x, y)
            assert (after[y * 12 + x] >= 24) == (around == 3 or (around == 2 and alive(x, y)))
        cells = after


@pytest.mark.parametrize("size", [SMALL_PANEL, WIDE_PANEL], ids=str)
def test_life_never_stays_settled(size):
    match, frames = begin("game-of-life", size), []
    for _ in range(100):
        match.step(24)
        frames.append(match.scene.cells)
    assert all(a != b for a, b in pairwise(frames))


def test_planets_come_and_go_and_the_stars_never_run_out():
    match, planets = begin("starfield"), []
    count = len(match.scene.stars)
    for _ in range(90):
        before = frame(match)
        match.step(match.scene.fps)
        assert frame(match) != before and len(match.scene.stars) == count
        planets.append(bool(match.scene.planet_view))
    assert list(pairwise(planets)).count((False, True)) >= 2
