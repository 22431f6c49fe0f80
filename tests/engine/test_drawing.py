import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from consoled.engine import (
    BLACK,
    BLUE,
    LARGE,
    MATRIX,
    NOKIA,
    PANEL,
    RED,
    ROUND,
    SMALL_PANEL,
    WHITE,
    WIDE_PANEL,
    Canvas,
    Size,
    Sprite,
)
from consoled.engine.size import best_size

anywhere = st.floats(-300, 300)


def test_a_sprites_mask_lets_the_background_through():
    canvas = Canvas(PANEL)
    canvas.fill(BLUE)
    canvas.sprite(Sprite.from_text("r. .k", {"r": RED, "k": BLACK}), 3, 4)
    image = canvas.frame().image()
    assert [image.getpixel(place) for place in ((3, 4), (4, 4), (4, 5))] == [RED, BLUE, BLACK]


def test_a_sprite_names_the_letter_that_its_palette_lacks():
    with pytest.raises(ValueError, match="uses z"):
        Sprite.from_text("#z")


@given(anywhere, anywhere, st.text(max_size=12))
def test_anything_can_be_drawn_anywhere(x, y, text):
    canvas = Canvas(MATRIX)
    canvas.rect(x, y, y, x, RED)
    canvas.ball(x, y, 1.5)
    canvas.text(x, y, text, font=LARGE)
    canvas.line(x, y, 0, 0, WHITE)
    assert canvas.frame().image().getpixel((0, 0))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "CMYK", "I;16"])
def test_a_sprite_of_any_kind_of_image_leaves_the_padding_that_replays_are_checked_with(mode):
    canvas = Canvas(PANEL)
    canvas.fill(BLUE)
    image = Image.new(mode, (4, 4), (9, 99) if mode == "LA" else 0)
    canvas.sprite(Sprite(image).scaled(2).mirrored())
    assert set(canvas.frame().pixels[3::4]) == {255}
    assert (canvas.frame().image().getpixel((7, 7)) == BLUE) == (mode == "RGBA")


def test_a_ball_keeps_its_brightness_as_it_glides():
    totals, pictures = [], set()
    for quarter in range(4):
        canvas = Canvas(PANEL)
        canvas.ball(10 + quarter / 4, 10, 1.5)
        pictures.add(canvas.frame())
        totals.append(sum(canvas.frame().image().tobytes()))
    assert len(pictures) == 4 and max(totals) / min(totals) < 1.02


def test_a_mono_display_lights_any_bright_colour():
    canvas = Canvas(MATRIX)
    for x, colour in enumerate([(0, 0, 255), (255, 0, 0), (60, 60, 60)]):
        canvas.pixel(x, 0, colour)
    assert [bool(canvas.frame().image().getpixel((x, 0))) for x in range(3)] == [True, True, False]


@pytest.mark.parametrize(
    ("display", "best"),
    [
        (PANEL, PANEL),
        (WIDE_PANEL, WIDE_PANEL),
        (Size(128, 128), PANEL),
        (ROUND, PANEL),
        (NOKIA, MATRIX),
        (Size(32, 64), SMALL_PANEL),
    ],
)
def test_a_display_gets_the_most_detailed_view_that_fits(display, best):
    assert best_size([MATRIX, SMALL_PANEL, PANEL, WIDE_PANEL], display) == best


def test_a_restored_frame_replaces_the_picture_and_can_be_drawn_on():
    first, second = Canvas(PANEL), Canvas(PANEL)
    first.ball(9, 9, 3)
    second.fill(RED)
    second.restore(first.frame())
    for canvas in (first, second):
        canvas.pixel(30, 30, RED)
    assert second.frame() == first.frame()
