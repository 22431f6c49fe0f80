"""However a player leaves a match or its initials, what was earned stays, and the panel claims no more."""

from contextlib import closing
from math import cos, radians, sin
from random import Random

import pytest

from consoled.engine import BLACK, RED, Cartridge, Game, dim
from consoled.hal.controls.inputs import Control
from consoled.shell.match.table import PLACES
from consoled.shell.preferences import game_scope
from consoled.store import Store
from tests.support.arcade import Arcade
from tests.support.score_games import GAMES, Darts, end_with, leaders, play


@pytest.fixture
def arcade():
    return Arcade(GAMES)


def crash(arcade):
    arcade.game.update = lambda controls: 1 / 0
    arcade.tick()


WAYS_TO_LEAVE = {
    "quit": lambda arcade: (arcade.press("pause"), arcade.choose("quit")),
    "restart": lambda arcade: (arcade.press("pause"), arcade.choose("restart")),
    "reset": lambda arcade: arcade.press("reset"),
    "hold reset": lambda arcade: arcade.hold("reset", 1),
    "walk away": lambda arcade: arcade.wait_for("Attract", 400),
    "crash": crash,
}


@pytest.mark.parametrize("way", WAYS_TO_LEAVE)
def test_a_run_that_is_left_keeps_its_points_once(arcade, way):
    arcade.open("Darts")
    arcade.game.scores[0] = 20
    arcade.press("pause", "pause")
    arcade.wait(2)
    arcade.game.scores[0] = 60
    WAYS_TO_LEAVE[way](arcade)
    assert leaders(arcade) == [("---", 60)]


def test_quitting_asks_for_initials_and_ends_at_the_menu(arcade):
    arcade.open("Darts")
    arcade.game.scores[0] = 60
    WAYS_TO_LEAVE["quit"](arcade)
    arcade.wait_for("Initials")
    arcade.dial("CAB")
    arcade.wait(1)
    arcade.press("fire")
    assert (arcade.screen, leaders(arcade)) == ("Menu", [("CAB", 60)])


class Golf(Darts):
    def record(self, seat):
        return 1000 - self.scores[seat]


class Unready(Darts):
    def record(self, seat):
        return self.final_score


@pytest.mark.parametrize(("game", "kept"), [(GAMES[1].game, []), (Golf, [3]), (Unready, [])])
def test_leaving_early_earns_no_time_and_no_finishers_bonus(game, kept):
    arcade = Arcade([Cartridge("game", game)])
    arcade.open(game.__name__)
    arcade.game.scores[0] = 3
    arcade.press("reset")
    assert arcade.screen == "Play" and [score.value for score in arcade.store.scores()] == kept


def test_a_run_that_falls_off_the_table_gives_the_place_back(arcade):
    for _ in range(PLACES):
        play(arcade, "Darts", 50)
    arcade.open("Darts")
    arcade.game.scores[0] = 60
    arcade.press("pause", "pause")
    arcade.wait(2)
    end_with(arcade, 40)
    assert leaders(arcade) == [("---", 50)] * PLACES


def test_a_score_is_saved_at_the_tick_that_decides_it_and_a_long_run_as_it_goes(tmp_path):
    class Celebrating(Game):
        draw = Darts.draw

        def update(self, controls):
            self.scores[0] = min(self.tick, 5000)
            if self.tick == 5000:
                self.decide()

    arcade = Arcade([Cartridge("party", Celebrating)], folder=tmp_path)
    arcade.open("Celebrating")
    arcade.wait(31)
    assert [score.value > 3000 for score in arcade.store.scores()] == [True]
    while not arcade.game.decided:
        arcade.tick()
    arcade.store.close()
    with closing(Store(tmp_path)) as store:
        assert [score.value for score in store.scores()] == [5000]


def test_thinking_for_a_minute_pauses_and_resuming_counts_in(arcade):
    arcade.open("Darts")
    game = arcade.game
    arcade.wait_for("Pause", 61)
    tick = game.tick
    arcade.wait(200)
    arcade.heard.clear()
    arcade.choose("resume")
    arcade.wait(1)
    assert game.tick == tick and arcade.frame.image().getbbox() and arcade.heard.count("console/move") == 3
    arcade.wait(0.3)
    assert arcade.game is game and game.tick > tick and not arcade.frame.image().getbbox()


def test_steering_by_a_slight_lean_is_not_idleness():
    arcade = Arcade()
    arcade.store.remember(game_scope("breakin"), "rules", "classic")  # which never runs out of balls
    arcade.open("BreakIn")
    lean = sin(radians(4))
    for step in range(700):
        arcade.inputs.set_tilt((lean * cos(step / 20), lean * sin(step / 20)))
        arcade.wait(0.1)
    assert arcade.screen == "Play"


def test_leaving_by_holding_reset_counts_one_play(arcade):
    arcade.open("Darts")
    arcade.hold("reset", 1)
    assert (arcade.screen, arcade.store.plays["darts"]) == ("Menu", 1)


def test_a_lead_over_the_computer_enters_no_table_for_two_people(arcade):
    arcade.open("Duel")
    arcade.game.scores[:] = 4, 1
    arcade.press("fire", player=1)
    end_with(arcade, 5, 1)
    assert leaders(arcade, 2, "players=2") == []
    assert leaders(arcade, 2) == [("---", 4)]


@pytest.mark.parametrize("title", ["Sky Siege", "Cave Raider"])
@pytest.mark.parametrize(("computers", "kept"), [(0, [30, 90]), (5, [])])
def test_a_friend_who_joins_late_is_ranked_and_both_keep_their_points_on_quitting(title, computers, kept):
    arcade = Arcade()
    arcade.open(title)
    arcade.wait(0.1)
    arcade.game.scores[:] = 40, computers
    arcade.press("fire", player=1)
    arcade.game.scores[:] = 90, 30
    WAYS_TO_LEAVE["quit"](arcade)
    assert sorted(score.value for score in arcade.store.scores() if "players=2" in score.variant) == kept


def at_the_initials(arcade):
    arcade.open("Darts")
    end_with(arcade, 9)
    arcade.wait_for("Initials")


@pytest.mark.parametrize(
    "leave",
    [
        lambda arcade: arcade.press("reset"),
        lambda arcade: arcade.press("pause"),
        lambda arcade: arcade.hold("reset", 1),
        lambda arcade: arcade.wait_for("Attract", 61),
        lambda arcade: arcade.wait(2.1),  # and then the power goes
    ],
)
@pytest.mark.parametrize(
    ("presses", "kept"), [("up fire up up", "BC-"), ("fire fire up", "AAB"), ("", "---")]
)
def test_initials_are_kept_however_their_screen_is_left(arcade, leave, presses, kept):
    at_the_initials(arcade)
    arcade.press(*presses.split())
    leave(arcade)
    assert leaders(arcade) == [(kept, 9)]


@pytest.mark.parametrize(
    ("typed", "kept"), [("ZOE", "ZOE"), ("ZOW\bE", "ZOE"), ("JO", "JO-"), ("\bAB\b\bXYZ", "XYZ")]
)
def test_initials_can_be_typed_and_rubbed_out(arcade, typed, kept):
    at_the_initials(arcade)
    for letter in typed:
        arcade.hands.type(letter)
    arcade.wait(0.1)
    arcade.press("fire")
    assert (arcade.screen, leaders(arcade)) == ("ScoreScreen", [(kept, 9)])


def test_a_deleted_score_is_named_and_brings_no_hidden_one_back(arcade):
    for score in range(1, PLACES + 2):
        play(arcade, "Darts", score * 10)
    arcade.open("Settings")
    arcade.choose("service", "delete a score", "Darts", "---")
    assert arcade.shell.top.title == "Delete --- 80?"
    arcade.confirm()
    assert [value for _, value in leaders(arcade)] == [70, 60, 50, 40, 30, 20]


def test_a_cabinet_that_cannot_save_says_so_and_claims_nothing(tmp_path):
    (tmp_path / "file").touch()
    arcade = Arcade(GAMES, folder=tmp_path / "file" / "state")
    arcade.open("Darts")
    end_with(arcade, 180)
    arcade.wait(3.1)
    assert "console/record" not in arcade.heard and "console/refuse" in arcade.heard
    arcade.hold("reset", 1)
    assert {dim(RED, 0.7), BLACK} <= {
        arcade.wait(0.5) or arcade.frame.image().getpixel((0, 0)) for _ in range(6)
    }
    arcade.open("Settings")
    arcade.choose("service", "clear scores")
    arcade.confirm()
    arcade.wait_for("Notice", 4)
    assert arcade.shell.top.title == "Not saved"
    arcade.store.close()


@pytest.mark.parametrize("seed", range(8))
def test_careless_hands_never_lose_the_best_run_or_enter_one_twice(seed):
    runs = []

    class Counter(Darts):
        def __init__(self):
            runs.append(self)

        def update(self, controls):
            self.scores[0] += controls.players[0].fire.pressed

    random, arcade = Random(seed), Arcade([Cartridge("counter", Counter)])
    roles = ["fire"] * 6 + ["pause", "reset", "down", "up"]
    for _ in range(150):
        arcade.hands.switch(control := Control(random.choice(roles)), True)
        arcade.wait(random.choice([0.02, 0.1, 0.9]))
        arcade.hands.switch(control, False)
        arcade.tick(2)
    arcade.shell.home()
    best = sorted((run.scores[0] for run in runs if run.scores[0]), reverse=True)[:PLACES]
    assert best and sorted((score.value for score in arcade.store.scores()), reverse=True)[:PLACES] == best
