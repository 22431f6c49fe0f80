from importlib.resources import files
from math import atan2, degrees
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.engine import (
    HALF_PANEL,
    PANEL,
    SMALL_PANEL,
    Ball,
    Cartridge,
    LevelError,
    Match,
    seconds,
)
from consoled.engine.contract import random_hand
from consoled.games.wallbreaker import Wallbreaker, sounds
from consoled.games.wallbreaker.powers import Capsule, Power
from consoled.games.wallbreaker.stage import BOTTOM, SIDES, read_stage
from consoled.games.wallbreaker.state import StagePhase
from consoled.games.wallbreaker.tiles import stage_rows, tile_box
from tests.support.arcade import installed_games
from tests.support.pictures import assert_looks_like
from tests.support.seated import Solo, picture

SHIPPED = installed_games()["wallbreaker"]
ALL_BATS = "bottom top left right"
SPARE = {(8, 1): "r"}  # keeps a stage from ending


def stage(tiles=SPARE, bats="bottom", balls=1):
    rows = ("".join(tiles.get((column, row), ".") for column in range(10)) for row in range(14))
    return "\n".join([f"bats: {bats}", f"balls: {balls}", *rows])


class Table(Solo):
    def __init__(self, *stages, seed=0, rules="classic", **chosen):
        chosen["rules"] = rules  # in arcade rules, a bolt would end a stage of so few bricks
        super().__init__(Match(Cartridge("wallbreaker", Wallbreaker, stages or (stage(),)), seed, chosen))

    @property
    def field(self):
        return self.game.field

    def serve(self):
        self.until(lambda: self.game.phase is StagePhase.PLAY)
        return self

    def throw(self, x, y, dx, dy):
        """Leaves one ball in play, and follows it to the next thing that makes a sound."""
        self.serve().heard.clear()
        self.field.balls[:] = [ball := Ball(x, y, dx, dy)]
        self.until(lambda: self.heard)
        return ball

    def catch(self, power):
        self.serve().field.capsules.append(Capsule(self.field.across.position, 29, BOTTOM, power))
        self.run(2)

    def tile(self, column, row):
        return stage_rows(self.field.tiles.letters)[row][column]


def test_a_stage_is_ten_by_fourteen_tiles_of_three_by_two_from_one_one():
    tiles = Table(stage({(9, 13): "g"}, "top")).field.tiles
    assert [tile_box(place) for place in tiles.bricks] == [(28, 27, 31, 29)]
    assert tile_box(Table(stage({(0, 0): "r"})).field.tiles.bricks[0]) == (1, 1, 4, 3)


def test_the_ball_rides_the_bat_through_a_countdown():
    table = Table()
    table.pad.x = 1
    table.run(seconds(2.5))
    assert table.field.balls[0].x == table.field.across.position == 29
    table.serve()
    assert table.heard == [sounds.COUNT] * 3 + [sounds.SERVE]
    assert table.field.balls[0].dy < 0


def test_fire_cuts_the_wait_short():
    table = Table()
    for down in (True, False, True):
        table.pad.fire.set(down)
        table.run(1)
    assert table.game.phase is StagePhase.PLAY


@pytest.mark.parametrize("push", [-1, 1])
def test_five_balls_served_from_against_the_wall_all_stay_in_play(push):
    table = Table(stage(balls=5))
    table.pad.x = push
    table.serve().run(seconds(1))
    assert len(table.field.balls) == 5


def test_left_and_right_move_one_pair_of_bats_and_up_and_down_the_other():
    table = Table(stage(bats=ALL_BATS))
    table.pad.x = -1
    table.run(seconds(0.7))
    assert [table.field.bat(side).position for side in SIDES] == [3, 3, 16, 16]
    table.pad.x, table.pad.y = 0, 1
    table.run(seconds(0.7))
    assert [table.field.bat(side).position for side in SIDES] == [3, 3, 29, 29]


def test_a_knob_places_all_four_bats():
    table = Table(stage(bats=ALL_BATS))
    table.pad.absolute, table.pad.x = True, 0.5
    table.run(1)
    assert {table.field.bat(side).position for side in SIDES} == {22.5}


def approach(side, along):
    """A ball that comes straight at a side, `along` from its middle."""
    x, y = (16 - 10 * normal if normal else 16 + along for normal in side[1:])
    return x, y, -0.13 * side.normal_x, -0.13 * side.normal_y


@pytest.mark.parametrize("side", SIDES, ids=lambda side: side.name)
@pytest.mark.parametrize(("along", "angle"), [(-2.5, -45), (-1.25, -22.5), (1.25, 22.5), (2.5, 45)])
def test_a_bats_ends_deflect_by_up_to_45_degrees(side, along, angle):
    ball = Table(stage(bats=ALL_BATS)).throw(*approach(side, along))
    out, across = ball.dx * side.normal_x + ball.dy * side.normal_y, ball.dy if side.normal_x else ball.dx
    assert degrees(atan2(across, out)) == pytest.approx(angle)


@pytest.mark.parametrize("side", SIDES, ids=lambda side: side.name)
def test_a_side_with_a_bat_is_open_and_one_without_is_wall(side):
    guarded = Table(stage(bats=side.name))
    guarded.throw(*approach(side, 2.6))
    assert (guarded.game.lives, guarded.game.lamps) == (2, 2)
    walled = Table(stage(bats=" ".join(other.name for other in SIDES if other != side)))
    walled.throw(*approach(side, 2.6))
    assert (walled.heard, walled.game.lives) == ([sounds.WALL], 3)


@pytest.mark.parametrize("colour", "rgbvy")
def test_a_coloured_brick_has_three_shades_and_goes_at_one_hit(colour):
    table = Table(stage({**SPARE, (4, 2): colour}))
    image = picture(table.serve().match, SMALL_PANEL).image()
    left, middle, right = (sum(image.getpixel((x, 5))) for x in (13, 14, 15))
    assert left > middle > right > 0
    assert table.throw(14.5, 9, 0, -0.13).dy > 0
    assert (table.tile(4, 2), table.game.scores) == (".", [10])


def test_a_solid_brick_takes_three_hits_and_a_wall_never_goes():
    table = Table(stage({**SPARE, (4, 2): "s", (1, 2): "#"}))
    for hit in (1, 2, 3):
        table.throw(14.5, 9, 0, -0.13)
        table.throw(5.5, 9, 0, -0.13)
        assert (table.tile(4, 2) == ".") == (hit == 3)
    assert table.tile(1, 2) == "#"


def test_bricks_in_a_run_are_worth_more_until_a_bat_is_hit():
    table = Table(stage({**SPARE, (2, 2): "r", (4, 2): "r", (6, 2): "r"}))
    table.throw(8.5, 9, 0, -0.13)
    table.throw(14.5, 9, 0, -0.13)
    table.throw(*approach(BOTTOM, 0))
    table.throw(20.5, 9, 0, -0.13)
    assert table.game.scores == [10 + 12 + 10]


def test_a_ball_dead_on_a_corner_comes_back():
    table = Table(stage({**SPARE, (4, 2): "r"}))
    ball = table.throw(18, 9, -0.125, -0.125)
    assert (ball.dx > 0, ball.dy > 0, table.tile(4, 2)) == (True, True, ".")


@pytest.mark.parametrize("x", [14.5, 15, 15.5, 17.5, 18, 18.5])
def test_a_seam_between_bricks_is_as_flat_as_their_faces(x):
    table = Table(stage({(column, 2): "r" for column in range(10)}))
    ball = table.throw(x - 1, 8.5, 0.125, -0.125)
    assert (ball.dx > 0, ball.dy > 0, len(table.field.tiles.bricks)) == (True, True, 9)


def test_a_flat_ball_is_turned_at_the_first_wall():
    ball = Table().throw(28, 16, 0.13, 0)
    assert abs(ball.dy) > 0.4 * abs(ball.dx)


def test_a_life_goes_only_with_the_last_ball():
    table = Table(stage(balls=2)).serve()
    table.field.balls[0] = Ball(5, 31, 0, 0.13)
    table.run(20)
    assert (len(table.field.balls), table.game.lives) == (1, 3)


def test_the_last_life_ends_the_match_with_its_score():
    table = Table(stage({**SPARE, (4, 2): "r"}))
    table.throw(14.5, 9, 0, -0.13)
    for _ in range(3):
        table.throw(*approach(BOTTOM, 9))
    table.run(seconds(2.5))
    assert not table.game.over
    table.run(seconds(1))
    assert (table.game.over, table.game.winner, table.game.record(0)) == (True, None, 10)


def test_clearing_a_stage_opens_the_next_and_the_last_wins():
    table = Table(stage(), stage(bats=ALL_BATS, balls=5))
    table.throw(26.5, 7, 0, -0.13)
    table.serve()
    assert (table.game.stage_number, len(table.field.balls), table.game.scores) == (2, 5, [260])
    table.throw(26.5, 7, 0, -0.13)
    table.until(lambda: table.game.over)
    assert (table.game.winner, table.game.scores) == (0, [2 * 260 + 3 * 500])


def test_more_balls_adds_two_but_never_past_five():
    table, counts = Table(stage(balls=2)), []
    for _ in range(3):
        table.catch(Power.MORE_BALLS)
        counts.append(len(table.field.balls))
    assert counts == [4, 5, 5]


def test_wide_bats_reach_further_for_a_while():
    table = Table()
    table.catch(Power.WIDE_BATS)
    ball = table.throw(*approach(BOTTOM, 3.9))
    assert table.heard == [sounds.BAT]
    ball.dx = ball.dy = 0
    table.run(seconds(14))
    assert table.field.bat_length == 4


def test_slow_balls_slow_at_once_and_a_lost_life_ends_it():
    table = Table().serve()
    speed = table.field.balls[0].speed
    table.catch(Power.SLOW_BALLS)
    assert table.field.balls[0].speed < 0.7 * speed
    table.throw(*approach(BOTTOM, 9))
    assert table.serve().field.balls[0].speed == pytest.approx(speed)


def test_an_extra_life_counts_only_if_it_is_caught():
    table = Table().serve()
    table.field.capsules.append(Capsule(5, 28, BOTTOM, Power.EXTRA_LIFE))
    table.until(lambda: not table.field.capsules)
    assert table.game.lives == 3
    table.catch(Power.EXTRA_LIFE)
    assert (table.game.lives, table.game.lamps) == (4, 3)


def test_broken_bricks_drop_every_kind_of_power_up():
    match, seen = Match(SHIPPED, 1, {"computer": "hard"}), set()
    while len(seen) < len(Power) and not match.game.over:
        match.step(30)
        seen |= {capsule.power for capsule in match.game.field.capsules}
    assert seen == set(Power)


def test_the_settings_choose_the_speed_the_lives_and_the_first_stage():
    slow, fast = (Table(speed=speed).serve().field.balls[0].speed for speed in ("slow", "fast"))
    assert fast > 1.5 * slow
    game = Match(SHIPPED, 0, {"lives": "5", "stage": "13"}).game
    assert (game.lives, len(game.field.balls), len(game.field.tiles.bricks)) == (5, 5, 110)


def test_a_ball_glides_between_the_pixels_of_a_coarse_display():
    table, pictures = Table().serve(), set()
    for quarter in range(4):
        table.field.balls[:] = [Ball(16 + quarter / 4, 16)]
        pictures.add(picture(table.match, SMALL_PANEL))
    assert len(pictures) == 4


def test_the_shipped_stages_build_up_to_four_bats_and_five_balls():
    stages = [read_stage(text) for text in SHIPPED.levels]
    assert len(stages) == len(list((files("consoled.games.wallbreaker") / "levels").iterdir())) >= 12
    assert [(len(each.bats), each.balls) for each in (stages[0], stages[-1])] == [(1, 1), (4, 5)]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (stage(bats="botom"), "line 1: bats is 'botom'"),
        (stage(bats=""), "line 1: bats is ''"),
        (stage(balls=6), "line 2: balls is '6'"),
        ("speed: 2\n" + stage(), "line 1: 'speed' is not name, bats or balls"),
        ("balls: 2\n" + stage(), "line 3: balls is also on line 1"),
        ("name: a very long name\n" + stage(), "line 1: the name has 16 letters"),
        (stage() + "\n..........", "line 17: a stage needs 14 rows and this has 15"),
        (stage({(0, 5): "r"}, "left"), "line 8: tile 1 is in the left bat's lane"),
        (stage({(3, 3): "#"}), "nothing to break"),
        (stage({(0, 0): "r", (1, 0): "#", (0, 1): "#"}), "line 3: walls shut tile 1 off"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_stage_that_cannot_be_played_names_its_line_and_cause(text, complaint):
    with pytest.raises(LevelError, match=complaint):
        read_stage(text)


@pytest.mark.parametrize("text", SHIPPED.levels, ids=lambda text: read_stage(text).name)
def test_the_hard_computer_player_clears_every_shipped_stage(text):
    match = Match(Cartridge("wallbreaker", Wallbreaker, (text,)), 0, {"computer": "hard"})
    match.step(seconds(240))
    assert match.game.winner == 0


def test_a_stronger_computer_player_scores_more():
    easy, hard = (Match(SHIPPED, 0, {"computer": strength}) for strength in ("easy", "hard"))
    easy.step(seconds(300))
    hard.step(seconds(300))
    assert easy.game.over
    assert hard.game.scores > easy.game.scores


@given(st.integers(0, 10**6), st.sets(st.sampled_from(ALL_BATS.split()), min_size=1))
def test_no_ball_is_ever_inside_a_tile_or_off_the_field(seed, bats):
    random = Random(seed)
    # Walls stand in every other column, so that none shuts a brick in.
    tiles = {(x, y): random.choice("....sr" if x % 2 else "....#") for x in range(1, 9) for y in range(1, 13)}
    table = Table(
        stage({**tiles, **SPARE}, " ".join(bats), 5),
        seed=seed,
        speed="fast",
        rules=random.choice(("arcade", "classic")),
    )
    table.match.step(seconds(2.7))
    for _ in range(seconds(6)):
        random_hand(table.pad, random)
        table.match.step()
        letters = table.field.tiles.letters
        for ball in table.field.balls:
            assert 0 < ball.x < 32 and 0 < ball.y < 32
            for x in (ball.x - 0.499, ball.x + 0.499):
                for y in (ball.y - 0.499, ball.y + 0.499):
                    assert letters[int((y + 1) // 2) * 12 + int((x + 2) // 3)] == "."


@given(st.integers(0, 10**6), st.floats(0, 6.3))
def test_no_ball_loops_for_ever_in_a_pen_of_walls(seed, angle):
    pen = {(x, y): "#" for x in range(2, 8) for y in range(3, 10) if x in (2, 7) or y in (3, 9)}
    del pen[4, 9]
    table = Table(stage({**pen, **SPARE}), seed=seed).serve()
    table.field.balls[:] = [ball := Ball(16, 14)]
    ball.aim(angle, 0.13)
    while ball.y < 22 and table.game.tick < seconds(180):
        table.match.step(10)
    assert ball.y >= 22


@pytest.mark.parametrize(
    ("name", "size", "first", "ticks"),
    [("rally", PANEL, "1", 1500), ("four-bats", HALF_PANEL, "last", 500), ("stage", SMALL_PANEL, "5", 60)],
)
def test_it_looks_as_it_should(name, size, first, ticks):
    match = Match(SHIPPED, 0, {"stage": first, "rules": "classic"})
    match.step(ticks)
    assert_looks_like(picture(match, size), f"wallbreaker-{name}")


def row_of(count, letter="r"):
    return {(column, 1): letter for column in range(count)}


@pytest.mark.parametrize(("rules", "bricks", "left"), [("arcade", 7, 7), ("arcade", 6, 5), ("classic", 6, 6)])
def test_among_the_last_six_bricks_a_return_throws_a_bolt_that_breaks_even_silver(rules, bricks, left):
    table = Table(stage(row_of(bricks, "s")), rules=rules)
    table.throw(16, 28, 0, 0.1)
    assert (len(table.field.tiles.bricks), table.game.scores) == (left, [5 * (bricks - left)])


def test_a_bolt_can_clear_the_stage_and_the_next_starts_faster():
    table = Table(stage(), stage(), rules="arcade").serve()
    first = table.field.speed
    table.throw(16, 28, 0, 0.1)
    assert table.game.phase is StagePhase.CLEARED
    assert table.serve().field.speed / first == pytest.approx(1.25 / 1.15)


@pytest.mark.parametrize(("rules", "top"), [("arcade", 2.8), ("classic", 1.35)])
def test_each_return_quickens_the_ball_up_to_a_limit(rules, top):
    table = Table(stage(row_of(8)), rules=rules)
    speeds = [table.throw(16, 29.4, 0, 0.1).speed for _ in range(50)]
    assert speeds[0] < speeds[1] < speeds[-2] == pytest.approx(speeds[-1]) == 0.13 * top
