from itertools import combinations
from math import dist

import pytest

from consoled.engine import BLACK, GREEN, MATRIX, ORANGE, PLAYER_COLOURS, PLAYER_MARKS, Canvas

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # as shares of white
APART = 35  # in CIELAB, where 2 is just noticeable


def seen(colour, eye):
    light = [(part / 255) ** 2.2 for part in colour]
    for matrix in (EYES[eye], TO_XYZ):
        light = [min(1, max(0, sum(a * b for a, b in zip(row, light, strict=True)))) for row in matrix]
    x, y, z = (max(part, 0.0026) ** (1 / 3) for part in light)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("eye", EYES)
def test_the_players_colours_stay_apart_for_a_colour_blind_player(eye):
    colours = [seen(colour, eye) for colour in (*PLAYER_COLOURS, BLACK)]
    assert min(dist(*pair) for pair in combinations(colours, 2)) > APART


def test_green_and_orange_would_not():
    assert dist(seen(GREEN, "deutan"), seen(ORANGE, "deutan")) < APART


def test_the_marks_differ_on_a_mono_display():
    pictures = set()
    for mark in PLAYER_MARKS:
        canvas = Canvas(MATRIX)
        canvas.sprite(mark)
        pictures.add(canvas.frame().image().tobytes())
    assert len(pictures) == 4
