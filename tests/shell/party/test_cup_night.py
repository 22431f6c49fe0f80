from consoled.engine import Cartridge
from consoled.party import Event
from consoled.shell.party import cup_night
from tests.support.arcade import Arcade
from tests.support.party_arcade import GAMES, Duel, PartyArcade


def cup_of_phones(*names, games=GAMES):
    arcade = PartyArcade(games)
    for phone in arcade.invite(*names):
        phone.say(Event.CUP)
    arcade.wait_for("CupSignUp")
    return arcade


def play_out(arcade):
    """In each match, the phone that joined first wins."""
    while arcade.answer_calls_until("CupPlay", "CupChampion") or arcade.screen == "CupPlay":
        next(phone for phone in arcade.phones if phone.view.status == "playing").press("right", "down")
    return arcade.shell.top.name


def cup_at_the_cabinet(games=GAMES[:1]):
    arcade = Arcade(games)
    arcade.open("Cup")
    for _ in range(3):
        arcade.choose("add player")
        arcade.dial("AAA")
    arcade.press("pause")  # which wipes nothing
    arcade.choose("start")
    return arcade


def test_phones_play_a_whole_cup_though_one_leaves_and_one_never_answers():
    arcade = cup_of_phones("ann", "bob", "cat", "dan", "eve")
    ann, _, _, dan, eve = arcade.phones
    arcade.absent = [eve]
    arcade.answer_calls_until("CupPlay")
    dan.say(Event.LEFT)
    (late,) = arcade.invite("fay")
    late.say(Event.CUP)
    assert late.view.message == "This cup has begun. Join the next one."
    assert play_out(arcade) == "ANN"
    assert ann.view.standings[0] == ("ANN", 9)
    arcade.answer_calls_until("Menu")
    arcade.answer_calls_until("Menu")
    assert (ann.view.standings, ann.view.in_cup, len(arcade.who("playing"))) == ((), False, 4)


def test_three_share_two_sticks_on_a_cabinet_with_no_phones():
    arcade = cup_at_the_cabinet()
    while arcade.screen != "CupChampion":
        arcade.press("fire", player=1)
        arcade.press("fire")
        arcade.wait_for("CupPlay")
        arcade.press("right", "down", player=1)
        while arcade.screen not in ("CupCall", "CupChampion"):
            arcade.press("fire")
    assert {score.initials for score in arcade.store.scores()} <= {"AAA", "AA2", "AA3"}
    assert len(list(arcade.store.scores())) == 5
    arcade.wait_for("Menu")
    arcade.open("Duel", player=3)
    assert arcade.screen == "Play"


def test_with_one_stick_each_plays_in_turn_and_the_best_result_wins():
    arcade = cup_at_the_cabinet()
    for points in (1, 3, 2):
        arcade.wait_for("CupCall")
        arcade.hold("fire", 1.6)
        arcade.wait_for("CupPlay")
        assert len(arcade.shell.top.match.people) == 1
        arcade.press(*["right"] * points, "down")
    assert [standing.points for standing in arcade.shell._turns.party.standings] == [3, 2, 1]


def test_no_button_wipes_a_cup_but_the_cabinet_can_end_it():
    arcade = cup_of_phones("ann", "bob", "cat")
    arcade.wait_for("CupCall")
    for phone in arcade.phones[:2]:
        phone.say(Event.READY)
        phone.press("reset", time=1)
    arcade.hold("reset", 1)
    assert arcade.screen == "CupCall"
    arcade.press("pause")
    arcade.choose("end the cup")
    arcade.wait(0.2)
    assert (arcade.screen, arcade.who("called")) == ("Menu", ["ANN", "BOB", "CAT"])


def test_a_match_that_would_not_end_is_decided_by_its_scores(monkeypatch):
    monkeypatch.setattr(cup_night, "LONGEST_MATCH", 240)
    arcade = cup_of_phones("ann", "bob", "cat", games=GAMES[2:])
    arcade.answer_calls_until("CupPlay")
    arcade.phones[1].press("right")
    arcade.wait_for("CupStandings")
    arcade.wait(0.2)
    assert arcade.phones[0].view.standings[0] == ("BOB", 3)


def test_a_game_that_crashes_does_not_break_the_cup():
    class Broken(Duel):
        def __init__(self):
            raise ValueError("oops")

    arcade = cup_of_phones("ann", "bob", "cat", "dan", games=[Cartridge("broken", Broken)])
    arcade.answer_calls_until("CupChampion", longest=120)
