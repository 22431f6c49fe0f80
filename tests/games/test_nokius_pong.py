from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.engine import NOKIA, Ball, Match, seconds
from consoled.engine.contract import random_hand
from tests.support.pictures import assert_looks_like
from tests.support.seated import Seated, cartridge, lit, picture


class AtTable(Seated):
    def __init__(self, seed=0, **chosen):
        super().__init__("nokius-pong", seed, **chosen)
        self.table = self.game.table

    def put(self, *ball, paddles=(28, 28)):
        self.game.wait.ticks = 0
        self.table.ball = Ball(*ball)
        for paddle, position in zip(self.table.paddles, paddles, strict=True):
            paddle.position = position
        return self.table.ball

    def hit(self, offset=0, dy=0.5):
        """The left paddle meets the ball `offset` below its centre."""
        ball = self.put(6.01, 28 + offset, -1, dy)
        self.wait()
        return ball

    def fire(self, *seats, paddles):
        self.put(42, 12, 0, 0, paddles=paddles)  # the ball keeps out of it
        for seat in seats:
            self.table.charges[seat] = 30
            self.pads[seat].fire.set(True)
        self.wait()

    def score_for(self, seat):
        self.put((83.9, 0.1)[seat], 12, (1, -1)[seat], 0.5)
        self.wait()


@pytest.fixture
def play():
    return AtTable()


def test_a_countdown_of_three_starts_the_match(play):
    ball, x = play.table.ball, play.table.ball.x
    play.until(lambda: ball.x != x)
    assert play.heard == ["count", "count", "count", "serve"]


def test_serves_start_near_the_middle():
    balls = [AtTable(seed).table.ball for seed in range(300)]
    assert {ball.x - 1 for ball in balls} == set(range(40, 44))
    assert {ball.y - 1 for ball in balls} == set(range(10, 40))
    assert {(ball.dx, ball.dy) for ball in balls} == {(1, 0.5), (1, -0.5), (-1, 0.5), (-1, -0.5)}


def test_the_original_display_has_the_original_sizes(play):
    play.put(41, 21, 0, 0, paddles=(13, 44))
    field = {(x, y) for x, y in lit(picture(play.match, NOKIA)) if y >= 9}
    blocks = ((3, 9, 8), (80, 40, 8), (40, 20, 2))
    assert field == {(x + i, y + j) for x, y, height in blocks for i in (0, 1) for j in range(height)}


def test_in_ten_steps_of_40_ms_the_ball_and_a_paddle_move_ten(play):
    ball = play.put(30, 20, 1, 0.5)
    play.pads[0].y = -1
    play.wait(seconds(0.4))
    assert (ball.x, ball.y, play.table.paddles[0].position) == pytest.approx((40, 25, 18))


def test_a_knob_places_the_paddle(play):
    play.pads[1].absolute, play.pads[1].x = True, 1
    play.wait()
    assert play.table.paddles[1].position == 44


@pytest.mark.parametrize(("y", "dy"), [(11, -0.5), (46, 0.5)])
def test_the_top_and_bottom_reflect(play, y, dy):
    ball = play.put(30, y, 1, dy)
    play.until(lambda: play.heard == ["wall"])
    assert ball.dy == -dy


@pytest.mark.parametrize(
    ("offset", "dy", "leaves", "charge"),
    [(-1.8, 0.75, 0.5, 2), (1.8, -0.5, -0.5, 2), (-2.5, 0.5, -0.75, 4), (4.8, -0.5, 0.75, 4)],
)
def test_the_middle_returns_the_ball_and_an_end_sends_it_that_way(play, offset, dy, leaves, charge):
    ball = play.hit(offset, dy)
    assert (ball.dx, ball.dy, play.table.charges) == (1, leaves, [charge, 0])


def test_a_ball_past_the_paddle_is_a_point_and_the_loser_receives(play):
    play.hit(5.2)
    play.until(lambda: "point" in play.heard)
    assert (play.game.scores, play.table.ball.dx) == ([0, 1], -1)


def test_each_hit_takes_a_millisecond_off_down_to_nine_and_that_carries_over(play):
    play.hit()
    play.score_for(0)
    assert play.table.step_ms == 39
    for _ in range(40):
        play.hit()
    ball = play.put(20, 20, 1, 0)
    play.wait(27)
    assert ball.x == pytest.approx(20 + 225 / 9)


def test_fire_needs_a_full_bar_and_empties_it(play):
    for _ in range(14):
        play.hit()
    play.pads[0].fire.set(True)
    play.wait()
    assert not play.table.shots
    play.hit(offset=3)
    assert play.table.charges == [30, 0] and play.heard[-1] == "charged"
    play.wait()
    assert list(play.table.shots) == [0] and play.table.charges == [0, 0]


def test_a_shot_flies_straight_and_scores_if_it_passes(play):
    play.fire(0, paddles=(20, 40))
    shot, x = play.table.shots[0], play.table.shots[0].x
    play.wait(seconds(0.4))
    assert (shot.x - x, shot.y) == pytest.approx((10, 20))
    play.until(lambda: "point" in play.heard)
    assert play.game.scores == [1, 0] and not play.table.shots


def test_a_blocked_shot_comes_back_to_be_caught(play):
    play.fire(0, paddles=(20, 22))
    play.until(lambda: not play.table.shots)
    assert (play.heard, play.game.scores) == (["fire", "block", "catch"], [0, 0])


def test_a_shooter_who_drops_a_blocked_shot_loses_the_point(play):
    play.fire(1, paddles=(20, 22))
    play.pads[1].y = 1
    play.until(lambda: not play.table.shots)
    assert (play.heard, play.game.scores) == (["fire", "block", "point"], [1, 0])


def test_both_shots_can_fly_at_once(play):
    play.fire(0, 1, paddles=(27, 30))
    play.wait(100)
    assert_looks_like(picture(play.match), "nokius-pong-shots")
    assert_looks_like(picture(play.match, NOKIA), "nokius-pong-shots-84x48")
    play.until(lambda: not play.table.shots)
    assert play.heard.count("catch") == 2


def test_the_first_to_ten_wins(play):
    for seat in (0, *[1] * 9):
        play.score_for(seat)
    assert "victory" not in play.heard
    play.score_for(1)
    assert play.until(lambda: play.game.over) == seconds(3)
    assert (play.game.winner, play.game.record(1), play.game.record(0)) == (1, 1400, None)


@given(st.integers(0, 9999), st.integers(9, 40))
def test_the_ball_stays_on_the_table(seed, step_ms):
    play, random = AtTable(seed), Random(seed)
    play.table.step_ms = step_ms
    for _ in range(1200):
        for pad in play.pads:
            random_hand(pad, random)
        play.wait()
        assert 10 <= play.table.ball.y <= 47 and 0 < play.table.ball.x < 84


@given(st.integers(9, 40), st.floats(-4.9, 4.9), st.floats(60, 78))
def test_no_ball_is_fast_enough_to_pass_through_a_paddle(step_ms, offset, x):
    play = AtTable()
    play.table.step_ms = step_ms
    ball = play.put(x, 28 + offset, 1, 0)
    play.until(lambda: play.heard)
    assert ball.dx == -1 and play.game.scores == [0, 0]


def test_stronger_computers_keep_longer_rallies():
    def hits(strength):
        match = Match(cartridge("nokius-pong"), 1, {"computer": strength, "start": "wild"})
        match.step(seconds(900))
        assert match.game.over
        return sum(match.game.hits) / sum(match.game.scores)

    assert hits("easy") < hits("normal") < hits("hard")


def test_two_paddles_left_where_they_return_the_ball_do_not_rally_for_ever():
    play = AtTable()
    play.table.step_ms = 9
    play.put(7, 19, 1, 0.5, paddles=(19, 34))
    play.until(lambda: any(play.game.scores), limit=seconds(30))
    assert sum(play.game.hits) > 12
