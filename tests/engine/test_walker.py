from random import Random

import pytest

from consoled.engine import WAYS, Pad, TileMap, Walker, ways_pushed

UP, LEFT, DOWN, RIGHT = WAYS
MAZE = TileMap("#######\n#.....#\n#.#.#.#\n.......\n#######", {"#": None})
SPEED = 0.07


def walker_at(cell):
    return Walker(cell, lambda cell: not MAZE.is_solid(cell), wrap=(MAZE.columns, MAZE.rows))


def hold(move, ticks, *ways):
    for _ in range(ticks):
        move(SPEED, ways)


def test_a_walker_stops_with_the_stick_and_at_a_wall():
    walker = walker_at((1, 1))
    hold(walker.walk, 10, RIGHT)
    hold(walker.walk, 10)
    assert (walker.x, walker.moving) == (pytest.approx(2.2), False)
    hold(walker.walk, 99, RIGHT)
    assert (walker.x, walker.y, walker.moving) == (5.5, 1.5, False)


@pytest.mark.parametrize("ticks", [18, 25, 33, 40])
def test_a_turn_that_is_early_or_late_slides_round_the_corner(ticks):
    walker = walker_at((1, 1))
    hold(walker.walk, ticks, RIGHT)
    hold(walker.walk, 60, DOWN)
    assert (walker.x, walker.y) == (3.5, 3.5)


def test_a_push_at_the_middle_of_a_wall_goes_nowhere():
    walker = walker_at((2, 1))
    hold(walker.walk, 30, DOWN)
    assert (walker.x, walker.y) == (2.5, 1.5)


def test_a_runner_keeps_a_tapped_turn_for_its_first_opening():
    walker = walker_at((1, 1))
    hold(walker.run, 9, RIGHT)
    hold(walker.run, 1, DOWN)
    hold(walker.run, 99)
    assert (walker.x, walker.y, walker.moving) == (3.5, 3.5, False)


def test_a_runner_leaves_by_one_edge_and_comes_in_at_the_other():
    walker = walker_at((1, 3))
    hold(walker.run, 40, LEFT)
    assert walker.x == pytest.approx(7 + 1.5 - 40 * SPEED)


def test_a_roamer_chooses_once_at_each_centre_and_can_turn_back():
    walker, asked, home = walker_at((1, 1)), [], MAZE.distances((3, 3))
    for _ in range(50):
        walker.roam(SPEED, lambda cell: asked.append(cell) or home.way(cell))
    assert asked == [(1, 1), (1, 2), (1, 3), (2, 3)]
    walker.turn_back()
    walker.roam(SPEED, home.way)
    assert walker.x == pytest.approx(3 - SPEED)


def test_the_newer_half_of_a_diagonal_comes_first():
    pad = Pad()
    for pad.x, pad.y, ways in [(1, 0, [RIGHT]), (1, -1, [UP, RIGHT]), (-1, -1, [LEFT, UP]), (0.1, 0, [])]:
        pad.update_directions()
        assert ways_pushed(pad) == ways


@pytest.mark.parametrize("move", [Walker.walk, Walker.run])
def test_careless_hands_never_leave_the_lanes_or_jump(move):
    random, walker = Random(1), walker_at((1, 1))
    for _ in range(400):
        ways, speed = random.sample(WAYS, random.randrange(3)), random.choice([0.05, 0.13, 0.5, 2.3])
        for _ in range(random.randrange(12)):
            x, y = walker.x, walker.y
            move(walker, speed, ways)
            across = abs(walker.x - x)
            assert min(across, 7 - across) + abs(walker.y - y) <= speed + 1e-9
            assert walker.x % 1 == 0.5 or walker.y % 1 == 0.5
            for dx, dy in WAYS:
                assert not MAZE.is_solid((int(walker.x + dx * 0.49) % 7, int(walker.y + dy * 0.49)))
