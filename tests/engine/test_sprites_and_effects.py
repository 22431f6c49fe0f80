import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from consoled.engine import (
    BLUE,
    GREEN,
    MATRIX,
    PANEL,
    RED,
    SMALL_PANEL,
    WHITE,
    Animation,
    Canvas,
    Popups,
    Shake,
    Sparks,
    Sprite,
)

INK = {"r": RED, "g": GREEN, "b": BLUE}
FLAG = Sprite.from_text("rg. b..", INK)
SMALL_PICTURE = Canvas(MATRIX)
SMALL_PICTURE.fill(RED)
DRAWINGS = {
    "pixel": lambda canvas, x, y, n: canvas.pixel(x, y, RED),
    "rect": lambda canvas, x, y, n: canvas.rect(x, y, n, n, RED),
    "outline": lambda canvas, x, y, n: canvas.outline(x, y, n, n, RED),
    "line": lambda canvas, x, y, n: canvas.line(x, y, x + 3, y, RED, n),
    "polygon": lambda canvas, x, y, n: canvas.polygon([[x, y], (x + n, y), (x, y + n)][: int(n) % 4], RED),
    "ring": lambda canvas, x, y, n: canvas.ring(x, y, n, RED, n / 2),
    "ball": lambda canvas, x, y, n: canvas.ball(x, y, n),
    "sprite": lambda canvas, x, y, n: canvas.sprite(FLAG.scaled(n), x, y, mirror=True),
    "backdrop": lambda canvas, x, y, n: canvas.backdrop(FLAG, y, depth=0),
    "text": lambda canvas, x, y, n: canvas.text(x, y, "a", zoom=n),
    "shade": lambda canvas, x, y, n: canvas.shade(x, y, n, n, n / 2),
}


def art(sprite):
    letters = {(*colour, 255): letter for letter, colour in INK.items()}
    image = sprite.image.convert("RGBA")
    rows = ([image.getpixel((x, y)) for x in range(sprite.width)] for y in range(sprite.height))
    return " ".join("".join(letters.get(pixel, ".") for pixel in row) for row in rows)


def blue(size=SMALL_PANEL):
    canvas = Canvas(size)
    canvas.fill(BLUE)
    return canvas


def lit(effect, tick):
    effect.draw(canvas := Canvas(PANEL), tick)
    return canvas.frame().image().getbbox()


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_drawing_takes_fractions_tiny_sizes_and_far_places(name):
    for n in (-2.5, 0, 0.2, 0.5, 0.75, 1, 2.5):
        for place in (-1e12, -0.3, 4.1, 1e12):
            DRAWINGS[name](canvas := blue(), place, place, n)
            assert abs(place) < 9 or canvas.frame() == blue().frame()
    DRAWINGS[name](canvas, 4.1, 4.1, 3.5)
    assert canvas.frame() != blue().frame()


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_drawing_can_be_shifted(name):
    shifted, plain = blue(), blue()
    with shifted.shifted(-100, 7), shifted.shifted(0, 1):
        DRAWINGS[name](shifted, 110, 2, 3)
    DRAWINGS[name](plain, 10, 10, 3)
    assert shifted.frame() == plain.frame() and shifted.visible == plain.visible


def test_a_tiny_ring_is_a_dot_a_huge_ball_fills_and_an_empty_outline_is_nothing():
    canvas = Canvas(PANEL)
    canvas.ring(5.5, 5.5, 0.2, RED)
    canvas.outline(20, 20, 0, 9, RED)
    assert canvas.frame().image().getbbox() == (5, 5, 6, 6)
    canvas.ball(32, 32, 900, BLUE)
    assert canvas.frame() == blue(PANEL).frame()


def test_an_inset_takes_fractions():
    canvas = Canvas(PANEL)
    canvas.inset(SMALL_PICTURE, 0)
    canvas.inset(SMALL_PICTURE, 1.5, y=2.5)
    assert canvas.frame().image().getbbox() == (26, 2, 38, 14)


@given(*[st.floats(-40, 40)] * 4)
def test_a_clip_keeps_drawing_in_its_rectangle(x, y, width, height):
    clipped, plain = blue(), blue()
    with clipped.shifted(3, 3), clipped.clip(x, y, width, height), clipped.clip(-99, -99, 999, 999):
        clipped.gradient(RED, RED)
    with plain.shifted(3, 3):
        plain.rect(x, y, width, height, RED)
    assert clipped.frame() == plain.frame()


def test_an_error_while_drawing_leaves_the_canvas_unshifted():
    canvas = blue()
    with pytest.raises(TypeError, match=r"WALK\.at"), canvas.shifted(5, 5):
        canvas.sprite(Animation([FLAG]))
    assert canvas.visible == blue().visible


def test_a_backdrop_repeats_and_lags():
    canvas = Canvas(MATRIX)
    with canvas.shifted(-2, 0):
        canvas.backdrop(FLAG, depth=0.5)
    assert art(canvas.snapshot()).split()[0] == "g.rg.rg."


def test_sprites_flip_turn_and_change_colour():
    assert art(FLAG.mirrored()) == ".gr ..b"
    assert art(FLAG.flipped()) == "b.. rg."
    assert [art(FLAG.turned(n)) for n in (1, 2, -1, 4)] == ["br .g ..", "..b .gr", ".. g. rb", "rg. b.."]
    assert art(FLAG.recoloured({RED: BLUE, BLUE: RED, (0, 0, 0): RED})) == "bg. r.."
    assert art(SMALL_PICTURE.snapshot().recoloured({RED: GREEN})).split() == ["g" * 8] * 8


def test_a_sheet_is_cut_in_reading_order():
    assert [art(part) for part in Sprite.from_text("rrgg b..b", INK).cut(2, 1)] == ["rr", "gg", "b.", ".b"]
    with pytest.raises(ValueError, match="3x2 does not divide into pictures of 2x2"):
        FLAG.cut(2)


def test_an_animation_loops_or_stays_on_its_last_frame():
    walk = Animation.from_text("r. | g.\n.b | b.", INK, ticks=[1, 2])
    assert [art(walk.at(tick)) for tick in (0, 1, 2.5, 3, -1)] == [
        "r. .b",
        "g. b.",
        "g. b.",
        "r. .b",
        "g. b.",
    ]
    once = Animation(walk.frames, 5, loop=False).mirrored().flipped().turned(2).recoloured({GREEN: RED})
    assert [art(once.at(tick)) for tick in (-9, 4, 999)] == ["r. .b", "r. .b", "r. b."]
    with pytest.raises(ValueError, match="120 ticks to a second"):
        Animation(walk.frames, 0.1)


@pytest.mark.parametrize(("name", "disposal"), [("walk.gif", 2), ("walk.png", 1)])
def test_an_animated_file_keeps_its_pace_and_its_holes(tmp_path, name, disposal):
    first, second = FLAG.image, FLAG.mirrored().image
    first.save(tmp_path / name, save_all=True, append_images=[second], duration=[100, 250], disposal=disposal)
    names = {"__file__": str(tmp_path / "game.py"), "Animation": Animation}
    walk = eval(f"Animation.load({name!r})", names)
    assert [art(walk.at(tick)) for tick in (11, 12, 42)] == ["rg. b..", ".gr ..b", "rg. b.."]
    assert walk.at(12).image.getpixel((0, 0))[3] == 0


def test_a_half_clear_sprite_is_blended():
    canvas = Canvas(PANEL)
    canvas.sprite(Sprite(Image.new("RGBA", (1, 1), (*WHITE, 200))))
    assert canvas.frame().image().getpixel((0, 0)) == (200, 200, 200)


def test_a_seventh_burst_leaves_the_first():
    sparks = Sparks()
    for x in range(4, 60, 4):
        sparks.burst(0, x, 9, RED)
    assert lit(sparks, 0) == (4, 9, 57, 10)


def test_a_pop_up_rises_stays_whole_and_goes():
    popups, in_the_corner = Popups(life=60), Popups()
    popups.show(10, 36, 32, "hidden by the next")
    popups.show(10, 32, 32, 100)
    in_the_corner.show(0, 63, 0, 100)
    left, top, right, _ = lit(popups, 10)
    assert lit(popups, 60)[1] < top and lit(popups, 70) is None
    assert lit(in_the_corner, 30) == (64 - (right - left), 0, 64, 5)


def test_a_shake_moves_the_picture_and_dies_away():
    shake, places = Shake(life=36), []
    shake.start(100, pixels=3)
    shake.start(101, pixels=1)
    for tick in range(99, 137):
        canvas = Canvas(PANEL)
        canvas.pixel(30, 30, WHITE)
        shake.draw(canvas, tick)
        x, y, _, _ = canvas.frame().image().getbbox()
        places.append(max(abs(x - 30), abs(y - 30)))
    assert places == [0, *[3] * 12, *[2] * 12, *[1] * 12, 0]
