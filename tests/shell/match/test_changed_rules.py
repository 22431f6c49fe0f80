"""A game whose rules have changed keeps its old scores and replays, apart from the new."""

import pytest

from consoled.engine import CLASSIC, Setting
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.messages import SettingData
from consoled.plugins.replay import Replay
from consoled.shell.match.table import ScoreTable, tables_of
from tests.support.arcade import Arcade
from tests.support.seated import cartridge

CHANGED = ("soccer-pong", "wallbreaker", "breakout", "tennis", "breakin")


@pytest.mark.parametrize("name", CHANGED)
def test_stored_scores_stay_on_show_as_classic_and_the_new_rules_rank_apart(name):
    store, game = Arcade().store, cartridge(name)
    store.add_score(name, "", 900, "OLD")
    classic, arcade = ScoreTable.of(game, {"rules": "classic"}), ScoreTable.of(game, {})
    store.add_score(name, arcade.variant, 500, "NEW")
    assert [score.initials for score in classic.leaders(store)] == ["OLD"]
    assert [score.initials for score in arcade.leaders(store)] == ["NEW"]
    assert [table.description for table in tables_of(store, game)] == ["", "classic"]


@pytest.mark.parametrize(
    ("rules", "variant", "description"),
    [
        ("classic", "speed=fast,players=2", "classic, 2 players, speed fast"),
        ("arcade", "rules=arcade,speed=fast,players=2", "2 players, speed fast"),
    ],
)
def test_other_choices_name_a_table_as_they_always_did(rules, variant, description):
    table = ScoreTable.of(cartridge("tennis"), {"rules": rules, "speed": "fast"}, people=2)
    assert (table.variant, table.description) == (variant, description)


def test_a_replay_from_before_the_setting_plays_classic_and_a_new_one_as_it_was_played():
    replay = Replay.of(GuardedMatch(cartridge("tennis"), 1))
    assert not replay.new_match(cartridge("tennis")).game.classic
    del replay.settings["rules"]
    assert replay.new_match(cartridge("tennis")).game.classic


def test_a_game_in_a_worker_tells_which_choice_held_before():
    assert SettingData.of(CLASSIC).setting().formerly == "classic"


def test_the_former_choice_must_be_one_of_the_choices():
    with pytest.raises(ValueError, match="formerly 'old' is not one of new"):
        Setting("rules", {"new": 1}, "new", formerly="old")
