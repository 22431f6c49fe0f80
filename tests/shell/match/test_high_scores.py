from contextlib import closing

import pytest

from consoled.engine import MATRIX, SMALL_PANEL
from consoled.shell.match.scores import ScoreScreen
from consoled.shell.match.table import PLACES, ScoreTable
from consoled.store import Store
from tests.support.arcade import Arcade
from tests.support.score_games import GAMES, end_with, leaders, play
from tests.support.waiting import wait_for


@pytest.fixture
def arcade():
    return Arcade(GAMES)


def test_a_score_is_on_the_disk_before_the_initials_and_again_with_them(tmp_path):
    def on_disk():
        with closing(Store(tmp_path)) as store:
            return [(score.initials, score.value) for score in store.scores()]

    arcade = Arcade(GAMES, folder=tmp_path)
    arcade.open("Darts")
    end_with(arcade, 180)
    wait_for(lambda: arcade.store.settled)
    assert on_disk() == [("---", 180)]
    arcade.wait_for("Initials")
    arcade.dial("ABE")
    assert arcade.screen == "ScoreScreen"
    arcade.store.close()
    assert on_disk() == [("ABE", 180)]


def test_a_record_is_cheered_only_once_a_slow_disk_has_it(arcade, monkeypatch):
    arcade.open("Darts")
    monkeypatch.setattr(Store, "settled", False)
    end_with(arcade, 180)
    arcade.wait(2)
    assert arcade.screen == "Fanfare" and "console/record" not in arcade.heard
    monkeypatch.undo()
    arcade.tick()
    assert arcade.heard[-1] == "console/record"


def test_a_player_still_mashing_does_not_skip_the_initials(arcade):
    arcade.open("Darts")
    end_with(arcade, 180)
    for _ in range(30):
        arcade.press("fire", "left")
        arcade.wait(0.2)
    arcade.wait_for("Initials")
    assert arcade.shell.top.slot == 0


def test_initials_can_be_entered_with_a_knob_and_then_another_match_played(arcade):
    arcade.turn_knob(0.5)
    arcade.open("Darts")
    end_with(arcade, 9)
    arcade.wait_for("Initials")
    for place in (2, 0, 1):
        arcade.turn_knob((place + 0.5) / 38)
        arcade.press("fire")
    assert leaders(arcade) == [("CAB", 9)]
    for _ in range(2):
        arcade.wait(1)
        arcade.press("fire")
    assert arcade.screen == "Play" and arcade.store.plays["darts"] == 2


def test_a_player_who_walks_away_keeps_the_score(arcade):
    arcade.open("Darts")
    end_with(arcade, 9)
    arcade.wait_for("Attract", 90)
    assert leaders(arcade) == [("---", 9)]


def test_most_points_lead_and_the_shortest_time(arcade):
    for score in (20, 30, 10):
        play(arcade, "Darts", score)
        play(arcade, "Sprint", score)
    assert [value for _, value in leaders(arcade, 0) + leaders(arcade, 1)] == [30, 20, 10, 10, 20, 30]


def test_a_score_outside_the_table_asks_for_no_initials(arcade):
    for _ in range(PLACES):
        play(arcade, "Darts", 50)
    arcade.open("Darts")
    end_with(arcade, 50)
    assert arcade.screen == "GameOver" and len(list(arcade.store.scores())) == PLACES


def test_difficulties_are_ranked_apart_and_looks_are_not(arcade):
    play(arcade, "Darts", 1)
    arcade.store.remember("game/darts", "colour", "blue")
    play(arcade, "Darts", 2)
    arcade.store.remember("game/darts", "distance", "far")
    play(arcade, "Darts", 3)
    assert leaders(arcade) == [("---", 2), ("---", 1)]
    assert leaders(arcade, variant="distance=far") == [("---", 3)]


def test_computer_play_never_enters_a_table(arcade):
    arcade.shell.play(GAMES[0])
    end_with(arcade, 99)
    arcade.hold("reset", 1)
    arcade.open("Duel")
    end_with(arcade, 0, 99)
    assert not list(arcade.store.scores())


def test_taking_over_the_computers_lead_earns_no_entry(arcade):
    arcade.open("Duel")
    arcade.game.scores[1] = 4
    arcade.press("fire", player=1)
    end_with(arcade, 0, 5)
    assert not list(arcade.store.scores())


def test_a_match_between_two_people_has_its_own_table(arcade):
    arcade.open("Duel")
    arcade.press("fire", player=1)
    end_with(arcade, 3, 5)
    assert leaders(arcade, 2, "players=2") == [("---", 5), ("---", 3)]


@pytest.mark.parametrize(("role", "player"), [("reset", 0), ("pause", 0), ("fire", 1)])
def test_no_button_during_the_celebration_loses_the_score_or_moves_it_to_another_table(arcade, role, player):
    arcade.open("Duel")
    game = arcade.game
    game.scores[:] = 5, 3
    game.decide(0)
    arcade.hold(role, 1, player)
    game.finish()
    arcade.tick()
    assert leaders(arcade, 2) == [("---", 5)]


@pytest.mark.parametrize("size", [MATRIX, SMALL_PANEL])
def test_a_small_display_comes_round_to_the_last_place(size):
    films = []
    for initials in ("ANN", "BOB"):
        arcade = Arcade(GAMES, size)
        for value in range(PLACES):
            arcade.store.add_score("darts", "", value, "TOP" if value else initials)
        arcade.shell.stack.home(ScoreScreen(arcade.store, ScoreTable(GAMES[0], "")))
        films.append([arcade.wait(0.25) or arcade.frame for _ in range(70)])
    assert films[0] != films[1]


@pytest.mark.parametrize("score", [1, 45], ids=["outside the table", "in its last place"])
def test_an_8x8_display_tells_the_whole_score(score):
    films = []
    for last_digit in (1, 2):
        arcade = Arcade(GAMES, MATRIX)
        for value in (40, *range(50, 49 + PLACES)):
            arcade.store.add_score("darts", "", value * 100, "TOP")
        arcade.open("Darts")
        end_with(arcade, score * 100 + last_digit)
        films.append([arcade.wait(0.1) or arcade.frame for _ in range(50)])
    assert films[0] != films[1]
