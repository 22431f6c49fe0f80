from math import dist

import pytest

from consoled.engine import MATRIX, PANEL, Canvas, Direction, Match, seconds
from consoled.engine.grid_court import GridBall
from consoled.games.tennis.state import Moment
from consoled.games.tennis.view import TennisView
from tests.support.pictures import assert_looks_like
from tests.support.seated import OnCourt, cartridge, lit, picture


def score_for(play, seat):
    play.put((3, 0, 1, -1) if seat == 0 else (3, 7, 1, 1))
    play.steps()


def test_serves_start_mid_court_and_fly_to_the_far_end():
    serves = {OnCourt("tennis", seed).ball for seed in range(400)}
    assert serves == {
        (x, y, dx, 1 if y < 4 else -1) for x in range(1, 7) for y in range(2, 6) for dx in (-1, 1)
    }


def test_the_top_paddle_meets_the_ball_on_row_one():
    play = OnCourt("tennis")
    play.put((1, 2, 1, -1), paddle=3, seat=1)
    assert play.steps() == (2, 1, -1, 1)


def test_the_top_paddle_has_the_late_catch_and_spin_too():
    play = OnCourt("tennis")
    play.put((3, 2, -1, -1), paddle=6, seat=1)
    play.steps()
    play.turn_knob(1, seat=1)
    assert play.steps() == (1, 1, -1, 1)


@pytest.mark.parametrize(("ball", "scores"), [((4, 1, 1, -1), [1, 0]), ((4, 6, 1, 1), [0, 1])])
def test_a_point_falls_only_when_the_ball_leaves_the_field(ball, scores):
    play = OnCourt("tennis")
    play.turn_knob(0, seat=1)
    play.put(ball, paddle=0)
    play.steps()
    assert play.game.scores == [0, 0]
    play.steps()
    assert play.game.scores == scores


def test_the_lamps_show_the_first_players_points():
    play = OnCourt("tennis", rules="classic")
    for seat, lamps in ((1, 0), (0, 1), (1, 1), (0, 2), (0, 3)):
        score_for(play, seat)
        assert play.game.lamps == lamps


@pytest.mark.parametrize("seat", [0, 1])
def test_in_classic_rules_the_first_to_three_wins_and_a_face_ends_it(seat):
    play = OnCourt("tennis", rules="classic")
    for scorer in (seat, 1 - seat, seat, seat):
        score_for(play, scorer)
    assert play.heard == ["happy"]
    assert_looks_like(picture(play.match, MATRIX), "tennis-happy")
    assert play.until(lambda: play.game.over) > seconds(2.9)
    assert (play.game.winner, play.game.record(seat), play.game.record(1 - seat)) == (seat, 700, None)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_person_whom_the_computer_beats_gets_the_sad_tune_and_face(seat):
    match = Match(cartridge("tennis"), 1, {"computer": "hard", "speed": "fast"})
    match.join(seat).x = -1
    for _ in range(seconds(600)):
        match.step()
        if match.game.winner is not None:
            break
    assert (match.game.winner, match.game.effects[-1].name) == (1 - seat, "sad")
    assert_looks_like(picture(match, MATRIX), "tennis-sad")


def test_the_matrix_shows_the_cells():
    play = OnCourt("tennis")
    play.turn_knob(6, seat=1)
    play.put((2, 3, 1, 1), paddle=1)
    play.wait()
    assert lit(picture(play.match, MATRIX)) == {(1, 7), (2, 7), (6, 0), (7, 0), (2, 3)}


def test_the_court_looks_right():
    play = OnCourt("tennis", rules="classic")
    score_for(play, 0)
    play.put((1, 2, 1, 1), paddle=4)
    play.wait(125)
    assert_looks_like(picture(play.match), "tennis-rally")


@pytest.mark.parametrize("seed", range(4))
def test_a_view_that_is_told_only_cells_glides_with_the_real_one(seed):
    match = Match(cartridge("tennis"), seed, {"computer": "hard"})
    game, remote, apart = match.game, TennisView(match.game.state._replace(heading=None)), []
    while game.winner is None:
        match.step()
        remote.watch(game.state._replace(heading=None, countdown=0))
        gap = dist((remote.court.x, remote.court.y), (game.view.court.x, game.view.court.y))
        if game.court.rally:  # a serve's heading cannot be known before its first step
            apart.append(gap > 0.01)
    assert sum(apart) / len(apart) < 0.02


def test_a_remote_ball_that_stops_settles_on_its_cell():
    state = Moment((3, 3), (2, 2), (0, 0), 300)
    view, canvas = TennisView(state), Canvas(PANEL)
    for _ in range(seconds(1)):
        view.watch(state._replace(ball=(3, 3)))
    view.draw(canvas)
    assert canvas.frame().image().getpixel((28, 28)) == (225, 255, 40)


def test_stronger_computers_keep_longer_rallies():
    def returns(strength):
        matches = [
            Match(cartridge("tennis"), seed, {"computer": strength, "speed": "fast"}) for seed in range(6)
        ]
        for match in matches:
            match.step(seconds(600))
            assert match.game.over
        return sum(sum(match.game.returns) for match in matches)

    assert returns("easy") < returns("normal") < returns("hard")


def test_two_friends_who_keep_a_rally_going_earn_no_more_than_a_good_match():
    play = OnCourt("tennis", speed="blur", rules="classic")
    while play.game.returns[0] < 200:
        for seat in (0, 1):
            play.turn_knob(play.ball.best_paddle, seat)
        play.wait()
    for _ in range(3):
        score_for(play, 0)
    assert play.game.record(0) == 500 + 300 + 5 * 90


def rally(play, returns):
    while play.game.court.rally < returns:
        for seat in (0, 1):
            play.turn_knob(play.ball.best_paddle, seat)
        play.wait()
    return play.game.court.step_ms


def test_each_return_quickens_the_ball_until_the_point_is_over():
    play = OnCourt("tennis")
    assert [rally(play, returns) for returns in (0, 1, 5, 10, 30)] == [300, 250, 150, 100, 50]
    score_for(play, 0)
    assert play.game.court.step_ms == 300
    served = play.ball
    assert play.until(lambda: play.ball != served) < seconds(1.4)


def test_the_first_to_five_wins_and_the_three_lamps_share_the_way():
    play, seen = OnCourt("tennis"), []
    for _ in range(5):
        score_for(play, 0)
        seen.append((play.game.lamps, play.game.winner))
    assert seen == [(0, None), (1, None), (1, None), (2, None), (3, 0)]


@pytest.mark.parametrize(("rules", "direction"), [("classic", None), ("arcade", Direction(300))])
def test_classic_rules_and_the_radio_keep_one_speed_and_end_at_three(rules, direction):
    play = OnCourt("tennis", rules=rules)
    play.game.direction = direction
    assert rally(play, 6) == 300
    for _ in range(3):
        score_for(play, 0)
    assert play.game.winner == 0


def test_the_hard_computer_plays_away_from_your_paddle():
    def mean_landing(my_paddle):
        columns = []
        for seed in range(20):
            match = Match(cartridge("tennis"), seed, {"computer": "hard"})
            pad, court = match.join(0), match.game.court
            pad.absolute, pad.x = True, my_paddle
            match.step()
            court.ball, court.wait.ticks = GridBall(1, 4, 1, -1), 0
            match.step(seconds(2.3))
            columns.append(court.ball.stepped().x)
        return sum(columns) / len(columns)

    assert mean_landing(-1) > mean_landing(1) + 1
