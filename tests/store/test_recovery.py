"""The store heals itself."""

import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from consoled.store import Score, Store, saver
from tests.store.failing_disk import RELEASED, held, saved
from tests.support.pi import ROOT
from tests.support.waiting import wait_for


@pytest.fixture
def path(tmp_path):
    """A released store, which has no good copy yet."""
    return Path(shutil.copy(RELEASED, tmp_path / "console.db"))


def after_a_start(path):
    with closing(Store(path.parent)) as store:
        saved(store)
        return held(store)


@contextmanager
def locked(path, how="BEGIN EXCLUSIVE"):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(how)
        yield


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize(
    "fault",
    [
        "each_page_is_zeroed",
        "some_calls_fail_once",
        "some_bits_are_flipped",
        pytest.param("each_call_fails_once", marks=pytest.mark.slow),
        pytest.param("bits_are_flipped", marks=pytest.mark.slow),
    ],
)
def test_on_a_failing_card_it_starts_saves_and_keeps_what_was_confirmed(tmp_path, fault):
    library, folder = tmp_path / "disk.so", tmp_path / "state"
    folder.mkdir()
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, ROOT / "tests/store/failing_disk.c"], check=True)
    command = [sys.executable, "-m", "tests.store.failing_disk", fault, folder]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"LD_PRELOAD": str(library)}, check=True)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: b"junk" * 999, lambda data: data.replace(b"ZED", b"ZEE")],
    ids=["emptied", "overwritten", "one bit of a score"],
)
def test_the_last_good_state_returns_and_the_damaged_file_is_kept(path, caplog, damage):
    with closing(Store(path.parent)) as store:
        store.add_score("tennis", "", 1, "ZED")  # the only one, as free space may keep old copies of any row
    before = after_a_start(path)
    for number in (1, 2):
        path.write_bytes(damaged := damage(path.read_bytes()))
        assert after_a_start(path) == before
        assert path.with_name(f"console.db.damaged-{number}").read_bytes() == damaged
    assert caplog.text.count("last good copy") == 2 and "console.db.damaged-2" in caplog.text


def test_a_file_that_is_gone_comes_back(path, caplog):
    before = after_a_start(path)
    path.unlink()
    assert after_a_start(path) == before and "it is gone" in caplog.text


def test_without_a_good_copy_a_lost_page_costs_only_its_table(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + bytes(4096) + data[8192:])
    path.with_name("console.db.good").write_bytes(b"junk" * 999)
    scores, settings, plays, tracks = after_a_start(path)
    assert (len(scores), settings, plays, len(tracks)) == (149, [{}, {}, {}], {"breakin": 4}, 2)
    assert len(list(path.parent.glob("*damaged*"))) == 2


@pytest.mark.parametrize("flip", [(b"count INT", b"coqnt INT"), (b"id INT", b"hd INT"), (b"BEE", b"\xc2EE")])
def test_a_flipped_name_or_letter_in_a_released_store_blocks_nothing(path, flip):
    path.write_bytes(path.read_bytes().replace(*flip))
    with closing(Store(path.parent)) as store:
        store.count_play("breakin")
        store.delete_score(next(iter(store.scores())))
    scores, _, plays, _ = after_a_start(path)
    assert (len(scores), plays) == (148, {"breakin": 5})


def test_damage_while_it_runs_costs_nothing(path):
    with closing(Store(path.parent)) as store:
        store.add_score("tennis", "", 1, "ONE")
        saved(store)
        path.write_bytes(b"junk" * 999)
        store.add_score("tennis", "", 2, "TWO")
        expected = held(store)
    assert after_a_start(path) == expected and len(expected[0]) == 151


def test_another_programs_edit_is_not_damage_and_a_lost_track_moves_no_other(path):
    after_a_start(path)
    with locked(path, "UPDATE scores SET initials = 'OWN'; UPDATE tracks SET number = 9e9 WHERE number = 1"):
        pass
    scores, _, _, tracks = after_a_start(path)
    assert {score.initials for score in scores} == {"OWN"} and tracks == ["", "mine/pop"]
    assert not list(path.parent.glob("*damaged*"))


def test_the_good_copy_follows_changes_in_time_and_is_otherwise_left_alone(path, monkeypatch):
    good = path.with_name("console.db.good")
    with closing(Store(path.parent)) as store:
        first = wait_for(lambda: good.exists() and good.stat())
        store.add_score("tennis", "", 1, "ONE")
        saved(store)
        assert good.stat() == first
    files = {file: file.stat().st_mtime_ns for file in path.parent.iterdir()}
    monkeypatch.setattr(saver, "COPY_AFTER", 0.05)
    with closing(Store(path.parent)) as store:
        time.sleep(0.1)
        assert {file: file.stat().st_mtime_ns for file in path.parent.iterdir()} == files
        store.add_score("tennis", "", 2, "TWO")
        wait_for(lambda: b"TWO" in good.read_bytes())


def test_a_store_that_opens_late_is_merged_with_what_happened_meanwhile(path):
    with locked(path):
        store = Store(path.parent)
        assert not store.saving and not list(store.scores())
        new = store.add_score("tennis", "", 1, "---")
        store.put_score(new := new._replace(initials="NEW"))
        store.delete_score(store.add_score("tennis", "", 2, "OUT"))
        store.count_play("breakin")
        store.add_track("late/ping")
        store.add_track("mine/pop")
        store.remember("game/tennis", "speed", "fast")
        store.assume("calibration", "adc0", "a guess")
    wait_for(lambda: store.saving)
    scores, settings, plays, tracks = merged = held(store)
    store.close()
    assert len(scores) == 150 and new in scores
    assert settings[:2] == [{"computer": "hard", "speed": "fast"}, {"adc0": "10 500 1000"}]
    assert (plays, tracks) == ({"breakin": 5}, ["mine/zoë", "mine/pop", "late/ping"])
    assert after_a_start(path) == merged


def test_a_disk_that_is_full_at_the_start_says_so_once_and_saving_begins_when_it_can(tmp_path, caplog):
    with full_disk():
        store = Store(tmp_path)
        for value in range(3):
            store.add_score("tennis", "", value, "AAA")
            wait_for(lambda: store.settled)
        assert not store.saving
    with closing(store):
        wait_for(lambda: store.saving)
        assert len(after_a_start(tmp_path / "console.db")[0]) == 3
    assert caplog.text.count("cannot be saved") == 1


def test_a_write_that_a_reader_held_up_is_tried_again_by_itself(path):
    with closing(Store(path.parent)) as store:
        saved(store)
        with locked(path, "BEGIN; SELECT * FROM scores"):
            score = store.add_score("tennis", "", 1, "NEW")
            wait_for(lambda: store.settled)
            assert not store.saving
        wait_for(lambda: store.saving)
        assert score in after_a_start(path)[0]


@pytest.mark.parametrize("bad", [(2**70, "BIG"), (1.5, "ODD"), ([], "ODD"), (1, "\ud800"), (1, None)])
def test_a_row_that_the_file_refuses_costs_only_itself(path, bad):
    with closing(Store(path.parent)) as store:
        store.put_score(Score(1, "tennis", "", *bad))
        score = store.add_score("tennis", "", 1, "NEW")
    scores = after_a_start(path)[0]
    assert score in scores and len(scores) == 150
