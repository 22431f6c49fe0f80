from math import dist

import pytest

from consoled.engine import MATRIX, PANEL, Cartridge, seconds
from consoled.games.tennis import Tennis
from consoled.teleball import Status
from consoled.teleball.states import State
from tests.support.arcade import installed_games
from tests.support.linked_arcades import Hall
from tests.support.pictures import assert_looks_like
from tests.support.plain_scenes import plain

either_side = pytest.mark.parametrize("side", ["master", "slave"])


def small_hall(**options):
    """The 8x8 display and one game are the quickest to draw."""
    return Hall(**{"size": MATRIX, "games": [installed_games()["tennis"]]} | options)


@pytest.fixture
def hall():
    return small_hall()


def notice_on(arcade, longest=5):
    arcade.wait_for("Notice", longest)
    return arcade.shell.top.title


def ball(arcade):
    return arcade.game.state.ball


def test_two_idle_cabinets_stay_idle(hall):
    hall.wait(35)
    assert hall.screens == ("Attract", "Attract")
    assert {arcade.remote.status for arcade in hall.arcades} == {Status.IN_RANGE}


def test_with_nobody_in_range_tennis_starts_at_once(hall):
    hall.air.blocked = True
    hall.wait(3.2)
    hall.master.open("Tennis")
    assert hall.master.screen == "Play"


@either_side
@pytest.mark.parametrize("loss", [0, 0.3])
def test_a_match_ends_with_one_score_and_counts_as_a_play(side, loss):
    hall = small_hall(loss=loss)
    master, slave = hall.start(getattr(hall, side))
    hall.until(lambda: hall.screens == ("Rematch", "Rematch"), 60)
    assert master.game.scores == slave.game.scores[::-1]
    assert max(master.game.scores) == 3
    for arcade in hall.arcades:
        won = arcade.game.scores[0] == 3
        assert arcade.shell.top.title == ("You win" if won else "You lose")
        assert ("tennis/happy" in arcade.heard, "tennis/sad" in arcade.heard) == (won, not won)
        assert arcade.store.plays["tennis"] >= 1
        assert not list(arcade.store.scores())
        assert arcade.shell.top.match.input_log is None


@either_side
def test_the_speed_is_the_inviters(hall, side):
    hall.start(getattr(hall, side), "wild")
    hall.wait(5)
    assert hall.master.game.court.step_ms == 100
    assert hall.slave.game.court.step_ms == pytest.approx(100, abs=10)


def test_each_player_is_at_the_bottom_and_hears_the_ball(hall):
    master, slave = hall.start(speed="normal")
    master.turn_knob(0)
    slave.turn_knob(1 / 6)
    hall.wait(0.2)
    assert (master.game.state.paddles, slave.game.state.paddles) == ((0, 5), (1, 6))
    assert ball(slave) == (7 - ball(master)[0], 7 - ball(master)[1])
    hall.until(lambda: any(slave.game.scores))
    hall.until(lambda: "tennis/wall" in slave.heard)
    assert {"tennis/count", "tennis/lost"} <= set(slave.heard)


def test_the_slaves_ball_glides_with_the_masters():
    gaps = []
    for seed in range(4):  # still paddles do not return a ball in every match
        hall = small_hall(seed=seed)
        for arcade in hall.arcades:
            arcade.shell.random.seed(seed)
        master, slave = hall.start(speed="brisk")
        while master.game.winner is None and len(gaps) < seconds(10):
            hall.tick()
            ours, theirs = master.game.view.court, slave.game.view.court
            if master.game.court.rally:
                gaps.append(dist((ours.x, ours.y), (7 - theirs.x, 7 - theirs.y)))
    assert sorted(gaps)[len(gaps) * 9 // 10] < 0.25


@either_side
def test_either_player_starts_the_rematch(hall, side):
    hall.start()
    hall.until(lambda: hall.screens == ("Rematch", "Rematch"), 60)
    getattr(hall, side).choose("play again")
    hall.wait(0.5)
    assert hall.screens == ("RadioPlay", "RadioPlay")
    assert [(one.game.scores, one.store.plays["tennis"]) for one in hall.arcades] == [([0, 0], 2)] * 2


@either_side
def test_reset_restarts_both(hall, side):
    hall.start()
    hall.until(lambda: any(hall.slave.game.scores))
    getattr(hall, side).press("reset")
    hall.wait(0.5)
    assert [(one.game.scores, one.game.state.countdown) for one in hall.arcades] == [([0, 0], 3)] * 2


@either_side
def test_either_player_changes_the_speed(hall, side):
    hall.start(speed="normal")
    player = getattr(hall, side)
    player.press("pause")
    player.choose("speed", "speed", "resume")
    hall.wait(2)
    assert [one.game.court.step_ms for one in hall.arcades] == [150, 150]


def test_the_master_pauses_both_and_the_paddles_still_move(hall):
    master, slave = hall.start(speed="normal")
    hall.wait(3.5)
    master.press("pause")
    held = ball(master), ball(slave)
    slave.turn_knob(0)
    hall.wait(10)
    assert (ball(master), ball(slave)) == held
    assert slave.remote.court.paused
    assert master.game.state.paddles[1] == 6
    master.choose("resume")
    hall.until(lambda: ball(slave) != held[1], 2)


def test_the_slaves_menu_does_not_stop_the_ball(hall):
    _, slave = hall.start()
    slave.press("pause")
    assert slave.shell.top.title == "Ball live!"
    hall.until(lambda: hall.screens == ("Rematch", "Rematch"), 60)


@either_side
@pytest.mark.parametrize("way", [["pause"], ["down", "fire"]])
def test_a_refusal_is_shown_and_the_invitation_does_not_return(hall, side, way):
    inviter = getattr(hall, side)
    guest = hall.invite(inviter)
    guest.press(*way)
    assert notice_on(inviter) == "No match"
    inviter.wait_for("Menu")
    assert guest.screen == "Menu"


def test_an_invitation_that_nobody_answers_lapses(hall):
    guest = hall.invite(hall.master)
    assert notice_on(hall.master, 31) == "No answer"
    assert notice_on(guest) == "Too late"


@either_side
@pytest.mark.parametrize("button", ["fire", "pause", "reset"])
def test_an_invitation_can_be_withdrawn(hall, side, button):
    inviter = getattr(hall, side)
    guest = hall.invite(inviter)
    hall.wait(0.5)
    inviter.press(button)
    assert (inviter.screen, notice_on(guest, 1)) == ("Menu", "Too late")


def test_a_press_meant_for_the_menu_does_not_accept(hall):
    hall.master.open("Tennis")
    hall.master.choose("invite rival")
    hall.slave.wait_for("Invitation")
    hall.slave.press("fire")
    assert hall.screens == ("Waiting", "Invitation")


@either_side
@pytest.mark.parametrize("idle", ["Attract", "Sleep"])
def test_an_invitation_reaches_an_idle_cabinet(hall, side, idle):
    guest = getattr(hall, side)
    guest.store.remember("console", "sleep", "2 min")
    guest.shell.preferences.refresh()
    guest.shell.keys.idle = guest.shell.top.age = seconds(30 if idle == "Attract" else 120)
    guest.wait_for(idle)
    hall.wait(4)
    hall.start(hall.other(guest))


@either_side
@pytest.mark.parametrize("how", ["resting", "picked", "picking"])
def test_an_invitation_reaches_a_cabinet_that_shows_a_scene(hall, side, how):
    guest = getattr(hall, side)
    guest.shell.set_games([*guest.shell.games, scene := plain("red")])
    guest.store.remember("console", "rest", "scenes")
    guest.shell.preferences.refresh()
    {
        "resting": guest.shell.sleep,
        "picked": lambda: guest.shell.play(scene),
        "picking": lambda: guest.open("Scenes"),
    }[how]()
    hall.wait(4)
    assert guest.shell.top.cartridge is scene
    hall.start(hall.other(guest))


def test_sleeping_cabinets_use_the_radio_seldom_and_still_find_each_other(hall):
    hall.air.blocked = True
    for arcade in hall.arcades:
        arcade.shell.keys.idle = arcade.shell.top.age = seconds(600)
    hall.wait(4)
    hall.air.blocked, before = False, hall.master.carrier.steps
    hall.wait(20)
    assert hall.screens == ("Sleep", "Sleep")
    assert hall.master.carrier.steps - before <= 41
    assert all(arcade.remote.status is Status.IN_RANGE for arcade in hall.arcades)


@either_side
def test_a_local_match_is_never_interrupted(hall, side):
    player = getattr(hall, side)
    inviter = hall.other(player)
    player.open("Tennis")
    inviter.open("Tennis")
    player.choose("play here")
    inviter.choose("invite rival")
    hall.wait(5)
    assert player.screen == "Play"
    assert player.carrier.station.link.state is State.BUSY


def quit_from_the_menu(arcade):
    arcade.press("pause")
    arcade.choose("quit")


def hold_reset(arcade):
    arcade.hold("reset", 1)


def walk_away(arcade):
    for minutes in (1, 5):  # it pauses first
        arcade.shell.keys.idle = arcade.shell.top.age = seconds(60 * minutes)
        arcade.tick(2)


def crash(arcade):
    arcade.game.update = lambda controls: 1 / 0


@either_side
@pytest.mark.parametrize("leave", [quit_from_the_menu, hold_reset, walk_away, crash])
def test_every_way_out_tells_the_rival_and_the_two_can_play_again(hall, side, leave):
    hall.start()
    leaver = getattr(hall, side)
    leave(leaver)
    assert notice_on(hall.other(leaver), 1) == "Goodbye"
    hall.wait(0.6)
    for arcade in hall.arcades:
        if arcade.screen != "Menu":
            arcade.press("pause")
    hall.until(lambda: all(arcade.remote.status is Status.IN_RANGE for arcade in hall.arcades), 5)
    hall.wait(0.1)
    hall.start()


def test_a_lost_link_is_shown_on_both_and_leads_to_the_menu(hall):
    hall.start(speed="crawl")
    hall.air.blocked = True
    assert [notice_on(arcade) for arcade in hall.arcades] == ["Link lost"] * 2
    hall.until(lambda: hall.screens == ("Menu", "Menu"))


def test_a_carrier_that_dies_is_a_lost_link(hall):
    master, _ = hall.start()
    master.carrier.line.cut()
    assert notice_on(master, 0.1) == "Link lost"


@either_side
def test_the_result_is_shown_though_the_rival_leaves_on_the_final_point(hall, side):
    hall.start()
    leaver = getattr(hall, side)
    hall.until(lambda: leaver.game.winner is not None, 60)
    verdict = "You lose" if leaver.game.winner == 0 else "You win"
    leaver.shell.home()
    assert notice_on(hall.other(leaver)) == verdict


@pytest.mark.parametrize("method", ["paddle", "scene"])
def test_a_fault_in_the_remote_interface_is_the_games(method):
    game = type("Faulty", (Tennis,), {method: lambda self: None})
    hall = small_hall(games=[Cartridge("faulty", game)])
    hall.invite(hall.master).press("fire")
    assert notice_on(hall.master) == "Sorry!"
    assert [game.name for game in hall.master.host.crashes] == ["faulty"]


def test_a_cabinet_without_a_game_for_the_link_is_silent():
    hall = small_hall()
    hall.master.shell.set_games([installed_games()["breakout"]])
    hall.wait(5)
    assert hall.slave.remote.status is Status.ALONE


def test_the_invitation_looks_right():
    hall = small_hall(size=PANEL)
    assert_looks_like(hall.invite(hall.master).frame, "radio-invitation")


def test_a_match_outlasts_a_pause_of_over_a_minute(hall):
    master, slave = hall.start()
    master.press("pause")
    hall.wait(62)
    assert hall.screens == ("RadioPause", "RadioPlay")
    master.choose("resume")
    hall.until(lambda: any(slave.game.scores), 10)
    assert hall.screens == ("RadioPlay", "RadioPlay")


@either_side
def test_waiting_for_a_rival_whose_speed_menu_holds_the_ball_is_not_idleness(hall, side, monkeypatch):
    hall.start()
    monkeypatch.setattr("consoled.teleball.states.BALL_IN_PLAY", ())  # as a handheld's menu leaves the link
    hall.wait(0.1)
    waiter = getattr(hall, side)
    assert waiter.remote.status is Status.HELD
    waiter.shell.keys.idle = waiter.shell.top.age = seconds(59.5)
    hall.wait(1)
    assert waiter.screen == "RadioPlay"
