import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from consoled.engine import PANEL, PLAYER_COLOURS, WIDE_PANEL, Cartridge, LevelError, Match, seconds
from consoled.engine.context import LEVEL_REACHED, START_AT
from consoled.games.quad_tennis import QuadTennis
from consoled.games.quad_tennis.court import BOTTOM, LEFT, RIGHT, SEATS, TOP, heading, place, read_court
from consoled.games.quad_tennis.game import COURT_TIME
from consoled.games.quad_tennis.rules import MORE_BALLS, RELOAD, SHIELD, WISP_LIFE, CourtBall
from consoled.games.quad_tennis.state import QuadPhase
from tests.games.test_level_fuzz import damaged
from tests.support.pictures import assert_looks_like
from tests.support.seated import cartridge, picture
from tests.support.wilful import HANDS

SHIPPED = cartridge("quad-tennis")


class Four:
    """Four people, just after the countdown, with no ball on the court."""

    def __init__(self, *courts, **chosen):
        self.match = Match(Cartridge("quad-tennis", QuadTennis, courts or ("name: bare",)), 0, chosen, SEATS)
        self.game, self.heard = self.match.game, []
        self.rally, self.sides = self.game.rally, self.game.rally.sides
        self.pads = [self.match.join(seat) for seat in SEATS]
        self.fire(BOTTOM).wait(seconds(1.6))
        assert self.game.phase is QuadPhase.PLAY
        self.rally.balls.clear()

    lives = property(lambda self: [side.lives for side in self.sides])

    def wait(self, ticks):
        for _ in range(ticks):
            self.match.step()
            self.heard += [sound.name for sound in self.game.effects]
        return self

    def fire(self, seat):
        self.pads[seat].fire.set(True)
        self.wait(1).pads[seat].fire.set(False)
        return self

    def shoot(self, seat, along, owner=None, speed=0.5):
        """Straight at a side, from close by."""
        self.rally.balls[:] = [ball := CourtBall(*place(seat, along, 9), *heading(seat, 0, -speed), owner)]
        self.wait(round(10 / speed))
        return ball

    def knock_out(self, seat):
        self.sides[seat].lives = 1
        self.shoot(seat, 18)
        self.rally.balls.clear()
        return self

    def throw_straight(self, seat):
        while self.rally.clock < self.sides[seat].loaded_at or abs(self.rally.aim_of(seat)[0]) > 0.02:
            self.wait(1)
        return self.fire(seat)


@pytest.mark.parametrize(
    ("seat", "x", "y", "knob", "way"),
    [
        *[(seat, x, 0, knob, x) for seat in (BOTTOM, TOP) for x in (-1, 1) for knob in (False, True)],
        *[(seat, x, 0, knob, -x) for seat in (LEFT, RIGHT) for x in (-1, 1) for knob in (False, True)],
        *[(seat, x, y, False, y) for seat in (LEFT, RIGHT) for x in (0, 1) for y in (-1, 1)],
    ],
)
def test_any_stick_or_knob_steers_any_side(seat, x, y, knob, way):
    four = Four()
    four.pads[seat].x, four.pads[seat].y, four.pads[seat].absolute = x, y, knob
    assert four.wait(40).sides[seat].bat.position == 32 + 17 * way


def test_a_thumb_that_slips_sideways_leaves_an_upright_bat_alone():
    four = Four()
    pad, bat = four.pads[LEFT], four.sides[LEFT].bat
    pad.y = 1
    four.wait(10)
    was = bat.position
    pad.x, pad.y = 1, 0
    four.wait(60)
    assert bat.position == was > 32


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("speed", [0.2, 1.24])
def test_a_bat_returns_a_ball_and_a_miss_costs_a_life(seat, speed):
    four = Four()
    assert four.shoot(seat, 32, speed=speed).owner == seat
    assert (four.lives[seat], four.game.scores[seat]) == (5, 10)
    four.shoot(seat, 18, owner=seat ^ 1, speed=speed)
    assert (four.lives[seat], four.game.scores[seat ^ 1]) == (4, 50)
    assert [ball.wait > 0 for ball in four.rally.balls] == [True]


def test_a_bats_ends_slant_the_ball():
    left, middle, right = (Four().shoot(BOTTOM, along).dx for along in (26, 32, 38))
    assert left < -0.1 and abs(middle) < 0.03 and right > 0.1


def test_an_own_goal_earns_nothing_and_a_shield_saves_the_next_life():
    four = Four()
    four.shoot(TOP, 18, owner=TOP)
    assert four.shoot(TOP, 18).dy > 0 and four.lives[TOP] == 4
    four.wait(SHIELD).shoot(TOP, 18)
    assert four.lives[TOP] == 3 and not any(four.game.scores)


def test_a_timely_swing_smashes_and_an_early_one_spoils_the_next():
    plain, timely, early = Four(), Four().fire(TOP), Four().fire(TOP).wait(40).fire(TOP)
    plain, timely, early = (four.shoot(TOP, 32).speed for four in (plain, timely, early))
    assert timely > plain * 1.5 and early < plain * 1.05


def test_a_beaten_side_is_wall_and_never_returns_a_ball_square_on():
    four = Four().knock_out(LEFT).wait(SHIELD)
    ball = four.shoot(LEFT, 18)
    assert "out" in four.heard and ball.dx > 0 and abs(ball.dy) > 0.15


def test_a_ghost_steals_a_life_and_comes_back():
    four = Four().knock_out(BOTTOM)
    four.pads[TOP].x = 1
    four.throw_straight(BOTTOM).wait(seconds(2))
    assert four.lives == [1, 4, 5, 5] and "back" in four.heard
    assert four.shoot(BOTTOM, 32).owner == BOTTOM


def test_a_bat_pops_a_wisp_and_the_ghost_must_reload():
    four = Four().knock_out(BOTTOM).throw_straight(BOTTOM).wait(seconds(2)).fire(BOTTOM)
    assert four.lives == [0, 5, 5, 5] and "pop" in four.heard and not four.rally.balls
    assert four.wait(RELOAD - seconds(2)).fire(BOTTOM).heard.count("throw") == 2


def test_a_wisp_fades_between_walls():
    four = Four().knock_out(BOTTOM).knock_out(TOP).throw_straight(BOTTOM)
    (wisp,) = four.rally.balls
    assert wisp not in four.wait(WISP_LIFE).rally.balls and four.lives == [0, 0, 5, 5]


def test_balls_join_and_quicken_and_the_serves_go_round():
    four, ways = Four(), set()
    for due in MORE_BALLS[1:]:
        four.rally.clock = due
        ball = four.wait(1).rally.balls[-1]
        ways.add((round(ball.dx / ball.speed), round(ball.dy / ball.speed)))
    speeds = [ball.speed for ball in four.rally.balls]
    assert len(speeds) == 4 and speeds == sorted(set(speeds)) and len(ways) >= 3


def test_the_last_one_standing_wins_before_the_celebration():
    four = Four().knock_out(BOTTOM).knock_out(TOP)
    assert four.game.music.name == "duel" and four.game.lamps == 0
    game = four.knock_out(RIGHT).game
    assert (game.decided, game.over, game.winner, game.record(LEFT)) == (True, False, LEFT, 800)
    assert four.wait(seconds(4)).game.over


def test_two_last_lives_lost_at_once_still_leave_a_winner():
    four = Four().knock_out(LEFT).knock_out(RIGHT)
    for seat in (BOTTOM, TOP):
        four.sides[seat].lives = 1
        four.rally.balls.append(CourtBall(*place(seat, 18, 3), *heading(seat, 0, -0.5)))
    assert four.wait(10).game.winner == TOP


def test_a_bumper_turns_a_ball_back_and_a_whirl_bends_it():
    bumped, bent = Four("name: a\nbumper: 32 21 3"), Four("name: b\nwhirl: 12")
    for four in (bumped, bent):
        four.rally.balls.append(CourtBall(32, 32, 0, -0.3))
        four.wait(40)
    assert bumped.rally.balls[0].dy > 0.29 and bent.rally.balls[0].dx > 0.1


@pytest.mark.parametrize(("courts", "name", "reached"), [("change", "two", 2), ("stay", "one", 1)])
def test_the_court_changes_after_a_warning(courts, name, reached):
    four = Four("name: one", "name: two", courts=courts)
    four.rally.clock = COURT_TIME - seconds(2)
    assert bool(four.wait(seconds(1)).game.coming) == (courts == "change")
    assert four.wait(seconds(1)).rally.court.name == name
    assert four.match.progress.get(LEVEL_REACHED, 1) == reached


@pytest.mark.parametrize("start", range(1, 7))
def test_the_computer_finishes_each_court(start):
    match = Match(SHIPPED, start, {START_AT: str(start), "courts": "stay", "lives": "3", "speed": "fast"})
    match.step(seconds(200))
    assert match.game.over and match.game.rally.court == read_court(SHIPPED.levels[start - 1])


@pytest.mark.parametrize("seed", range(6))
def test_careless_hands_keep_balls_on_the_court_gain_no_lives_and_reach_an_end(seed):
    random, match = Random(seed), Match(SHIPPED, seed, {START_AT: str(seed + 1), "lives": "3"})
    hands = [random.choice(HANDS)(match.join(seat), random) for seat in SEATS]
    rally, lives = match.game.rally, 12
    rally.clock = MORE_BALLS[-1] * (seed % 2)  # half of them begin at a late pace
    while not match.game.decided:
        for hand in hands:
            next(hand)
        match.step()
        lives, before = sum(side.lives for side in rally.sides), lives
        assert lives <= before and match.game.tick < seconds(240)
        assert all(0 < ball.x < 64 and 0 < ball.y < 64 for ball in rally.balls)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("whirl: 8", "line 1: it needs a name"),
        ("name: a\n\nbumpers: 20 20 2", "line 3: a line begins with"),
        ("name: a\nbumper: 20 20", "line 2: write it with whole numbers"),
        ("name: a\nbumper: 10 20 2", "line 2: all of a bumper must lie"),
        ("name: a\nbumper: 32 30 2", "line 2: keep a bumper 5 clear"),
        ("name: a\nbumper: 20 20 2\nbumper: 42 22 2", "line 3: keep bumpers 4 apart"),
        ("name: a\nwhirl: 40", "line 2: a whirl's radius"),
    ],
)
def test_a_bad_court_is_refused_with_its_line_and_cause(text, cause):
    with pytest.raises(LevelError, match=cause):
        read_court(text)


def test_a_damaged_court_is_read_or_refused():
    random, outcomes = Random(1), Counter()
    for _ in range(400):
        try:
            read_court(damaged(random.choice(SHIPPED.levels), random))
            outcomes["read"] += 1
        except LevelError as error:
            assert re.match(r"line \d+: .{10,120}$", str(error))
            outcomes["refused"] += 1
    assert min(outcomes["read"], outcomes["refused"]) > 10


def test_the_manuals_court_can_be_read():
    manual = (Path(__file__).parents[2] / "docs/games/quad-tennis.md").read_text()
    assert len(read_court(manual.split("```")[1]).bumpers) == 4


def test_a_person_finds_their_mark_before_the_start():
    image = picture(Match(SHIPPED, 0, people=[BOTTOM])).image().convert("RGB")
    assert image.getpixel((31, 53)) == PLAYER_COLOURS[BOTTOM]
    assert image.getpixel((31, 10)) != PLAYER_COLOURS[TOP]


@pytest.mark.parametrize(("size", "name"), [(PANEL, "panel"), (WIDE_PANEL, "wide")])
def test_it_looks_right(size, name):
    match = Match(SHIPPED, 3, {START_AT: "4", "lives": "3"}, people=[BOTTOM])
    match.step(seconds(40))
    assert_looks_like(picture(match, size), f"quad-tennis-{name}")
