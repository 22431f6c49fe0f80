import pytest

from consoled.engine import Cartridge, Match
from consoled.engine.context import LEVEL_REACHED, START_AT
from consoled.shell.match.table import ScoreTable
from tests.support.arcade import Arcade, installed_games
from tests.support.score_games import Darts

SHIPPED = installed_games()["breakout"]
WITH_ONE_MORE = Cartridge("breakout", SHIPPED.game, (*SHIPPED.levels, "r......r"), owners_levels=1)


def options(arcade):
    arcade.shell.home()
    arcade.tick()
    arcade.press("pause")
    return [row.label for row in arcade.shell.top.rows]


def clear_level(arcade):
    arcade.game._clear_level()
    arcade.tick(2)


def test_a_level_that_has_been_reached_can_be_started_at_and_is_ranked_apart():
    arcade = Arcade([SHIPPED])
    assert "start at" not in options(arcade)
    arcade.shell.play(SHIPPED, [0])
    clear_level(arcade)
    options(arcade)
    arcade.choose("start at")
    assert [row.label for row in arcade.shell.top.rows] == ["level 1", "level 2", "back"]
    arcade.choose("level 2")
    assert arcade.shell.top.rows[0].value == "L2"
    arcade.shell.play(SHIPPED, [0])
    assert arcade.game.level_number == 2
    clear_level(arcade)
    assert arcade.game.level_number == 3
    arcade.shell.home()
    assert [score.variant for score in arcade.store.scores()] == ["rules=arcade", "from_level=2,rules=arcade"]


def test_an_owners_level_is_open_to_a_knob_and_a_button_without_the_code():
    arcade = Arcade([WITH_ONE_MORE], code="1234", pause_button=False)
    arcade.inputs.sideways_only = True
    arcade.turn_knob(0.3)
    arcade.press("fire")
    for position in (
        0.99,
        0.5,
        0.01,
        0.5,
        0.99,
        0.99,
        0.01,
    ):  # Settings, BreakOut, start at, 11, back, back, play
        arcade.turn_knob(0.25)
        arcade.turn_knob(position)
        arcade.press("fire")
    assert (arcade.game.level_number, len(arcade.game.bricks)) == (11, 2)
    clear_level(arcade)
    assert arcade.game.winner == 0 and not arcade.shell.top.match.progress


def test_a_start_at_a_level_that_has_gone_is_an_ordinary_run():
    assert Match(SHIPPED, chosen={START_AT: "11"}).game.level_number == 1
    assert [ScoreTable.of(SHIPPED, {START_AT: word}).variant for word in ("1", "11")] == ["rules=arcade"] * 2


@pytest.mark.parametrize(
    ("chosen", "shown", "reached"),
    [({}, 2, 3), ({START_AT: "3"}, 4, 4), ({START_AT: "3", "stage": "9"}, 4, 4), ({"stage": "9"}, 10, 3)],
)
def test_wallbreaker_counts_its_stages_from_the_start_that_was_chosen(chosen, shown, reached):
    match = Match(installed_games()["wallbreaker"], chosen=chosen, people=[0], progress={LEVEL_REACHED: 3})
    match.game._clear_stage()
    match.step(240)
    assert (match.game.stage_number, match.progress[LEVEL_REACHED]) == (shown, reached)


def test_an_owners_level_keeps_its_table_when_another_is_put_before_it():
    def table(levels, start):
        return ScoreTable.of(Cartridge("darts", Darts, levels, len(levels) - 1), {START_AT: str(start)})

    mine, later = table(("ours", "mine"), 2), ("ours", "new", "mine\r\n")
    assert table(later, 3).variant == mine.variant != table(later, 2).variant
    assert (mine.description, table(later, 3).description) == ("from level 2", "from level 3")
    assert table(("ours", "new"), 2)._replace(variant=mine.variant).description == "from level gone"
