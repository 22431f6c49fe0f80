from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.engine import (
    BLUE,
    GREEN,
    PANEL,
    RED,
    SIZES,
    WAYS,
    WHITE,
    Animation,
    Box,
    Camera,
    Canvas,
    Distances,
    LevelError,
    Sprite,
    TileMap,
)

TREE = Sprite.from_text("..#.. .###. ##### ..#.. ..#.. ..#..", {"#": GREEN})
TILES = {
    "#": RED,
    "o": Animation.from_text("#.|.# .#|#."),
    "a": Sprite.from_text("#. ##"),
    "T": TREE,
    "P": None,
}


def grids(letters, width, height):
    return st.lists(st.text(letters, min_size=width, max_size=width), min_size=height, max_size=height)


def letters_of(tiles):
    return ["".join(tiles[column, row] for column in range(tiles.columns)) for row in range(tiles.rows)]


@pytest.mark.parametrize(
    "text",
    [
        "name: The Pit\n.P.\n#o.\n###",
        "\ufeffName : The Pit\r\n\r\n p\r\n#O ; a coin\r\n###\r\n",
        "\n    name: The Pit\n    .P.\n    #o\n\n    ###\n  ",
    ],
)
def test_a_map_reads_alike_however_it_was_saved(text):
    tiles = TileMap(text, TILES)
    assert (tiles.heading, letters_of(tiles)) == ({"name": "The Pit"}, [".P.", "#o.", "###"])


def test_case_is_kept_where_it_tells_tiles_apart():
    assert letters_of(TileMap("aA", {"a": RED, "A": BLUE})) == ["aA"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("##\n\n#x", "line 3: 'x' is not a tile; use . # o"),
        ("; soon", "there is no map"),
        ("name: a\nNAME: b\n#", "line 2: name is given twice"),
        ("#" * 20000 + "\n#", "line 2: the map has over 32768 tiles"),
    ],
    ids=range(4),
)
def test_a_bad_map_is_refused_by_line(text, words):
    with pytest.raises(LevelError, match=words):
        TileMap(text, TILES)


def test_tiles_are_found_collected_and_spawned():
    tiles = TileMap("oo.T\n#o.#", TILES, size=4)
    assert tiles.find("o") == [(0, 0), (1, 0), (1, 1)]
    assert tiles.collect(Box.at(4, 3, 4, 2), "o") == [(1, 0), (1, 1)]
    assert [body.box for body in tiles.spawn("o")] == [Box(1, 2, 3, 4)]
    assert (tiles.count("o"), tiles.count("#T"), tiles[-1, -1], tiles.is_solid((0, 1))) == (0, 3, ".", True)
    assert tiles.cell_at(*tiles.centre_of((-2, 5))) == (-2, 5)


def test_a_position_for_a_cell_or_a_wrong_letter_names_the_mend():
    tiles = TileMap("..", TILES)
    for slip in (lambda: tiles[0.5, 0], lambda: tiles.distances((0.5, 0)), lambda: Distances(2, 2, (0, 0))):
        with pytest.raises(TypeError, match="cell_at"):
            slip()
    with pytest.raises(ValueError, match="'x' is not a tile"):
        tiles[0, 0] = "x"


@given(grids("..#oaP", 14, 9), st.sampled_from(SIZES), st.sampled_from([2, 9, 20, 70]), st.data())
def test_a_scrolled_and_changed_map_looks_as_if_drawn_tile_by_tile(rows, display, size, data):
    tiles, quick, plain = TileMap("\n".join(rows), TILES, size), Canvas(display), Canvas(display)
    dx, dy, tick = (data.draw(st.integers(-60, 30)) for _ in range(3))
    with quick.shifted(dx, dy):
        tiles.draw(quick)
        tiles[data.draw(st.integers(0, 13)), data.draw(st.integers(0, 8))] = data.draw(st.sampled_from(".#o"))
        quick.fill(BLUE)
        tiles.draw(quick, tick)
    plain.fill(BLUE)
    for column, row in tiles.find("#oa"):
        x, y, letter = column * size + dx, row * size + dy, tiles[column, row]
        if letter == "#":
            plain.rect(x, y, size, size, RED)
        else:
            plain.sprite(
                TILES["o"].at(tick) if letter == "o" else TILES["a"], x + (size - 2) // 2, y + size - 2
            )
    assert quick.frame() == plain.frame()


def test_a_tall_tile_shows_before_its_cell_does():
    tiles, canvas = TileMap(".\n" * 16 + "T", TILES, size=4), Canvas(PANEL)
    tiles.draw(canvas)
    assert canvas.frame().image().getpixel((1, 62)) == GREEN


@given(
    st.sampled_from(SIZES), st.lists(st.tuples(st.floats(0, 299), st.floats(0, 299)), min_size=1, max_size=4)
)
def test_the_camera_keeps_its_subject_in_sight_and_stays_in_the_world(size, places):
    camera, canvas = Camera(Box(0, 0, 300, 300), slack=3), Canvas(size)
    for x, y in places:
        camera.follow(x, y)
        with camera.view(canvas):
            assert canvas.visible.contains(x, y)
            assert min(canvas.visible) >= 0 and max(canvas.visible) <= 300


def test_a_runner_does_not_shiver_and_far_layers_lag():
    camera, canvas, pictures = Camera(), Canvas(PANEL), set()
    for tick in range(50):
        camera.follow(x := 100 + tick * 0.37, 32)
        canvas.clear()
        with camera.view(canvas):
            canvas.pixel(x, 32, WHITE)
        pictures.add(canvas.frame())
    assert len(pictures) == 1
    with camera.view(canvas, depth=0.5):
        assert canvas.visible.left == (camera.x - 32) // 2


def test_a_small_world_stands_in_the_middle_of_the_bottom_edge():
    with Camera(Box(0, 0, 40, 40)).view(canvas := Canvas(PANEL)):
        assert canvas.visible == Box(-12, -24, 52, 40)


@given(st.integers(1, 7), st.integers(1, 7), st.booleans(), st.data())
def test_distances_agree_with_a_plain_search(columns, rows, wrap, data):
    tiles = TileMap("\n".join(data.draw(grids("..#", columns, rows))), TILES)
    cells = list(product(range(columns), range(rows)))
    changed, blocked, *goals = data.draw(st.lists(st.sampled_from(cells), min_size=3, max_size=4))
    tiles.distances(*goals, blocked=[blocked], wrap=wrap)
    tiles[changed] = "." if tiles.is_solid(changed) else "#"
    steps, queue = dict.fromkeys(goals, 0), list(goals)
    for x, y in queue:
        for dx, dy in WAYS:
            near = ((x + dx) % columns, (y + dy) % rows) if wrap else (x + dx, y + dy)
            if near in tiles and not tiles.is_solid(near) and near != blocked and near not in steps:
                steps[near] = steps[x, y] + 1
                queue.append(near)
    distances = tiles.distances(*goals, blocked=[blocked], wrap=wrap)
    assert {cell: distances[cell] for cell in cells if cell in distances} == steps
    assert len(distances) == len(steps) and distances[-1, 0] is None
    for cell, far in steps.items():
        assert [steps[step] for step in distances.path(cell)] == list(reversed(range(far)))


def test_a_snakes_head_finds_its_way_and_a_hunter_can_flee():
    distances = Distances(5, 1, [(0, 0)], blocked=[(3, 0)])
    assert [distances.way((x, 0)) for x in (0, 3, 4)] == [(0, 0), (-1, 0), (0, 0)]
    assert distances.ways((1, 0)) == [(-1, 0), (1, 0)]
