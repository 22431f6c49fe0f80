"""One to four people: gathering, joining, results and tables."""

from random import Random

import pytest

from consoled.engine import MATRIX, NOKIA, PANEL, SIZES, Cartridge
from consoled.hal.controls.inputs import Control
from consoled.shell.match.table import ScoreTable
from tests.support.arcade import Arcade
from tests.support.party_game import PARTY, variant
from tests.support.pictures import assert_looks_like
from tests.support.score_games import GAMES, Duel, end_with


def gathered(*players, game=PARTY, **options):
    arcade = Arcade([game], **options)
    arcade.open("Party", players[0])
    for player in players[1:]:
        arcade.press("fire", player=player)
    return arcade


def playing(*players, **options):
    arcade = gathered(*players, **options)
    arcade.press("fire", player=players[0])
    return arcade


def entries(arcade):
    return sorted((score.variant, score.value) for score in arcade.store.scores())


def test_one_person_is_playing_at_their_second_press():
    arcade = playing(2)
    assert (arcade.screen, arcade.game.gathered) == ("Play", [2]) and arcade.now < 1


def test_only_the_starter_or_the_countdown_begins_it():
    arcade = gathered(1, 3, 3)
    assert arcade.screen == "Gathering" and not arcade.store.plays
    arcade.wait_for("Play", 6)
    assert arcade.game.gathered == [1, 3]


def test_a_late_joiner_leaves_time_for_another_and_a_full_house_does_not_wait():
    arcade = gathered(0)
    arcade.wait(5.5)
    arcade.press("fire", player=1)
    arcade.wait(3.5)
    arcade.press("fire", player=2)
    arcade.press("fire", player=3)
    arcade.wait_for("Play", 2.1)
    assert arcade.game.gathered == [0, 1, 2, 3]


@pytest.mark.parametrize("button", ["pause", "reset"])
def test_a_gathering_can_be_called_off(button):
    arcade = gathered(0, 1)
    arcade.press(button)
    assert arcade.screen == "Menu"


def test_a_two_seat_game_gathers_only_if_it_asks_and_seats_no_third():
    assert gathered(0, game=variant(seats=2)).screen == "Play"
    arcade = playing(3, 2, 0, game=variant(seats=2, gathers=True))
    assert arcade.shell.top.seating.seats == {3: 0, 2: 1}


@pytest.mark.parametrize("computer", [PARTY.game.computer, None])
def test_fire_from_outside_a_gathered_match_changes_nothing(computer):
    arcade = playing(0, game=variant(computer=computer))
    arcade.press("fire")
    arcade.press("fire", player=1)
    assert not arcade.game.is_human(1)
    arcade.wait_for("Fanfare")
    assert entries(arcade) == [("", 1)]


def test_players_three_and_four_start_and_join_a_two_seat_game():
    arcade = Arcade(GAMES)
    arcade.open("Duel", player=2)
    for player in (3, 0):
        arcade.press("fire", player=player)
    assert arcade.shell.top.match.controls.players == arcade.inputs.controls.players[2:]


@pytest.mark.parametrize(("starter", "other"), [(0, 1), (1, 0), (2, 1)])
@pytest.mark.parametrize("touch", [None, "left", "fire"])
def test_without_a_computer_both_pads_are_live_and_those_who_play_count(starter, other, touch):
    arcade = Arcade([Cartridge("duel", type("Duel", (Duel,), {"computer": None}))])
    arcade.open("Duel", starter)
    pads = arcade.inputs.controls.players
    assert set(arcade.shell.top.match.controls.players) == {pads[starter], pads[other]}
    arcade.press(*filter(None, [touch]), player=other)
    end_with(arcade, 5, 5)
    assert entries(arcade) == ([("players=2", 5)] * 2 if touch else [("", 5)])


@pytest.mark.parametrize(
    ("players", "winner", "verdict"),
    [((3,), 3, "You win"), ((3,), 0, "You lose"), ((0, 1, 3), 3, "P4 wins"), ((0, 3), 2, "CPU wins")],
)
def test_the_verdict(players, winner, verdict):
    arcade = playing(*players)
    arcade.game.finish(winner)
    arcade.tick()
    assert arcade.shell.top.title == verdict


def test_four_people_sign_their_own_scores_best_first_and_play_again_as_one_lineup():
    arcade = playing(0, 1, 2, 3, size=MATRIX)
    lineup = arcade.shell.top.lineup
    arcade.press("pause")
    assert arcade.shell.top.lineup is lineup
    arcade.press("pause")
    arcade.game.scores[:] = 10, 30, 40, 20
    arcade.game.finish(2)
    for seat, letter in zip((2, 1, 3, 0), "ABCD", strict=True):
        arcade.wait_for("Initials")
        assert (arcade.shell.top.title, arcade.shell.top.lineup) == (f"Player {seat + 1}", lineup)
        arcade.dial(letter * 3)
    table = ScoreTable(PARTY, "players=4").leaders(arcade.store)
    assert [(one.initials, one.value) for one in table] == [
        ("AAA", 40),
        ("BBB", 30),
        ("CCC", 20),
        ("DDD", 10),
    ]
    for _ in range(2):
        arcade.wait(0.7)
        arcade.press("fire", player=1)
    assert arcade.game.gathered == [0, 1, 2, 3] and arcade.shell.top.lineup is lineup


def test_new_players_gathers_afresh():
    arcade = playing(0, 1)
    end_with(arcade, 0, 0, 0, 0)
    arcade.wait(0.7)
    arcade.choose("new players")
    assert (arcade.screen, arcade.shell.top.seating.people) == ("Gathering", [0])


def test_the_computers_strength_names_a_table_only_while_it_has_a_seat():
    names = [ScoreTable.of(PARTY, {"computer": "hard"}, people).variant for people in (1, 2, 4)]
    assert names == ["computer=hard", "computer=hard,players=2", "players=4"]


def test_a_rematch_after_an_unranked_one_is_ranked():
    arcade = Arcade(GAMES)
    arcade.open("Duel")
    arcade.game.scores[1] = 4
    arcade.press("fire", player=1)
    end_with(arcade, 1, 5)
    arcade.wait(0.7)
    arcade.choose("play again")
    end_with(arcade, 2, 3)
    assert entries(arcade) == [("players=2", 2), ("players=2", 3)]


def test_high_scores_open_on_the_table_that_was_just_entered_and_turn_to_the_others():
    arcade = Arcade(GAMES)
    arcade.store.add_score("duel", "", 9, "OLD")
    arcade.open("Duel")
    arcade.press("fire", player=1)
    end_with(arcade, 3, 5)
    arcade.hold("reset", 1)
    arcade.press("down")
    arcade.choose("high scores")
    assert arcade.shell.top.table.description == "2 players"
    assert_looks_like(arcade.frame, "scores-of-two")
    arcade.press("right")
    assert arcade.shell.top.table.variant == ""


@pytest.mark.parametrize(("ticks", "written"), [(18912, "2:37.6"), (60, "0:00.5"), (7199, "1:00.0")])
def test_a_time_has_no_letter_to_be_taken_for_a_digit(ticks, written):
    assert ScoreTable(GAMES[1], "").written(ticks) == written


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_display_shows_who_is_in(size):
    assert len({gathered(0, player, size=size).frame for player in range(4)}) == 4


@pytest.mark.parametrize("size", [PANEL, NOKIA, MATRIX], ids=str)
def test_how_a_gathering_looks(size):
    assert_looks_like(gathered(0, 2, size=size).frame, f"gathering-{size}")


@pytest.mark.parametrize("seed", range(6))
def test_four_careless_players_share_no_seat_and_rank_only_their_own_play(seed, caplog):
    random = Random(seed)
    seats, computer = (4, 3, 2)[seed % 3], (PARTY.game.computer, None)[seed % 2]
    arcade = Arcade([variant(seats=seats, computer=computer, length=120)], MATRIX)
    seen, known = set(), 0
    for _ in range(500):
        role = random.choices(["fire", "left", "pause", "reset"], [30, 3, 1, 1])[0]
        arcade.hands.switch(control := Control(role, random.randrange(4) * (role in ("fire", "left"))), True)
        for tick in range(random.choice([2, 6, 20])):
            top = arcade.shell.top
            arcade.tick()
            arcade.hands.switch(control, False)
            if not tick:
                seen.add(type(top).__name__)
            if type(top).__name__ == "Play":
                taken, game = top.seating.seats, top.match.game
                assert top.lineup is top.seating and len(set(taken.values())) == len(taken)
                for player, seat in taken.items():
                    assert top.match.controls.players[seat] is arcade.inputs.controls.players[player]
                assert seats == 2 or game.gathered == sorted(taken.values())
                for score in list(arcade.store.scores())[known:]:
                    assert score.value in [game.scores[seat] for seat in taken.values()]
                    assert score.variant == f"players={len(taken)}" * (len(taken) > 1)
            known = len(list(arcade.store.scores()))
        if arcade.screen not in ("Menu", "Gathering", "Play", "Pause") and random.random() < 0.2:
            arcade.shell.home()
    assert known and {"Play", "Pause"} <= seen and not caplog.records
