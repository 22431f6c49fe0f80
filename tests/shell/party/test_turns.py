import pytest

from consoled.engine import WHITE
from consoled.party import Event, Table
from tests.support.party_arcade import PartyArcade


def begin(title, *names, **options):
    arcade = PartyArcade(**options)
    phones = arcade.invite(*names)
    phones[0].open(title)
    arcade.answer_calls_until("PartyPlay")
    return arcade, *phones


def shows_the_code(arcade):
    return arcade.frame.image().getpixel((1, 1))[:3] == WHITE


def test_the_winner_stays_on_for_three_wins_and_the_loser_goes_to_the_back():
    arcade, ann, _, cat, dan = begin("Duel", "ann", "bob", "cat", "dan")
    assert (cat.view.place, dan.view.place) == (1, 2)
    pairs = []
    for _ in range(3):
        ann.press("down")
        arcade.answer_calls_until("PartyPlay")
        pairs.append(arcade.who("playing"))
    assert pairs == [["ANN", "CAT"], ["ANN", "DAN"], ["BOB", "CAT"]]


def test_a_game_for_one_passes_to_the_next_guest_and_scores_carry_their_initials():
    arcade, ann, bob = begin("Solo", "änn", "<b>ob")
    ann.press("right", "down")
    arcade.wait_for("Lobby")  # by itself, so with no dial
    arcade.wait(0.2)
    assert (ann.view.status, bob.view.status, bob.view.seconds) == ("in line", "called", 10)
    arcade.answer_calls_until("PartyPlay")
    assert arcade.who("playing") == ["BOB"]
    assert arcade.cabinet.phones.party.tables == (Table("Solo", "", (("ANN", "1"),)),)


def test_a_missed_call_goes_to_the_next_in_line():
    arcade, ann, bob, _ = begin("Solo", "ann", "bob", "cat")
    arcade.absent = [bob]
    ann.press("down")
    arcade.answer_calls_until("PartyPlay")
    assert (arcade.who("playing"), bob.view.message) == (["CAT"], "You missed your turn.")
    bob.say(Event.READY)
    assert bob.view.place == 2


def test_untouched_phones_lose_their_seats_to_those_who_wait():
    arcade = PartyArcade()
    arcade.invite("a", "b", "c", "d")
    arcade.wait(31)
    assert arcade.who("playing") == ["A", "B", "C", "D"]
    arcade.invite("e", "f")
    assert (arcade.who("watching"), arcade.who("called")) == (["A", "B"], ["E", "F"])


def test_the_owner_clears_the_line_and_a_guest_cannot():
    arcade = PartyArcade()
    first, *_, last = arcade.invite(*"abcdef")
    first.open("Settings")
    assert arcade.screen == "Notice"
    arcade.wait_for("Menu")
    arcade.open("Settings")
    arcade.choose("clear the line")
    arcade.wait(0.2)
    assert arcade.who("watching") == list("ABCDEF")
    last.say(Event.READY)
    assert arcade.who("playing") == ["F"]


def test_a_phone_that_comes_back_joins_the_line_and_displaces_nobody():
    arcade = PartyArcade()
    (early,) = arcade.invite("old")
    early.say(Event.LOST)
    ann, *_ = arcade.invite("ann", "bob", "cat")
    ann.open("Duel")
    early.say(Event.JOINED)
    arcade.wait_for("PartyPlay")
    assert (arcade.who("playing"), early.view.place, early.view.initials) == (["ANN", "BOB"], 2, "OLD")


def test_a_phone_that_found_no_seat_is_called_when_one_comes_free():
    arcade = PartyArcade()
    first, *_, fifth = arcade.invite(*"abcde")
    assert (fifth.view.status, fifth.view.player) == ("in line", None)
    first.say(Event.LEFT)
    assert fifth.view.status == "called"
    fifth.say(Event.READY)
    assert sorted(phone.view.player for phone in arcade.phones[1:]) == [0, 1, 2, 3]


def test_someone_at_the_stick_takes_turns_with_the_phones():
    arcade, ann, bob = begin("Duel", "ann", "bob", wired=())
    assert ann.view.player == 0
    arcade.press("fire", "right", "down")
    assert arcade.game.scores == [0, 0]  # the stick shares a number with her phone, but not her seat
    ann.press("down")
    arcade.wait_for("Lobby")
    arcade.press("fire")
    arcade.wait_for("PartyPlay")
    arcade.press("right")
    ann.press("left", "left")
    assert (arcade.game.scores, ann.view.seat, bob.view.place) == ([1, 2], 1, 1)


def test_a_phone_that_joins_during_a_match_at_the_cabinet_plays_next():
    arcade = PartyArcade()
    arcade.open("Solo")
    (ann,) = arcade.invite("ann")
    assert ann.view.status == "in line"
    arcade.press("down")
    arcade.answer_calls_until("PartyPlay")
    assert arcade.who("playing") == ["ANN"]


def test_a_match_at_the_cabinet_that_is_over_keeps_no_seat_from_the_first_phones():
    arcade = PartyArcade()
    arcade.open("Solo")
    arcade.hold("reset", 1)
    arcade.invite(*"abcd")
    assert arcade.who("playing") == list("ABCD")


@pytest.mark.parametrize("role", ["pause", "reset"])
def test_nobody_outside_the_match_can_pause_or_wipe_it(role):
    arcade, ann, _, cat = begin("Duel", "ann", "bob", "cat")
    ann.press("right")
    cat.press(role)
    arcade.press(role)
    arcade.hold(role, 1)
    assert (arcade.screen, arcade.game.scores[ann.view.seat]) == ("PartyPlay", 1)


def test_a_players_reset_only_pauses_however_it_is_pressed():
    arcade, _, bob = begin("Duel", "ann", "bob")
    match = arcade.shell.top.match
    for screen, time in [("PartyPause", 0.03), ("PartyPlay", 0.03), ("PartyPause", 1), ("PartyPlay", 1)]:
        bob.press("reset", time=time)
        assert (arcade.screen, arcade.shell.top.match) == (screen, match)


def test_a_pause_cannot_hold_up_the_line():
    arcade, ann, _ = begin("Solo", "ann", "bob")
    ann.press("pause")
    assert [row.label for row in arcade.shell.top.rows] == ["resume", "quit"]
    arcade.wait_for("PartyPlay", 21)
    arcade.answer_calls_until("Menu", longest=70)
    arcade.wait(0.2)
    assert ann.view.status != "playing"


def pause_and_resume(arcade, phone, role="pause"):
    """Whether the match was paused."""
    phone.press(role)
    if paused := arcade.screen == "PartyPause":
        phone.press(role)
    return paused


@pytest.mark.parametrize("role", ["pause", "reset"])
def test_pausing_again_and_again_cannot_hold_up_the_line(role):
    arcade, ann = begin("Solo", "ann")
    assert all(pause_and_resume(arcade, ann, role) for _ in range(5))  # nobody waits yet
    arcade.invite("bob")
    assert [pause_and_resume(arcade, ann, role) for _ in range(5)] == [True, True, True, False, False]
    arcade.wait(2)
    tick = arcade.game.tick
    ann.send(role, True)
    arcade.tick(60)
    assert arcade.game.tick == tick + 60
    ann.let_go()
    ann.press("down")
    arcade.answer_calls_until("PartyPlay")
    assert pause_and_resume(arcade, arcade.phones[1], role)


def test_a_phone_that_drops_out_again_and_again_cannot_hold_up_the_line():
    arcade, ann, bob, _ = begin("Duel", "ann", "bob", "cat")
    screens = []
    for phone in (bob, bob, bob, ann, bob):
        phone.say(Event.LOST)
        screens.append(arcade.screen)
        phone.say(Event.JOINED)
    assert screens == ["PhoneLost"] * 4 + ["PartyPlay"]
    assert arcade.who("playing") == ["ANN"]


def test_a_lost_phone_pauses_with_a_reason_and_comes_back_to_its_own_side():
    arcade, ann, bob = begin("Duel", "ann", "bob")
    seats = ann.view.seat, bob.view.seat
    arcade.wait(11)
    bob.say(Event.LOST)
    tick = arcade.game.tick
    ann.press("fire", "reset", "down")
    assert (arcade.screen, arcade.game.tick) == ("PhoneLost", tick)
    assert ann.view.message == "Paused: the cabinet has lost BOB's phone."
    bob.say(Event.JOINED)
    arcade.wait(2)
    assert (ann.view.seat, bob.view.seat, ann.view.message) == (*seats, "")
    bob.press("right", "down")
    assert [score.initials for score in arcade.store.scores()] == ["BOB"]


@pytest.mark.parametrize("way", ["lost", "left", "from the pause menu"])
def test_the_computer_plays_for_someone_who_has_gone_and_the_match_is_not_ranked(way):
    arcade, ann, bob = begin("Duel", "ann", "bob")
    ann.press("right")
    seat = bob.view.seat
    if way == "from the pause menu":
        bob.press("pause", "up", "fire")
    else:
        bob.say(Event.LOST if way == "lost" else Event.LEFT)
    arcade.wait_for("PartyPlay", 16)
    arcade.wait(2)
    assert not arcade.game.is_human(seat)
    bob.say(Event.JOINED)
    assert bob.view.status == "in line"
    ann.press("right", "down")
    kept = [(score.variant, score.value) for score in arcade.store.scores()]
    assert (arcade.screen, kept) == ("GameOver", [("players=2", 1)])  # the point that was won from Bob


def test_someone_alone_who_stays_away_keeps_the_score_so_far():
    arcade, ann = begin("Solo", "ann")
    ann.press("right")
    ann.say(Event.LOST)
    arcade.wait_for("Fanfare", 16)
    assert [(score.initials, score.value) for score in arcade.store.scores()] == [("ANN", 1)]


def test_only_the_one_who_earned_a_score_dials_its_initials():
    arcade, winner, rival = begin("Duel", "", "")
    winner.press("right", "down")
    arcade.wait_for("Initials")
    rival.press("up", "fire", "pause")
    arcade.press("up", "fire", "pause")
    winner.press("fire", "fire", "fire")
    assert [score.initials for score in arcade.store.scores()] == ["AAA"]


def test_the_code_comes_up_in_a_lull_after_a_match():
    arcade, ann = begin("Solo", "ann")
    ann.press("down")
    arcade.wait(9)
    assert shows_the_code(arcade)
    arcade.invite("bob")
    arcade.answer_calls_until("PartyPlay")
    assert arcade.who("playing") == ["BOB"]


@pytest.mark.parametrize(("wired", "screen"), [((), "Attract"), ((0,), "Sleep")])
def test_attract_mode_shows_the_code_and_stays_up_if_no_control_could_wake_it(wired, screen):
    arcade = PartyArcade(wired=wired)
    arcade.wait(31)
    assert shows_the_code(arcade)
    arcade.shell.keys.idle = arcade.shell.preferences.sleep_after
    arcade.tick()
    assert arcade.screen == screen
    (ann,) = arcade.invite("ann")
    ann.open("Solo")
    assert arcade.screen == "PartyPlay"
