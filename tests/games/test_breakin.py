from collections import Counter
from itertools import pairwise
from math import atan2, cos, hypot, pi, sin
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.engine import PANEL, ROUND, STRENGTH, Ball, Cartridge, Match, seconds
from consoled.engine.contract import random_hand
from consoled.games.breakin import BreakIn, sounds
from consoled.games.breakin.computer import Beekeeper
from consoled.games.breakin.game import GRAVITY
from consoled.games.breakin.honeycomb import CELLS, REACH
from consoled.games.breakin.state import HivePhase
from consoled.games.breakin.steering import turn_between
from consoled.shell.match.table import ScoreTable
from tests.support.pictures import assert_looks_like
from tests.support.seated import Solo, picture

CARTRIDGE = Cartridge("breakin", BreakIn)
DOWN = pi / 2


class Table(Solo):
    def __init__(self, seed=0, **chosen):
        super().__init__(Match(CARTRIDGE, seed, chosen))
        self.hive, self.bat = self.game.hive, self.game.hive.bat

    def serve(self):
        return self.until(lambda: self.game.phase is HivePhase.PLAY)

    def throw(self, x, y, dx, dy):
        """Follows a ball to the next thing that makes a sound."""
        self.serve().heard.clear()
        self.hive.ball = Ball(x, y, dx, dy)
        return self.until(lambda: self.heard).hive.ball

    def leave(self, *cells):
        self.hive.honeycomb.cells = frozenset(cells)
        return self

    def pitches(self):
        return [round(note.hertz) for sound in self.heard for note in sound.notes]


def test_the_honeycomb_has_61_cells_in_nine_rows():
    rows = Counter(y for _, y in Table().hive.honeycomb.cells)
    assert [rows[y] for y in sorted(rows)] == [5, 6, 7, 8, 9, 8, 7, 6, 5]


def test_the_bee_knocks_out_cells_to_its_tune_and_play_starts_with_all_of_them():
    table = Table()
    table.run(seconds(2.4))
    assert table.game.music is sounds.BUMBLEBEE
    assert len(table.game.bee.honeycomb.cells) < 50
    assert table.serve().hive.honeycomb.cells == CELLS


def test_fire_skips_the_title():
    table = Table()
    table.pad.fire.set(True)
    table.run(1)
    assert (table.game.phase, table.game.music) == (HivePhase.SERVE, None)


def test_the_countdown_is_b4_and_then_b5():
    assert Table().serve().pitches() == [495, 495, 495, 990]


@pytest.mark.parametrize(("tilt", "share"), [((0.25, 0), 0.25), ((0.6, 0), 0.6), ((1.8, 0), 1)])
def test_tilt_moves_the_bat_by_its_share_of_the_difference(tilt, share):
    table = Table().serve()
    table.pad.tilt = tilt
    table.run(1)
    assert table.bat.angle == pytest.approx(DOWN * (1 - share))


def test_the_bat_goes_the_short_way_round():
    table = Table().serve()
    table.bat.angle, table.pad.tilt = 3, (0.5 * cos(-3), 0.5 * sin(-3))
    table.run(1)
    assert abs(table.bat.angle) == pytest.approx(pi)


@pytest.mark.parametrize("tilt", [None, (0, 0), (0.02, -0.02)])
def test_a_level_cabinet_leaves_the_bat_still(tilt):
    table = Table().serve()
    table.pad.tilt = tilt
    table.run(60)
    assert table.bat.angle == DOWN


def test_a_stick_leads_the_bat_round_and_round_without_a_jump():
    table = Table(rules="classic").serve()
    angles = [table.bat.angle]
    for table.pad.x, table.pad.y in [(-1, 0), (0, -1), (1, 0), (0, 1)] * 2:
        for _ in range(60):
            table.run(1)
            angles.append(table.bat.angle)
    turns = [turn_between(*pair) for pair in pairwise(angles)]
    assert sum(turns) == pytest.approx(4 * pi)
    assert max(map(abs, turns)) < 0.05


def test_a_stick_wins_over_tilt_while_it_is_pushed():
    table = Table().serve()
    table.pad.tilt, table.pad.x = (-0.5, 0.5), 1
    table.run(60)
    assert table.bat.angle == pytest.approx(0)
    table.pad.x = 0
    table.run(60)
    assert table.bat.angle == pytest.approx(0.75 * pi)


@pytest.mark.parametrize(
    ("knob", "angle"), [(0, DOWN), (5 / 12, 0), (-5 / 12, pi), (5 / 6, -DOWN), (-5 / 6, -DOWN)]
)
def test_a_knob_reaches_all_the_way_round(knob, angle):
    table = Table().serve()
    table.pad.absolute, table.pad.x = True, knob
    table.run(40)
    assert turn_between(table.bat.angle, angle) == pytest.approx(0, abs=1e-9)


def test_with_a_knob_and_tilt_the_knob_wins_just_after_it_is_turned():
    table = Table().serve()
    table.pad.absolute, table.pad.tilt = True, (0, -1)
    table.run(5)
    assert table.bat.angle == pytest.approx(-DOWN)
    table.pad.x = 5 / 12
    table.run(60)
    assert table.bat.angle == pytest.approx(0)
    table.run(seconds(1))
    assert table.bat.angle == pytest.approx(-DOWN)


def test_the_ball_reflects_about_the_line_from_the_cells_centre():
    table = Table().leave((0, 0), (64, 0))
    ball = table.throw(-REACH * sin(pi / 4), 30, 0, -0.6)
    assert (ball.dx, ball.dy) == pytest.approx((-0.6, 0))
    assert table.hive.honeycomb.cells == {(64, 0)}


def test_two_cells_met_at_once_both_go_and_their_midpoint_counts():
    table = Table().leave((-8, 12), (8, 12), (64, 0))
    ball = table.throw(0, 40, 0, -0.6)
    assert (ball.dx, ball.dy) == pytest.approx((0, 0.6))
    assert table.hive.honeycomb.cells == {(64, 0)}


def test_the_bat_sounds_e4_and_cells_alternate_e5_and_b4():
    table = Table()
    table.throw(0, 90, 0, 0.6)
    table.until(lambda: len(table.heard) == 6)
    assert table.pitches() == [330, 660, 330, 495, 330, 660]


def test_the_bat_is_a_mirror_and_reflects_once_per_contact():
    table = Table(rules="classic")
    ball = table.throw(-2, 98, 0.62 * sin(0.3), 0.62 * cos(0.3))
    table.run(30)
    assert (ball.dx, ball.dy) == pytest.approx((0.62 * sin(0.3), -0.62 * cos(0.3)))
    assert table.heard == [sounds.BAT]


def test_a_glancing_ball_is_sent_back_towards_the_honeycomb():
    table = Table()
    table.throw(-10, 101, 0.6, 0.15)
    table.until(lambda: len(table.heard) == 2)
    assert table.heard == [sounds.BAT, sounds.CELLS[0]]


@pytest.mark.parametrize(("angle", "sound"), [(-0.2, "bat"), (0.2, "bat"), (-0.26, "lost"), (0.26, "lost")])
def test_the_bat_reaches_a_fifth_of_a_radian_either_side(angle, sound):
    table, x, y = Table(), cos(DOWN + angle), sin(DOWN + angle)
    table.throw(90 * x, 90 * y, 0.6 * x, 0.6 * y)
    assert table.heard[0].name == sound


def test_a_ball_past_the_bat_cannot_be_fetched_back():
    table = Table()
    table.throw(0, 114, 0, 0.6)
    assert table.heard == [sounds.LOST]


def test_a_lost_ball_brings_a_tune_and_a_countdown_while_the_clock_runs():
    table = Table(rules="classic")
    table.throw(0, -100, 0, -0.6)
    lost_at = table.game.elapsed
    assert table.serve().pitches() == [494, 392, 330, 262, 330, 392, 494, 495, 495, 495, 990]
    assert table.game.elapsed > lost_at + seconds(2)


def test_the_seconds_show_opposite_the_ball():
    table = Table().serve()
    table.hive.ball = Ball(-90, 0)
    table.run(seconds(3))
    image = picture(table.match).image()
    assert table.game.scores == [3]
    assert image.crop((52, 28, 59, 36)).getbbox()
    assert not image.crop((28, 6, 36, 14)).getbbox()


def test_the_last_cell_stops_the_clock_and_the_shortest_time_is_best():
    table = Table().leave((0, 0))
    table.throw(0, 40, 0, -0.5)
    assert (table.game.over, table.game.lamps) == (False, 0)
    table.until(lambda: table.game.over)
    assert BreakIn.ranking == "time"
    assert table.game.record(0) == pytest.approx((40 - REACH) / 0.5, abs=1)


def test_an_unfinished_honeycomb_earns_no_time():
    table = Table().serve()
    table.run(60)
    assert table.game.record(0) is None


def test_there_are_three_speeds():
    slow, normal, fast = (Table(speed=word).serve().hive.ball.speed for word in ("slow", "normal", "fast"))
    assert slow < normal < fast


@pytest.mark.parametrize(
    ("gravity", "way"), [("none", (0, 0)), ("inward", (-1, 0)), ("outward", (1, 0)), ("downward", (0, 1))]
)
def test_gravity_pulls_its_own_way(gravity, way):
    table = Table(gravity=gravity).serve()
    table.hive.ball = ball = Ball(90, 0)
    table.run(60)
    assert (ball.x - 90, ball.y) == pytest.approx((1.5 * way[0], 1.5 * way[1]), abs=0.1)


@pytest.mark.parametrize(
    ("sound", "effects", "music"), [("off", False, False), ("effects", True, False), ("music", True, True)]
)
def test_sound_is_off_or_effects_or_effects_and_music(sound, effects, music):
    table = Table(sound=sound)
    assert bool(table.game.music) == music
    table.serve()
    assert (bool(table.heard), bool(table.game.music)) == (effects, music)


def test_the_sound_setting_does_not_split_the_score_table():
    def table(**chosen):
        return ScoreTable.of(CARTRIDGE, chosen)

    assert table(sound="off") == table() != table(speed="fast")


@pytest.mark.parametrize("gravity", GRAVITY.choices)
@pytest.mark.parametrize(("strength", "rules"), [("easy", "classic"), ("hard", "arcade")])
def test_the_computer_player_empties_the_honeycomb(gravity, strength, rules):
    match = Match(CARTRIDGE, 0, {"gravity": gravity, "computer": strength, "rules": rules})
    match.step(seconds(400))
    assert match.game.winner == 0


@given(st.integers(0, 10**6), st.sampled_from(list(GRAVITY.choices)))
def test_the_ball_is_never_inside_a_cell_or_off_the_field(seed, gravity):
    table, random = Table(seed, gravity=gravity, speed="fast").serve(), Random(seed)
    for _ in range(seconds(5)):
        random_hand(table.pad, random)
        table.match.step()
        ball = table.hive.ball
        assert hypot(ball.x, ball.y) < 128
        assert all(hypot(ball.x - x, ball.y - y) > REACH - 1e-6 for x, y in table.hive.honeycomb.cells)


@given(st.floats(-pi, pi), st.floats(-pi, pi), st.floats(12, 100), st.sampled_from(list(GRAVITY.choices)))
def test_no_ball_orbits_for_ever(place, heading, distance, gravity):
    table = Table(gravity=gravity).leave((0, 0)).serve()
    table.throw(distance * cos(place), distance * sin(place), 0.62 * cos(heading), 0.62 * sin(heading))
    assert table.heard[0] in (sounds.BAT, sounds.LOST, sounds.CELLS[0])


@pytest.mark.parametrize("gravity", GRAVITY.choices)
def test_a_bat_that_just_follows_the_ball_still_empties_the_honeycomb(gravity):
    table = Table(gravity=gravity)
    while not table.game.over and table.game.tick < seconds(300):
        angle = atan2(table.hive.ball.y, table.hive.ball.x)
        table.pad.tilt = (0.2 * cos(angle), 0.2 * sin(angle))
        table.match.step()
    assert table.game.winner == 0


@pytest.mark.parametrize(
    ("name", "size", "ticks"), [("title", PANEL, 190), ("play", PANEL, 4000), ("round", ROUND, 4000)]
)
def test_it_looks_as_it_should(name, size, ticks):
    match = Match(CARTRIDGE, chosen={"rules": "classic"})
    match.step(ticks)
    assert_looks_like(picture(match, size), f"breakin-{name}")


@pytest.mark.parametrize(
    ("rules", "angle", "sound"),
    [
        ("arcade", pi / 8, "bat"),
        ("arcade", -pi / 8, "bat"),
        ("arcade", 0.7, "lost"),
        ("classic", pi / 8, "lost"),
    ],
)
def test_the_bat_stretches_for_a_ball_between_two_ways_of_the_stick(rules, angle, sound):
    table, x, y = Table(rules=rules), cos(DOWN + angle), sin(DOWN + angle)
    table.pad.y = 1
    table.throw(80 * x, 80 * y, 0.6 * x, 0.6 * y)
    assert table.heard[0].name == sound


def test_a_stick_of_switches_is_as_good_as_an_analogue_one():
    def time_taken(seed, switches):
        table = Table(seed)
        mind = Beekeeper(table.game, 0, STRENGTH.value({}), Random(seed))
        while not table.game.decided:
            mind.look()
            x, y = mind.pad.x, mind.pad.y
            table.pad.x, table.pad.y = (
                ((x > 0.38) - (x < -0.38), (y > 0.38) - (y < -0.38)) if switches else (x, y)
            )
            table.match.step(mind.skill.reaction)
        return table.game.record(0)

    switches, analogue = (sum(time_taken(seed, kind) for seed in range(3)) for kind in (True, False))
    assert switches < 1.15 * analogue


def test_each_return_quickens_the_ball_until_it_is_lost():
    table = Table()
    assert [table.throw(0, 100, 0, 0.6).speed / 0.62 for _ in range(2)] == pytest.approx([1.04, 1.08])
    table.throw(0, -120, 0, -0.6)
    lost_at = table.game.elapsed
    assert table.serve().hive.ball.speed == pytest.approx(0.62)
    assert table.game.elapsed < lost_at + seconds(1.2)


@pytest.mark.parametrize(("rules", "bends"), [("arcade", True), ("classic", False)])
def test_among_the_last_cells_a_return_bends_towards_one_at_once(rules, bends):
    ball = Table(rules=rules).leave((24, 12)).throw(0, 100, 0, 0.6)
    assert (ball.dx > 0.05) == bends


@pytest.mark.parametrize(("rules", "ends"), [("arcade", True), ("classic", False)])
def test_the_ninth_lost_ball_ends_it_without_a_time(rules, ends):
    table = Table(rules=rules)
    for _ in range(9):
        assert not table.game.decided
        table.throw(0, -120, 0, -0.6)
    table.run(seconds(3.1))
    assert (table.game.over, table.game.record(0)) == (ends, None)
