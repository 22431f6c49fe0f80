"""Matches share a score table if they are played alike, and only then."""

import pytest

from consoled.engine import Canvas, Match, Setting
from consoled.engine.contract import sizes_of
from consoled.plugins.messages import SettingData
from consoled.shell.match.table import ScoreTable, tables_of
from consoled.store import Store
from tests.support.seated import cartridge

NO_COMPUTER = [
    ("stackfall", {"mode": "solo"}, 1),
    ("serpents", {"mode": "solo"}, 1),
    ("serpents", {"mode": "duel"}, 2),
    ("sky-siege", {}, 1),
    ("cave-raider", {}, 1),
]
WITH_COMPUTER = [
    ("stackfall", {}, 1),
    ("serpents", {"mode": "duel"}, 1),
    ("serpents", {}, 2),
    ("sky-siege", {"partner": "on"}, 1),
    ("cave-raider", {"wingman": "on"}, 1),
]


def tables_and_pictures(name, chosen, people):
    game, tables, pictures = cartridge(name), set(), set()
    for strength in ("easy", "hard"):
        match = Match(game, 1, chosen | {"computer": strength}, range(people))
        canvas, frames = Canvas(sizes_of(game)[0]), []
        for _ in range(20):
            match.step(60)
            match.draw(canvas)
            frames.append(canvas.frame())
        tables.add(ScoreTable.of(game, match.chosen, people))
        pictures.add(tuple(frames))
    return len(tables), len(pictures)


@pytest.mark.parametrize("case", NO_COMPUTER + WITH_COMPUTER, ids=str)
def test_the_computers_strength_parts_tables_just_where_it_changes_the_match(case):
    assert tables_and_pictures(*case) == ((1, 1) if case in NO_COMPUTER else (2, 2))


def test_solo_scores_that_were_stored_under_a_strength_are_in_the_one_table():
    store, game = Store(None), cartridge("stackfall")
    stored = {
        "computer=easy,mode=solo": 30,
        "mode=solo": 20,
        "computer=hard,mode=solo": 40,
        "computer=hard": 5,
    }
    for variant, value in stored.items():
        store.add_score("stackfall", variant, value, "OLD")
    shown = {
        table.description: [one.value for one in table.leaders(store)] for table in tables_of(store, game)
    }
    assert shown == {"mode solo": [40, 30, 20], "computer hard": [5]}
    assert {score.variant: score.value for score in store.scores()} == stored


def test_one_person_in_a_yard_for_two_is_not_ranked_with_two_people():
    game = cartridge("blast-yard")
    (size,) = (setting for setting in game.settings if setting.label == "players")
    assert ScoreTable.of(game, {size.key: "2"}, people=1) != ScoreTable.of(game, {}, people=2)


def test_a_game_in_a_worker_tells_its_choices_seats():
    mode = Setting("mode", {"duel": 2, "solo": 1}, "duel", seats={"solo": 1})
    assert SettingData.of(mode).setting().seats == {"solo": 1}


@pytest.mark.parametrize(
    ("seats", "words"), [({"alone": 1}, "'alone' is not one of"), ({"solo": "1"}, "whole")]
)
def test_wrong_seats_are_named(seats, words):
    with pytest.raises(ValueError, match=words):
        Setting("mode", {"duel": 2, "solo": 1}, "duel", seats=seats)
