"""On four panels, games and screens are those of one panel at twice the size."""

import pytest
from PIL import Image

from consoled.engine import PANEL, YELLOW, Canvas, Size, banner
from consoled.hal.displays import hub75
from tests.support.arcade import Arcade, installed_games
from tests.support.linked_arcades import Hall
from tests.support.web_cabinet import WebCabinet

FOUR_PANELS = hub75.Settings(mapping="regular", chain=4, stack=2).size()


def assert_doubled(one, four):
    assert one.screen == four.screen
    doubled = one.frame.image().resize((128, 128), Image.Resampling.NEAREST)
    assert doubled.convert("RGB").getbbox(), "it is blank"
    assert four.frame.image().convert("RGB").tobytes() == doubled.convert("RGB").tobytes(), one.screen


def follow(steps, games=None):
    """Each step is an `Arcade`'s method and its arguments."""
    arcades = Arcade(games), Arcade(games, FOUR_PANELS)
    for method, *arguments in steps:
        for arcade in arcades:
            getattr(arcade, method)(*arguments)
        if arcades[0].screen != "Menu":  # whose preview has room for every pixel of the game
            assert_doubled(*arcades)
    return arcades[1]


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.name)
def test_each_game_fills_the_display(game):
    steps = [("open", game.title), ("press", "fire"), ("wait_for", "Play"), ("wait", 0.2), ("press", "pause")]
    assert follow(steps, [game]).screen == "Pause"


def test_the_splash_the_grid_of_games_and_the_cup():
    follow([("wait", 0.3), ("press", "fire", "up"), ("press", "pause"), ("open", "Cup")])


@pytest.mark.parametrize(
    "page", ["devices", "input test", "sound test", "calibrate", "play counts", "clear scores"]
)
def test_the_settings_and_service_pages(page):
    follow([("open", "Settings"), ("choose", "service"), ("choose", page)], [installed_games()["tennis"]])


def test_the_banner_of_a_match_that_the_rival_has_paused():
    lettered = []
    for size in (PANEL, FOUR_PANELS):
        master, slave = Hall(size=size, games=[installed_games()["tennis"]]).start()
        master.press("pause")
        master.wait(0.3)
        lettered.append(
            {colour: n for n, colour in slave.frame.image().convert("RGB").getcolors(4096)}[YELLOW]
        )
    assert lettered[1] == 4 * lettered[0] > 0


def test_a_banner_too_long_to_be_doubled_stays_whole():
    canvas = Canvas(Size(128, 128))
    banner(canvas, "A very long headline indeed")
    left, _, right, _ = canvas.frame().image().convert("RGB").getbbox()
    assert 0 < left < right < 128


def test_the_page_is_given_the_whole_picture():
    with WebCabinet(FOUR_PANELS) as cabinet:
        page = cabinet.client()
        (display,) = page.state["fittings"]["displays"]
        assert (display["width"], display["height"]) == (128, 128)
