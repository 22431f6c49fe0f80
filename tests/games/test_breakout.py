import logging
from importlib.resources import files

import pytest

from consoled.engine import MATRIX, SMALL_PANEL, Cartridge, LevelError, Match, seconds
from consoled.games.breakout import BreakOut
from consoled.games.breakout.level import LEVEL_FORMAT, parse
from consoled.plugins.levels import read_levels
from tests.support.pictures import assert_looks_like
from tests.support.seated import OnCourt, cartridge, lit, picture

FOLDER = files("consoled.games.breakout") / "levels"
LEVELS = cartridge("breakout").levels


def lose_ball(play):
    play.put((5, 7, 1, 1), paddle=0)
    play.steps()


def break_last_brick(play):
    play.game.bricks = {(3, 0): "r"}
    play.put((2, 1, 1, -1))
    play.steps()


def test_the_first_three_levels_are_the_originals():
    def rows(text):
        bricks = parse(text).bricks
        return bytes(sum(0x80 >> x for x in range(8) if (x, y) in bricks) for y in range(4)).hex()

    assert [rows(text) for text in LEVELS[:3]] == ["ffffff00", "bddb663c", "ffffffff"]
    assert len(LEVELS) == len(list(FOLDER.iterdir())) > 3


@pytest.mark.parametrize(("level", "rows"), [(0, (3, 4)), (1, (4,)), (2, (4,))])
def test_serves_start_below_the_bricks_and_head_down(level, rows):
    serves = {BreakOut.create(seed, levels=LEVELS[level:]).court.ball for seed in range(200)}
    assert serves == {(x, y, dx, 1) for x in range(1, 7) for y in rows for dx in (-1, 1)}


@pytest.mark.parametrize(("x", "dx", "ways"), [(3, 1, {-1, 1}), (1, -1, {1}), (6, 1, {-1})])
def test_a_brick_goes_as_the_ball_enters_it_and_sends_it_down_either_way(x, dx, ways):
    seen = set()
    for seed in range(12):
        play = OnCourt("breakout", seed)
        play.put((x, 3, dx, -1))
        ball = play.steps()
        assert set(parse(LEVELS[0]).bricks) - set(play.game.bricks) == {(x + dx, 2)} == {ball[:2]}
        assert ball.dy == 1 and "brick-3" in play.heard
        seen.add(ball.dx)
    assert seen == ways


def test_the_top_row_reflects():
    play = OnCourt("breakout")
    play.game.bricks = {(7, 2): "r"}
    play.put((2, 1, 1, -1))
    assert play.steps() == (3, 0, 1, 1)


def test_each_brick_before_the_next_paddle_hit_is_worth_more():
    play = OnCourt("breakout")
    play.put((2, 1, 1, -1))
    play.steps(3)
    assert play.game.scores == [10 + 20 + 30]
    play.put((2, 5, 1, 1))
    play.until(lambda: len(play.game.bricks) == 20)
    assert play.game.scores == [70]


def test_three_balls_last_the_whole_game_and_the_lamps_show_them():
    play = OnCourt("breakout", rules="classic")
    assert play.game.lamps == 3
    lose_ball(play)
    break_last_brick(play)
    assert (play.game.level_number, play.game.lamps) == (2, 2)
    lose_ball(play)
    lose_ball(play)
    assert (play.game.lamps, play.heard) == (0, ["sad"])
    assert_looks_like(picture(play.match), "breakout-lost")
    assert play.until(lambda: play.game.over) > seconds(2.9)
    assert (play.game.winner, play.game.record(0)) == (None, 110)


def test_a_lost_ball_leaves_the_bricks_as_they_were():
    play = OnCourt("breakout")
    play.put((3, 3, 1, -1))
    play.steps()
    lose_ball(play)
    assert len(play.game.bricks) == 23


def test_in_classic_rules_a_new_level_has_a_tune_a_long_wait_and_the_same_speed():
    play = OnCourt("breakout", rules="classic")
    break_last_brick(play)
    assert "level-up" in play.heard and play.game.bricks == parse(LEVELS[1]).bricks
    served = play.ball
    assert play.until(lambda: play.ball != served) == seconds(3.3)


def test_the_last_level_wins_the_game_and_pays_for_spare_balls():
    play = OnCourt("breakout", rules="classic")
    lose_ball(play)
    for _ in LEVELS:
        break_last_brick(play)
    assert "happy" in play.heard
    play.until(lambda: play.game.over)
    assert (play.game.winner, play.game.record(0)) == (0, 110 * len(LEVELS) + 2 * 500)


@pytest.mark.parametrize("text", LEVELS, ids=lambda text: parse(text).name)
def test_the_hard_computer_clears_every_level(text):
    for seed in range(3):
        match = Match(Cartridge("breakout", BreakOut, (text,)), seed, {"computer": "hard"})
        match.step(seconds(300))
        assert match.game.winner == 0


def test_the_matrix_shows_the_cells():
    play = OnCourt("breakout")
    play.put((2, 5, 1, 1), paddle=6)
    assert lit(picture(play.match, MATRIX)) == {*play.game.bricks, (2, 5), (6, 7), (7, 7)}


def test_the_wall_looks_right():
    play = OnCourt("breakout")
    play.put((2, 4, 1, -1))
    play.wait(90)
    assert_looks_like(picture(play.match), "breakout-brick")
    assert_looks_like(picture(play.match, SMALL_PANEL), "breakout-brick-32")


def test_an_owners_level_reads_the_same_however_it_was_saved(tmp_path):
    (tmp_path / "breakout").mkdir()
    messy = "\ufeff; mine\r\nName : Gate \r\n\r\nR R . . . . B B  \r\n#......#\r\n\r\n"
    (tmp_path / "breakout" / "gate.txt").write_text(messy, newline="")
    *ours, theirs = read_levels([FOLDER, tmp_path / "breakout"], LEVEL_FORMAT, logging.warning)
    assert tuple(ours) == LEVELS
    assert parse(theirs) == parse("name: gate\nrr....bb\no......o")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rrrrrrrr\n\nrrr", "line 3: the row has 3 cells"),
        ("rrrrxrrr", "line 1: 'x' is not a brick"),
        ("rrrrrrrr\n" * 5, "line 5: a level has at most 4 rows"),
        ("name: a\n........", "line 2: the level has no bricks"),
        ("", "line 1: the level has no bricks"),
        ("name: far too long a name", "line 1: the name is too long"),
    ],
)
def test_a_broken_level_names_its_line_and_cause(text, message):
    with pytest.raises(LevelError, match=message):
        parse(text)


def return_the_ball(play):
    play.turn_knob(3)
    play.game.court.ball = play.ball._replace(x=2, y=5, dx=1, dy=1)
    play.until(lambda: play.ball.dy == -1)


def test_returns_and_levels_quicken_the_ball_and_a_lost_ball_undoes_only_the_returns():
    play = OnCourt("breakout")
    for _ in range(4):
        return_the_ball(play)
    assert play.game.court.step_ms == 250
    lose_ball(play)
    assert play.game.court.step_ms == 300
    break_last_brick(play)
    lose_ball(play)
    assert play.game.court.step_ms == 250


@pytest.mark.parametrize(
    ("rules", "left", "score"), [("arcade", {(7, 2)}, 5), ("classic", {(1, 2), (7, 2)}, 0)]
)
def test_among_the_last_bricks_the_roof_throws_a_bolt_at_the_nearest(rules, left, score):
    play = OnCourt("breakout", rules=rules)
    play.game.bricks = {(1, 2): "r", (7, 2): "r"}
    return_the_ball(play)
    play.game.court.ball = play.ball._replace(x=2, y=1, dx=1)
    play.until(lambda: play.ball.y == 0)
    assert (set(play.game.bricks), play.game.scores) == (left, [score])


def test_a_ball_that_comes_back_with_nothing_is_charged_until_it_takes_a_brick():
    play = OnCourt("breakout")
    return_the_ball(play)
    assert not play.game.charged
    return_the_ball(play)
    assert play.game.charged
    play.until(lambda: len(play.game.bricks) == 23)
    assert not play.game.charged
