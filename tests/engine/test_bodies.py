from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from consoled.engine import RED, Body, Box, TileMap, circles_overlap, sweep_box

TILES = {"#": RED, "=": RED}
rooms = st.lists(st.text("....#=", min_size=6, max_size=6), min_size=6, max_size=6)
speeds = st.floats(-3, 3) | st.integers(-9, 9) | st.floats(-1e9, 1e9)
sides = st.sampled_from([0.1, 1, 3.3, 7 / 3, 4])


def level(*rows):
    return TileMap("\n".join(rows), TILES, size=4, ledges="=")


def walled(room):
    rows = ["." + room[0][1:], *room[1:]]
    return level("#" * 8, *(f"#{row}#" for row in rows), "#" * 8)


def run(body, ticks, *world, **options):
    for _ in range(ticks):
        body.move(*world, **options)


@settings(max_examples=150)
@given(rooms, sides, sides, st.lists(st.tuples(speeds, speeds, st.booleans()), max_size=12))
def test_no_move_enters_a_wall_or_reaches_a_place_that_is_walled_off(room, width, height, moves):
    tiles, body = walled(room), Body(4, 4, width, height)
    walls, reachable = [tiles.box_of(cell).grown(-1e-5) for cell in tiles.find("#")], tiles.distances((1, 1))
    for body.dx, body.dy, drop in moves:
        body.move(tiles, drop=drop)
        assert not any(map(body.overlaps, walls))
        assert tiles.cell_at(*body.centre) in reachable
        if body.on_ground:
            assert tiles.touching(Box(body.left, body.bottom, body.right, body.bottom + 0.01), "#=")


@given(rooms, st.floats(-40, 40), st.floats(-40, 40))
def test_a_straight_move_that_is_clear_is_made_whole(room, dx, dy):
    tiles, body = walled(room), Body(5.5, 5.5, 1, 1, dx, dy)
    body.move(tiles, drop=True)

    def meets(margin):
        return any(sweep_box(6, 6, dx, dy, tiles.box_of(cell).grown(margin)) for cell in tiles.find("#"))

    if meets(-1.5):
        assert body.hit_wall or body.hit_ceiling or body.centre != pytest.approx((6 + dx, 6 + dy))
    elif dx * dy == 0 and not meets(0.51):
        assert body.centre == pytest.approx((6 + dx, 6 + dy))


def test_it_cannot_slip_round_a_tile_on_its_diagonal():
    body = Body(0, 0, 4, 4, 8, 8)
    body.move(level("...", ".#.", "..."))
    assert (body.x, body.y) != (8, 8)


@given(st.fractions(Fraction(1, 20), 3), sides)
def test_it_slides_along_a_floor_without_catching_on_the_seams(speed, height):
    tiles, body = level("." * 40, "#" * 40), Body(0, 4 - height, 3, height, float(speed))
    for _ in range(50):
        body.move(tiles, gravity=0.1)
        assert body.on_ground and not body.hit_wall
    assert body.x == pytest.approx(50 * speed)


def test_it_knows_the_wall_the_ceiling_and_how_long_it_has_been_in_the_air():
    tiles, body = level("####", "#..#", "#..#", "####"), Body(6, 6, 2, 2, -50, -50)
    body.move(tiles)
    assert (body.x, body.y, body.dx, body.dy) == (4, 4, 0, 0)
    assert (body.hit_wall, body.hit_ceiling, body.on_ground, body.facing) == (-1, True, False, -1)
    run(body, 2, tiles, gravity=0.1)
    assert body.air_ticks == 3
    run(body, 20, tiles, gravity=0.1)
    run(body, 2, tiles)
    assert (body.bottom, body.on_ground, body.air_ticks) == (12, True, 0)


def test_it_bounces_between_walls():
    body = Body(4, 0, 2, 2, dx=1)
    run(body, 8, level("#..#"), bounce=1)
    assert (body.x, body.dx, body.facing) == (9, -1, -1)


def test_a_ledge_is_jumped_through_stood_on_and_dropped_from():
    tiles, body = level(".", ".", "=", ".", "#"), Body(0, 13, 3, 3, dy=-1.5)
    run(body, 60, tiles, gravity=0.1)
    assert (body.bottom, body.on_ground) == (8, True)
    body.move(tiles, gravity=0.1, drop=True)
    run(body, 60, tiles, gravity=0.1)
    assert body.bottom == 16


def test_a_wall_that_appears_on_it_lets_it_out_but_not_back():
    tiles, body = level("..."), Body(4, 0, 4, 4, dx=1)
    tiles[1, 0] = "#"
    run(body, 5, tiles)
    body.dx = -1
    run(body, 5, tiles)
    assert body.x == 8


@given(st.floats(-3, 3), st.floats(-3, 1), st.floats(2, 500))
def test_a_platform_catches_and_carries_it(dx, dy, fall):
    lift, body = Body(-100, 20, 200, 2), Body(0, 0, 3, 3, dy=fall)
    body.move(platforms=[lift])
    rides = []
    for _ in range(30):
        lift.x, lift.y = lift.x + dx, lift.y + dy
        body.move(gravity=0.03, platforms=[lift])
        if rides or body.riding:
            rides.append(body.x - lift.x)
            assert body.on_ground and body.bottom == pytest.approx(lift.top, abs=1e-6)
    assert rides[-1] == pytest.approx(rides[0])


def test_it_jumps_off_a_platform_and_is_not_pulled_back_when_it_is_put_elsewhere():
    lift, body = Body(0, 3, 8, 2), Body(0, 0, 3, 3)
    body.move(gravity=0.1, platforms=[lift])
    body.dy = -1
    body.move(platforms=[lift])
    assert (body.y, body.riding) == (-1, None)
    body.y, body.dy = 50, 0
    body.move(platforms=[lift])
    assert body.y == 50


def test_a_lift_does_not_push_it_into_the_ceiling():
    tiles, lift, body = level("#"), Body(0, 12, 4, 2, dy=-0.5), Body(0, 9, 3, 3)
    for _ in range(30):
        body.move(tiles, gravity=0.03, platforms=[lift])
        lift.move()
        assert body.top >= 4


@given(*[st.builds(Box.at, *[st.integers(0, 5)] * 2, *[st.integers(1, 4)] * 2)] * 2)
def test_boxes_overlap_when_they_share_a_pixel(one, other):
    shared = any(one.contains(x, y) and other.contains(x, y) for x in range(9) for y in range(9))
    body = Body(one.left, one.top, one.right - one.left, one.bottom - one.top)
    assert one.overlaps(other) == other.overlaps(body) == body.overlaps(other) == shared


def test_circles_overlap_by_distance():
    assert circles_overlap(0, 0, 2, 3, 4, 3.1) and not circles_overlap(0, 0, 2, 3, 4, 3)
    box = Box(3, 4, 9, 9)
    assert (
        box.overlaps_circle(0, 0, 5.1) and box.overlaps_circle(6, 6, 1) and not box.overlaps_circle(0, 0, 5)
    )
