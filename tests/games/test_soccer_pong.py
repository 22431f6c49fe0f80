from math import radians
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.engine import PANEL, WIDE_PANEL, Ball, Canvas, Cartridge, Match, Pad, seconds
from consoled.engine.contract import random_hand
from consoled.games.soccer_pong import SoccerPong, sounds
from consoled.games.soccer_pong.rules import (
    ARCADE_PACE,
    BLOCK_Y,
    CENTRE,
    GOAL_HALF_WIDTH,
    HIGH,
    LOW,
    RADIUS,
    SIDE,
    Pitch,
    PitchEvent,
)
from tests.support.pictures import assert_looks_like

CARTRIDGE = Cartridge("soccer-pong", SoccerPong)


def two_players(seed=0, **chosen):
    match = Match(CARTRIDGE, seed, chosen)
    return match, match.join(0), match.join(1)


def shoot(match, x, y, dx, dy):
    match.game.pitch.resting = False
    match.game.pitch.ball = ball = Ball(x, y, dx, dy)
    return ball


def score_at_the_top(match):
    shoot(match, CENTRE, 3, 0.1, -0.4)
    match.step(10)


def test_the_ball_rests_until_both_players_have_moved():
    match, blue, red = two_players()
    blue.x = 1
    match.step(seconds(3))
    assert (match.game.pitch.ball.x, match.game.pitch.ball.y) == (CENTRE, CENTRE)
    red.x = -1
    match.step(2)
    assert match.game.pitch.ball.y != CENTRE


def test_a_knob_that_stands_off_centre_has_not_moved_until_it_is_turned():
    match, blue, red = two_players()
    blue.absolute, blue.x, red.x = True, 0.8, 1
    match.step(seconds(1))
    assert match.game.pitch.resting
    blue.x = 0.6
    match.step(2)
    assert not match.game.pitch.resting


def test_it_leaves_on_any_of_the_four_diagonals():
    ways = set()
    for seed in range(30):
        match, blue, red = two_players(seed)
        blue.x = red.x = 1
        match.step()
        ball = match.game.pitch.ball
        assert abs(ball.dx) == pytest.approx(abs(ball.dy))
        ways.add((ball.dx > 0, ball.dy > 0))
    assert len(ways) == 4


def test_a_block_gathers_speed_up_to_what_the_stick_asks():
    match, blue, red = two_players()
    blue.x, red.x = 1, -0.5
    match.step()
    fast, slow = match.game.pitch.blocks
    first = fast.velocity
    match.step(15)
    assert 0 < first < fast.velocity == pytest.approx(-2 * slow.velocity)


@pytest.mark.parametrize(("start", "after"), [((6, 30, -0.3, 0.1), (1, 1)), ((10, 5, 0.1, -0.3), (1, 1))])
def test_walls_reflect_it(start, after):
    match, *_ = two_players()
    ball = shoot(match, *start)
    match.step(12)
    assert ball.dx * after[0] > 0 and ball.dy * after[1] > 0
    assert match.game.scores == [0, 0]


def test_the_goal_mouth_scores_and_the_ball_returns_to_the_spot():
    match, *_ = two_players()
    score_at_the_top(match)
    assert match.game.scores == [1, 0]
    match.step(seconds(2))
    assert match.game.pitch.resting and match.game.pitch.ball.x == match.game.pitch.ball.y == CENTRE


@pytest.mark.parametrize(("offset", "goes_on"), [(-5, False), (0, True), (5, True)])
def test_the_near_end_sends_it_back_and_the_rest_reflects_it_faster(offset, goes_on):
    match, *_ = two_players()
    ball = shoot(match, CENTRE + offset - 0.5, BLOCK_Y[0] - 3, 0.3, 0.3)
    speed = ball.speed
    match.step(2)
    assert match.game.effects == [sounds.KICK]
    assert ball.dy < 0 and (ball.dx > 0) == goes_on
    assert ball.speed > speed and match.game.pitch.returns == [1, 0]


def test_the_first_to_the_limit_wins_with_a_tune_and_a_celebration():
    match, *_ = two_players(goal_limit="3")
    for _ in range(3):
        match.step(seconds(2))
        assert match.game.music is sounds.TERRACES
        score_at_the_top(match)
    assert match.game.music is None and not match.game.over
    match.step(seconds(4))
    assert match.game.over and match.game.winner == 0
    assert match.game.record(0) > 0 and match.game.record(1) is None


@given(st.floats(0, 4), st.sampled_from([-1, 1]), st.sampled_from([0, 1]), st.booleans(), st.floats(0.2, 0.9))
def test_a_ball_pinched_against_a_wall_slips_through_and_earns_nothing(gap, wall, seat, knob, pace):
    match, *pads = two_players()
    pitch, outward, noises = match.game.pitch, 1 - 2 * seat, 0
    pitch.blocks[seat].position = CENTRE + wall * (HIGH - CENTRE - RADIUS - pitch.half_block - gap)
    ball = shoot(match, HIGH if wall > 0 else LOW, BLOCK_Y[seat] - 2.4 * outward, pace * wall, pace * outward)
    pads[seat].x, pads[seat].absolute = wall, knob
    for _ in range(int(5 / pace) + 3):
        match.step()
        noises += len(match.game.effects)
    assert (ball.y - BLOCK_Y[seat]) * outward > 2.5
    assert noises <= 20 and pitch.returns == [0, 0]


@pytest.mark.parametrize("seed", range(8))
def test_a_ball_that_nobody_touches_still_finds_a_goal(seed):
    match, blue, red = two_players(seed)
    blue.x = red.x = 1
    match.step()
    blue.x = red.x = 0
    match.step(seconds(90))
    assert any(match.game.scores)


@given(st.integers(0, 10**6), st.floats(0.05, 40), st.sampled_from([8, 12, 16]), st.integers(0, 359))
def test_at_any_speed_the_ball_stays_on_the_pitch_and_out_of_the_blocks(seed, speed, length, degrees):
    random, pads = Random(seed), [Pad(), Pad()]
    pitch = Pitch(random, length, 0.9, speed, ARCADE_PACE)
    pitch.resting = False
    pitch.ball.aim(radians(degrees), speed)
    for _ in range(600):
        for pad in pads:
            random_hand(pad, random)
        before = (pitch.ball.x, pitch.ball.y)
        pitch.step(pads)
        ball = pitch.ball
        assert LOW - 1e-6 <= ball.x <= HIGH + 1e-6 and 0 <= ball.y <= SIDE
        assert LOW - 1e-6 <= ball.y <= HIGH + 1e-6 or abs(ball.x - CENTRE) <= GOAL_HALF_WIDTH
        path = [
            (before[0] + (ball.x - before[0]) * n / 20, before[1] + (ball.y - before[1]) * n / 20)
            for n in range(21)
        ]
        for seat in (0, 1):
            left, top, right, bottom = pitch.block_box(seat).grown(RADIUS - 1e-6)
            assert not any(
                left < x < right and top < y < bottom for x, y in (path[-1:] if pitch.events else path)
            )
        if any(event is PitchEvent.GOAL for event, _ in pitch.events):
            pitch.centre_ball()


@pytest.mark.parametrize("seed", range(12))
def test_every_match_between_computers_ends(seed):
    random = Random(seed)
    match = Match(CARTRIDGE, seed, {one.key: random.choice(list(one.choices)) for one in CARTRIDGE.settings})
    match.step(seconds(1800))
    assert match.game.over


@pytest.mark.parametrize("size", [PANEL, WIDE_PANEL], ids=str)
def test_how_it_looks(size):
    match, canvas = Match(CARTRIDGE, 1), Canvas(size)
    match.step(40)
    match.draw(canvas)
    assert_looks_like(canvas.frame(), f"soccer-pong-{size}")


@pytest.mark.parametrize(("rules", "resting"), [("arcade", False), ("classic", True)])
def test_after_eight_seconds_it_kicks_off_without_a_player_who_has_not_moved(rules, resting):
    match, _, _ = two_players(rules=rules)
    match.step(seconds(7.9))
    assert match.game.pitch.resting
    match.step(seconds(0.2))
    assert match.game.pitch.resting == resting


@pytest.mark.parametrize(("rules", "speed"), [("arcade", 0.515), ("classic", 0.5)])
def test_the_end_boards_quicken_a_ball_that_nobody_reaches(rules, speed):
    match, _, _ = two_players(rules=rules)
    ball = shoot(match, 8, 5, 0.3, -0.4)
    match.step(8)
    assert ball.dy > 0 and ball.speed == pytest.approx(speed)


def test_the_keeper_saves_more_than_the_classic_one_and_a_loose_ball_more_often_than_a_shot():
    def goals(rules, kicked):
        conceded = 0
        for seed in range(80):
            match = Match(CARTRIDGE, seed, {"rules": rules})
            shoot(match, 12, 50, 0.36, -0.66)
            match.game.pitch.kicked = kicked
            match.step(85)
            conceded += match.game.scores[0]
        return conceded

    assert goals("arcade", False) < goals("arcade", True) < goals("classic", True)
