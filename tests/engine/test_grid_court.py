"""The ball and paddles that Tennis and BreakOut share."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.engine import seconds
from consoled.engine.grid_court import STEP_MS
from tests.support.seated import OnCourt, picture

LEFT, RIGHT, UP, DOWN = -1, 1, -1, 1


@pytest.fixture(params=["tennis", "breakout"])
def play(request):
    return OnCourt(request.param)


def paddle(play):
    return play.game.court.paddles[0].cell


def test_the_ball_takes_a_diagonal_step_every_300_ms(play):
    play.put((2, 4, RIGHT, DOWN))
    assert play.until(lambda: play.ball[:2] == (3, 5)) == seconds(0.3)


@pytest.mark.parametrize(("word", "ms"), STEP_MS.choices.items())
def test_the_speed_setting_sets_the_step(word, ms):
    play = OnCourt("tennis", speed=word)
    play.put((1, 2, RIGHT, DOWN))
    assert 50 <= ms <= 500
    assert play.until(lambda: play.ball.y == 5) == seconds(3 * ms / 1000)


def test_a_new_game_waits_three_seconds_and_counts_them(play):
    served = play.ball
    assert play.until(lambda: play.ball != served) == seconds(3.3)
    assert play.heard[:3] == ["count"] * 3


@pytest.mark.parametrize("name", ["tennis", "breakout"])
def test_in_classic_rules_a_lost_ball_waits_a_second_and_a_half(name):
    play = OnCourt(name, rules="classic")
    play.put((5, 7, RIGHT, DOWN), paddle=0)
    served = play.steps()
    assert play.heard == ["lost"]
    assert play.until(lambda: play.ball != served) == seconds(1.8)


@pytest.mark.parametrize(("x", "dx"), [(1, LEFT), (6, RIGHT)])
def test_a_wall_turns_the_ball_inward(play, x, dx):
    play.put((x, 4, dx, DOWN))
    assert play.steps() == (x + dx, 5, -dx, DOWN)
    assert play.heard == ["wall"]


@pytest.mark.parametrize(
    ("x", "dx", "leaves"),
    [
        (2, RIGHT, (LEFT, UP)),  # the near corner
        (3, RIGHT, (RIGHT, UP)),
        (4, RIGHT, (RIGHT, UP)),
        (5, RIGHT, (RIGHT, DOWN)),
        (1, RIGHT, (RIGHT, DOWN)),
        (5, LEFT, (RIGHT, UP)),  # the near corner
        (4, LEFT, (LEFT, UP)),
        (3, LEFT, (LEFT, UP)),
        (2, LEFT, (LEFT, DOWN)),
        (6, LEFT, (LEFT, DOWN)),
    ],
)
def test_a_paddle_returns_three_columns(play, x, dx, leaves):
    play.put((x - dx, 5, dx, DOWN), paddle=3)
    assert play.steps() == (x, 6, *leaves)
    assert play.heard == (["paddle"] if leaves[1] == UP else [])


@pytest.mark.parametrize(("x", "dx", "cell"), [(1, LEFT, 1), (6, RIGHT, 5)])
def test_the_wall_comes_before_the_paddle_and_its_corner_does_not_turn_the_ball_back(play, x, dx, cell):
    play.put((x, 5, dx, DOWN), paddle=cell)
    assert play.steps() == (x + dx, 6, -dx, UP)


def test_a_late_paddle_still_catches_the_ball(play):
    play.put((4, 5, RIGHT, DOWN), paddle=0)
    assert play.steps() == (5, 6, RIGHT, DOWN)
    play.wait(30)
    play.turn_knob(5)
    play.wait(6)
    assert play.ball == (6, 6, RIGHT, UP)  # undone, and spun by the paddle's dash


def test_a_ball_on_the_paddles_row_is_past_saving(play):
    play.put((3, 6, RIGHT, DOWN), paddle=0)
    play.steps()
    play.turn_knob(4)
    play.steps()
    assert play.heard == ["lost"]


@pytest.mark.parametrize(
    ("x", "start", "end", "spun_to"), [(3, 2, 3, 4), (3, 4, 3, 2), (6, 4, 5, 6), (1, 2, 1, 1), (5, 0, 5, 6)]
)
def test_a_moving_paddle_shifts_the_ball_but_never_to_a_wall(play, x, start, end, spun_to):
    play.put((x - 1, 5, RIGHT, DOWN), paddle=start)
    play.turn_knob(end)
    assert play.steps() == (spun_to, 6, RIGHT, UP)


def test_a_move_before_the_last_step_gives_no_spin(play):
    play.put((1, 4, RIGHT, DOWN), paddle=0)
    play.turn_knob(3)
    assert play.steps(2) == (3, 6, RIGHT, UP)


@given(st.lists(st.integers(0, 6), min_size=1, max_size=8))
def test_a_knob_lands_on_its_cell_in_one_tick(cells):
    play = OnCourt("tennis", speed="crawl")
    for cell in cells:
        play.pads[0].absolute, play.pads[0].x = True, cell / 3 - 1
        play.wait()
        assert paddle(play) == cell


def test_a_noisy_knob_between_two_cells_does_not_shake_the_paddle(play):
    for wobble in (3.4, 3.6) * 4:
        play.turn_knob(wobble)
        play.wait()
        assert paddle(play) == 3


@pytest.mark.parametrize("held", [1, seconds(0.06), seconds(0.14)])
def test_a_tap_moves_one_cell_and_shows_at_once(play, held):
    play.wait(seconds(1.1))
    before = picture(play.match)
    play.pads[0].x = LEFT
    play.wait()
    assert paddle(play) == 2
    assert picture(play.match) != before
    play.wait(held - 1)
    play.pads[0].x = 0
    play.wait(20)
    assert paddle(play) == 2


def test_a_held_stick_runs_to_the_wall_and_a_gentle_one_more_slowly(play):
    def crossing(push, cell):
        play.pads[0].x = push
        return play.until(lambda: paddle(play) == cell)

    crossing(LEFT, 0)
    assert crossing(RIGHT, 6) < seconds(0.45) < crossing(-0.5, 0)
    play.wait(50)
    assert paddle(play) == 0


def test_a_stick_near_its_centre_does_nothing(play):
    play.pads[0].x = 0.25
    play.wait(200)
    assert paddle(play) == 3


@given(st.sampled_from(["tennis", "breakout"]), st.integers(0, 999), st.lists(st.integers(0, 6), min_size=30))
def test_the_ball_stays_between_the_walls(name, seed, cells):
    play = OnCourt(name, seed, speed="blur")
    play.wait(seconds(3))
    for turn, cell in enumerate(cells):
        play.turn_knob(cell, turn % play.game.seats)
        x, y, dx, dy = play.steps()
        assert 0 <= x <= 7 and 0 <= x + dx <= 7 and abs(dx) == abs(dy) == 1
        assert 0 <= y <= 7 or {"happy", "sad"} & set(play.heard)


@given(st.sampled_from(["tennis", "breakout"]), st.integers(0, 999), st.integers(0, 6), st.integers(0, 6))
def test_no_ball_loops_for_ever_between_still_paddles(name, seed, bottom, top):
    play = OnCourt(name, seed, speed="blur")
    for seat, cell in zip(range(play.game.seats), (bottom, top), strict=False):
        play.turn_knob(cell, seat)
    play.match.step(seconds(300))
    assert play.game.over


def test_a_long_rally_without_spin_is_given_one():
    play = OnCourt("tennis")
    play.put((2, 2, RIGHT, DOWN))
    while "spin" not in play.heard:
        landing, seat = play.ball, int(play.ball.dy == UP)
        while landing.y != (6, 1)[seat]:
            landing = landing.stepped()
        play.turn_knob(landing.best_paddle, seat)  # early, so that it stands still for the hit
        play.until(lambda dy=landing.dy: play.ball.dy != dy)
    assert play.heard.count("paddle") in (6, 7)  # beside a wall, the first spin may have no room


def test_the_ball_glides_and_is_on_its_cell_when_the_paddle_is_judged(play):
    glide = play.game.view.court
    play.put((2, 4, RIGHT, DOWN))
    play.wait(seconds(0.15))
    assert (glide.x, glide.y) == pytest.approx((2.5, 4.5))
    play.until(lambda: "paddle" in play.heard)
    assert (glide.x, glide.y) == pytest.approx((4, 6))


def test_a_late_catch_is_drawn_on_the_paddle_not_through_it(play):
    play.put((4, 5, RIGHT, DOWN), paddle=0)
    play.steps()
    play.turn_knob(5)
    for _ in range(seconds(0.3)):
        play.wait()
        assert play.game.view.court.y < 6.1
