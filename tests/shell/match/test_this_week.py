"""Scores carry their day, and each week has a best of its own."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from consoled.cli import main
from consoled.store import Store
from tests.support.arcade import Arcade
from tests.support.score_games import GAMES, end_with, leaders, play

SUNDAY, MONDAY = datetime(2030, 6, 23, 20), datetime(2030, 6, 24, 9)


def with_a_full_table():
    arcade = Arcade(GAMES)
    for value in range(100, 107):
        arcade.store.add_score("darts", "", value, "OLD")
    return arcade


def this_week(arcade):
    return next(arcade.shell.keepsakes.honours()).this_week


def test_the_weeks_best_is_signed_and_kept_though_it_misses_the_table():
    arcade = with_a_full_table()
    arcade.set_clock(SUNDAY)
    arcade.open("Darts")
    end_with(arcade, 40)
    arcade.wait(0.5)
    assert arcade.shell.top.title == "Week's best"
    arcade.wait_for("Initials")
    arcade.wait(1)
    arcade.dial("ABC")
    arcade.hold("reset", 1)
    play(arcade, "Darts", 40)
    assert this_week(arcade) == ("ABC", "40")
    assert len(list(arcade.store.scores())) == 8
    assert {initials for initials, _ in leaders(arcade)} == {"OLD"}

    arcade.set_clock(MONDAY)
    assert this_week(arcade) is None
    play(arcade, "Darts", 5)
    assert this_week(arcade) == ("---", "5")


def test_without_a_clock_a_score_has_no_day_and_no_week():
    arcade = with_a_full_table()
    play(arcade, "Darts", 40)
    play(arcade, "Darts", 400)
    assert [(score.value, score.day) for score in arcade.store.scores()][7:] == [(400, None)]


def test_a_released_store_takes_dates_and_the_command_prints_it_while_it_is_open(
    tmp_path, monkeypatch, capfd
):
    shutil.copy(Path(__file__).parents[2] / "store/schema-1.db", tmp_path / "console.db")
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    monkeypatch.setattr("consoled.cli.scores.local_time", lambda: SUNDAY)
    with closing(Store(tmp_path)) as store:
        before = list(store.scores())
        store.delete_score(store.add_score("tennis", "", 5, "DEL", date(2030, 6, 1)))
        new = store.add_score("tennis", "", 10**6, "NEW", date(2030, 6, 17))
    with closing(Store(tmp_path)) as store:
        assert before and list(store.scores()) == [*before, new]
        assert main(["scores", "Tennis", "--json"]) == 0
        table = next(one for one in json.loads(capfd.readouterr().out)["tables"] if one["this_week"])
        best = {"initials": "NEW", "value": 10**6, "text": "1000000", "date": "2030-06-17"}
        assert table["scores"][0] == table["this_week"] == best
        assert main(["scores"]) == 0
        assert "this week  NEW   1000000  2030-06-17" in capfd.readouterr().out
    with closing(sqlite3.connect(tmp_path / "console.db")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)


def test_the_command_says_when_there_is_nothing_or_nothing_readable(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    assert main(["scores", "tennis"]) == 0
    assert "no tennis scores yet" in capfd.readouterr().out
    assert not list(tmp_path.iterdir())
    (tmp_path / "console.db").write_text("not a database, by a long way")
    assert main(["scores"]) == 1
    assert "cannot be read" in capfd.readouterr().err
