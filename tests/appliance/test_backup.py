import errno
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from consoled.cli import main
from consoled.store import Store


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "state"))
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


def test_a_restore_is_refused_while_any_cabinet_runs_on_the_store(state, capsys):
    play(state, 1)
    assert main(["backup", "copy.db"]) == 0
    play(state, 2)
    with closing(Store(state)):
        assert main(["backup", "--restore", "copy.db"]) == 1
    assert "Stop it first" in capsys.readouterr().err and play(state) == [1, 2]


def test_damage_just_after_a_restore_goes_back_to_what_was_restored(state):
    play(state, 1)
    assert main(["backup", "copy.db"]) == 0
    play(state, 2)
    assert main(["backup", "--restore", "copy.db"]) == 0
    (state / "console.db").write_bytes(b"")
    assert play(state) == [1]


def test_a_flipped_bit_is_neither_backed_up_nor_restored(state, tmp_path, capsys):
    play(state, 1)
    assert main(["backup", "copy.db"]) == 0
    for path, arguments in ((tmp_path / "copy.db", ["--restore", "copy.db"]), (state / "console.db", [])):
        path.write_bytes(path.read_bytes().replace(b"ABC", b"ABB"))
        assert main(["backup", *arguments]) == 1 and "checksum" in capsys.readouterr().err


@pytest.mark.parametrize("failing", range(6))
def test_whichever_sync_fails_it_finishes_or_leaves_what_was_there(state, tmp_path, monkeypatch, failing):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def finishes(*arguments):
        def sync(descriptor):
            if next(syncs) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")

        before, syncs = files(), count()
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", sync)
            finished = main(["backup", *arguments]) == 0
        assert finished == (files() != before)
        return finished

    play(state, 1)
    assert finishes("copy.db") or main(["backup", "copy.db"]) == 0
    play(state, 2)
    expected = [1] if finishes("--restore", "copy.db") else [1, 2]
    assert play(state) == expected
