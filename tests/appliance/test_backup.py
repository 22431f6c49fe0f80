import sqlite3
from contextlib import closing, nullcontext

import pytest

from consoled.cli import main
from consoled.store import Store


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "state"))
    monkeypatch.setattr("consoled.cli.backup.claim_hardware", nullcontext)  # other tests hold the real claim
    monkeypatch.chdir(tmp_path)
    return tmp_path / "state"


def play(folder, *values):
    """Returns all the scores in the store, after adding these."""
    with closing(Store(folder)) as store:
        for value in values:
            store.add_score("tennis", "", value, "ABC")
        return [score.value for score in store.scores()]


def test_a_backup_comes_back_and_what_it_replaces_is_kept(state, tmp_path, capsys):
    play(state, 1, 2)
    assert main(["backup"]) == 0
    (backup,) = tmp_path.glob("consoled-*.db")
    assert f"2 scores to {backup.name}" in capsys.readouterr().out
    play(state, 3)
    replaced = (state / "console.db").read_bytes()
    assert main(["backup", "--restore", str(backup)]) == 0
    assert play(state, 4) == [1, 2, 4]
    assert (state / "console.db.replaced-1").read_bytes() == replaced


def test_a_write_that_is_under_way_is_left_out(state, capsys):
    play(state, 1)
    with closing(sqlite3.connect(state / "console.db")) as writer:
        writer.execute("DELETE FROM scores")
        assert main(["backup", "50% #1?.db"]) == 0
    assert main(["backup", "--restore", "50% #1?.db"]) == 0
    assert play(state) == [1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["notes.txt"], "exists already"),
        (["nowhere/copy.db"], "no folder"),
        (["--restore"], "Say which"),
        (["--restore", "notes.txt"], "not a database. Check that it is the right file"),
        (["--restore", "missing.db"], "no file missing.db"),
        (["--restore", "newer.db"], "newer release"),
    ],
)
def test_a_mistake_loses_nothing(state, tmp_path, capsys, arguments, cause):
    play(state, 1)
    (tmp_path / "notes.txt").write_text("mine " * 100)
    with closing(sqlite3.connect("newer.db")) as newer:
        newer.execute("PRAGMA user_version = 999")
    assert main(["backup", *arguments]) == 1
    assert cause in capsys.readouterr().err
    assert play(state) == [1] and (tmp_path / "notes.txt").read_text() == "mine " * 100


def test_with_no_store_it_says_so(state, capsys):
    assert main(["backup"]) == 1 and "nothing to back up" in capsys.readouterr().err
