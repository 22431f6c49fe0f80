import pytest

from consoled.engine import MATRIX, NOKIA, PANEL, SIZES, SMALL_PANEL
from consoled.hal.controls.inputs import Control
from consoled.plugins.sources import MENU_ORDER
from tests.support.arcade import Arcade, installed_games
from tests.support.pictures import assert_looks_like


@pytest.fixture
def arcade():
    arcade = Arcade()
    arcade.open("Soccer Pong")
    return arcade


@pytest.mark.parametrize("button", ["fire", "pause", "reset"])
def test_any_button_skips_the_splash(button):
    arcade = Arcade()
    arcade.press(button)
    assert arcade.screen == "Menu"


def test_the_splash_ends_by_itself_and_the_menus_preview_is_live_and_silent():
    arcade = Arcade()
    arcade.wait_for("Menu", 2)
    arcade.wait(2)
    before = arcade.frame.image().crop((16, 16, 48, 48))
    arcade.wait(1)
    assert arcade.frame.image().crop((16, 16, 48, 48)) != before
    assert arcade.heard == ["console/hello"] and arcade.output.music is None


@pytest.mark.parametrize(
    ("size", "titles"),
    [
        (PANEL, ["Soccer Pong", "Wallbreaker", "BreakOut", "Tennis", "Nokius Pong", "BreakIn"]),
        (MATRIX, ["BreakOut", "Tennis"]),
        (NOKIA, ["Nokius Pong", "BreakOut", "Tennis"]),
    ],
)
def test_the_menu_lists_only_the_games_that_fit(size, titles):
    games = [installed_games()[name] for name in MENU_ORDER]
    assert [game.title for game in Arcade(games, size).shell.games] == titles


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_game_starts_from_the_menu_and_pause_freezes_it(size):
    arcade = Arcade(size=size)
    for game in arcade.shell.games:
        arcade.open(game.title)
        arcade.wait_for("Play")
        arcade.wait(1)
        arcade.press("pause")
        tick = arcade.game.tick
        arcade.wait(1)
        assert (arcade.screen, arcade.game.tick, arcade.output.music) == ("Pause", tick, None)
        arcade.press("pause")
        arcade.wait(1.3)
        assert arcade.game.tick > tick and type(arcade.game) is game.game
        arcade.press("pause")
        arcade.choose("quit")
        assert arcade.screen == "Menu"


def test_the_computer_plays_the_free_seat_until_fire_joins_it(arcade):
    arcade.wait(1)
    assert arcade.game.pitch.ready == [False, True]
    arcade.press("fire", player=1)
    arcade.hold("right", 1, player=1)
    assert arcade.game.pitch.blocks[1].position == arcade.game.pitch.blocks[1].high


def test_player_two_can_start_a_one_player_game():
    arcade = Arcade()
    arcade.open("BreakOut", player=1)
    assert arcade.shell.top.match.controls.players[0] is arcade.inputs.controls.players[1]


def test_a_match_that_nobody_started_is_the_computers_until_fire_starts_afresh():
    arcade = Arcade()
    arcade.shell.play(installed_games()["soccer-pong"])
    arcade.wait(5)
    assert not arcade.game.pitch.resting or any(arcade.game.scores)
    arcade.press("fire")
    assert arcade.game.tick < 10 and arcade.shell.top.match.people == {0}


@pytest.mark.parametrize(
    "restart", [lambda a: a.press("reset"), lambda a: (a.press("pause"), a.choose("restart"))]
)
def test_a_restart_keeps_both_players(arcade, restart):
    arcade.press("fire", player=1)
    arcade.wait(2)
    restart(arcade)
    assert arcade.game.tick < 10 and arcade.shell.top.match.people == {0, 1}


@pytest.mark.parametrize(
    ("both", "winner", "verdict"), [(0, 0, "You win"), (0, 1, "You lose"), (1, 1, "P2 wins")]
)
def test_the_last_screen_says_who_won(arcade, both, winner, verdict):
    arcade.press(*["fire"] * both, player=1)
    arcade.game.record = lambda seat: None
    arcade.game.finish(winner)
    arcade.tick()
    assert arcade.shell.top.title == verdict


def test_the_menu_opens_on_a_game_made_for_the_display():
    arcade = Arcade(size=NOKIA)
    arcade.press("fire", "fire")
    assert arcade.game.title == "Nokius Pong"


def test_holding_reset_returns_to_the_menu(arcade):
    arcade.hold("reset", 1)
    assert arcade.screen == "Menu"


def test_a_games_music_and_effects_reach_the_speakers(arcade):
    arcade.hold("left", 1)
    assert arcade.output.music.key == "soccer-pong/terraces"
    assert "soccer-pong/whistle" in arcade.heard


def test_losing_a_pad_pauses_the_match(arcade):
    arcade.inputs.pads_lost += 1
    arcade.tick()
    assert arcade.screen == "Pause"
    arcade.inputs.pads_lost += 1
    arcade.tick()
    arcade.choose("resume")
    assert arcade.screen == "Play"


def test_holding_fire_pauses_only_a_cabinet_without_a_pause_button(arcade):
    arcade.hold("fire", 2)
    assert arcade.screen == "Play"


def test_one_knob_and_one_button_on_8x8_pick_play_pause_and_leave():
    arcade = Arcade([installed_games()[name] for name in MENU_ORDER], MATRIX, pause_button=False)
    arcade.turn_knob(0)
    arcade.press("fire")
    arcade.turn_knob(0.4)
    arcade.press("fire")
    assert arcade.game.title == "Tennis"
    arcade.wait(3.2)
    for position, paddle in ((0, [255, 255, 0, 0, 0, 0, 0, 0]), (1, [0, 0, 0, 0, 0, 0, 255, 255])):
        arcade.turn_knob(position)
        assert [arcade.frame.image().getpixel((x, 7)) for x in range(8)] == paddle
    arcade.hold("fire", 1)
    assert arcade.screen == "Pause"
    arcade.press("fire")
    assert arcade.screen == "Play"
    arcade.hold("fire", 1)
    arcade.turn_knob(0.9)
    arcade.press("fire")
    assert arcade.screen == "Menu"


def test_a_held_stick_steps_once_and_then_repeats():
    arcade = Arcade()
    arcade.press("fire")
    arcade.hands.axis(Control("x"), 0.8)
    arcade.wait(0.3)
    assert arcade.shell.top.place == 1
    arcade.wait(0.3)
    assert arcade.shell.top.place > 2


def test_a_second_display_shows_the_icon_and_then_the_score():
    arcade = Arcade(side=MATRIX)
    arcade.press("fire")
    arcade.wait(0.1)
    assert_looks_like(arcade.output.frames["side"], "side-icon")
    arcade.press("fire")
    arcade.game.scores[:] = [3, 1]
    arcade.wait(0.1)
    assert_looks_like(arcade.output.frames["side"], "side-score")


@pytest.mark.parametrize("size", [PANEL, SMALL_PANEL, NOKIA], ids=str)
def test_how_the_menu_and_a_settings_page_look(size):
    arcade = Arcade([installed_games()[name] for name in MENU_ORDER], size)
    arcade.press("fire")
    arcade.wait(1)
    assert_looks_like(arcade.frame, f"menu-{size}")
    arcade.press("down")
    assert_looks_like(arcade.frame, f"options-{size}")
