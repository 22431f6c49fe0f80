from itertools import cycle, pairwise

from PIL import Image

from consoled.engine import NOKIA, PANEL, Canvas, Match, seconds
from consoled.engine.ambient import Keepsakes, Surroundings
from consoled.engine.picture import PackedImage, Picture, PictureSource
from consoled.plugins.library import load_games
from consoled.scenes.pictures import Pictures


def picture(*greys, each=100):
    frames = [PackedImage.of(Image.new("RGB", (64, 64), (grey,) * 3)) for grey in greys]
    return Picture((64, 64), frames, [each * (n + 1) for n in range(len(greys))])


class Shelf(PictureSource):
    def __init__(self, *pictures):
        self.has_pictures, self.pictures = bool(pictures), cycle(pictures)

    def next_picture(self, size):
        return next(self.pictures)


def begin(shelf):
    (keepsakes := Keepsakes()).pictures = shelf
    return Match(load_games().scenes["pictures"], surroundings=Surroundings(PANEL, None, keepsakes))


def watch(match, duration):
    """The corner's grey in each frame, by its tick."""
    seen, canvas, end = {}, Canvas(PANEL), match.scene.tick + seconds(duration)
    while match.scene.tick < end:
        match.step()
        match.draw(canvas)
        seen[match.scene.tick] = canvas.frame().pixels[0]
    return seen


def test_pictures_melt_into_each_other_and_stand_on_few_frames():
    seen = watch(begin(Shelf(picture(255), picture(10))), 30)
    assert max(abs(a - b) for a, b in pairwise([0, *seen.values()])) < 25
    assert [grey for tick, grey in seen.items() if seconds(2) < tick <= seconds(12)] == [255] * 10
    assert seen[seconds(30)] == 10


def test_an_animation_keeps_time_and_a_long_one_is_played_to_its_end():
    seen = watch(begin(Shelf(picture(*range(1, 201)), picture(255))), 23)
    assert [seen[seconds(1 + moment)] for moment in (0.1, 5, 19.9)] == [2, 51, 200]
    assert seen[max(seen)] == 255


def test_a_picture_stays_while_the_next_is_decoded_and_an_only_one_never_blinks():
    only = picture(90)
    seen = watch(begin(Shelf(only, None, None, only)), 60)
    assert {grey for tick, grey in seen.items() if tick >= seconds(1)} == {90}


def test_the_panel_is_not_left_dark_while_the_first_is_decoded():
    match, canvas = begin(Shelf(None)), Canvas(PANEL)
    watch(match, 2)
    match.draw(canvas)
    assert canvas.frame().image().getbbox() == (26, 26, 38, 38)


def test_on_a_mono_display_its_sign_is_no_solid_block():
    match, canvas = Match(load_games().scenes["pictures"], surroundings=Surroundings(NOKIA)), Canvas(NOKIA)
    match.draw(canvas)
    above_the_words = canvas.frame().image().convert("L").crop((0, 0, 84, 22))
    darkest, brightest = above_the_words.crop(above_the_words.getbbox()).getextrema()
    assert darkest == 0 < brightest


def test_with_none_it_says_how_to_add_them_until_some_come():
    match, canvas = begin(shelf := Shelf()), Canvas(PANEL)
    assert Pictures.is_empty(match.scene.keepsakes)
    match.draw(canvas)
    assert canvas.frame().image().getbbox()
    shelf.__init__(picture(90))
    assert not Pictures.is_empty(match.scene.keepsakes)
    assert [*watch(match, 3).values()][-1] == 90
    shelf.__init__()
    assert [*watch(match, 20).values()][-1] == 0 and match.scene.has_nothing
