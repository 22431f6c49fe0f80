import pytest

from consoled.engine import Cartridge, seconds
from consoled.hal.controls.inputs import Control
from tests.support.arcade import Arcade, installed_games
from tests.support.site.probe import Probe


def left_until(screen):
    """With the probe alone, which costs little to show."""
    arcade = Arcade([Cartridge("probe", Probe)])
    arcade.inputs.set_tilt((0, 0))
    arcade.store.remember("console", "sleep", "2 min")
    arcade.shell.preferences.refresh()
    arcade.wait_for("Menu")
    arcade.wait(0.5)
    arcade.shell.keys.idle = arcade.shell.top.age = seconds({"Attract": 29.5, "Sleep": 119}[screen])
    arcade.wait_for(screen, 2)
    return arcade


def test_left_alone_it_shows_each_game_and_its_table_in_silence_then_sleeps():
    arcade = Arcade(list(installed_games().values())[:6])
    arcade.store.add_score("soccer-pong", "", 900, "ZED")
    arcade.store.remember("console", "sleep", "5 min")
    arcade.wait_for("Attract", 40)
    arcade.heard.clear()
    shown, tables = set(), 0
    for _ in range(120):
        arcade.leave_alone(1)
        shown.add(arcade.shell.top.cartridge)
        tables += arcade.frame.image().getpixel((0, 7)) == (10, 73, 82)  # the line under a page's title
        assert arcade.output.music is None
    assert len(shown) == 6 and tables >= 5
    arcade.wait_for("Sleep", 160)
    assert arcade.output.asleep and not arcade.frame.image().getbbox()
    assert arcade.heard == [] and not arcade.store.plays and len(list(arcade.store.scores())) == 1


@pytest.mark.parametrize("screen", ["Attract", "Sleep"])
@pytest.mark.parametrize(
    "touch",
    [
        lambda arcade: arcade.press("fire", player=1),
        lambda arcade: arcade.press("pause"),
        lambda arcade: arcade.press("down"),
        lambda arcade: arcade.hands.axis(Control("x"), 0.3),
        lambda arcade: arcade.turn_knob(0.9),
        lambda arcade: arcade.inputs.set_tilt((0.4, 0)),
    ],
)
def test_any_control_wakes_it_and_does_nothing_else(screen, touch):
    arcade = left_until(screen)
    touch(arcade)
    arcade.tick(2)
    assert arcade.screen == "Menu" and arcade.frame.image().getbbox()


@pytest.mark.parametrize("screen", ["Attract", "Sleep"])
@pytest.mark.parametrize("axis", ["x", "y"])
def test_the_stick_that_wakes_it_does_nothing_until_it_is_let_go(screen, axis):
    arcade = left_until(screen)
    for push in (0.15, 0.3, 0.6, 1):
        arcade.hands.axis(Control(axis), push)
        arcade.wait(0.05)
    for _ in range(20):
        arcade.wait(0.05)
        assert (arcade.screen, arcade.shell.top.place) == ("Menu", 0)
    arcade.hands.axis(Control(axis), 0)
    arcade.tick(2)
    arcade.press("right")
    assert arcade.shell.top.place == 1


@pytest.mark.parametrize("paused", [False, True])
def test_an_abandoned_match_returns_to_attract_mode(paused):
    arcade = Arcade()
    arcade.open("Soccer Pong")
    if paused:
        arcade.press("pause")
    arcade.wait(50)
    assert arcade.screen == ("Pause" if paused else "Play")
    arcade.wait_for("Attract", 320)


def test_quick_taps_work_beside_a_stick_that_rests_off_centre():
    arcade = Arcade()
    arcade.hands.axis(Control("y", 1), -0.28)
    arcade.press("fire", "right", "right", "right")
    assert arcade.shell.top.place == 3
