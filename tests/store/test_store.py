import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from consoled.hal.speakers.dysv5w.catalogue import TrackList, note_own_sounds
from consoled.store import Score, Store
from tests.support.fuzzing import first_everyday
from tests.support.pi import ROOT
from tests.support.waiting import wait_for

# Forks a writer for each line of its input, as starting Python 200 times would be slow.
WRITER = """
import os, sys, time
from pathlib import Path
from consoled.store import Store

for _ in sys.stdin:
    if os.fork() == 0:
        store = Store(Path(sys.argv[1]))
        print("started", os.getpid(), store.saving, flush=True)
        while True:
            score = store.add_score("tennis", "", 1, "AAA")
            while not store.settled:
                time.sleep(0.0002)
            os.write(1, b"%d\\n" % score.id)
    os.wait()
    print("killed", flush=True)
"""


def settle(store):
    wait_for(lambda: store.settled)


def filled(folder):
    store = Store(folder)
    store.add_score("tennis", "speed=fast", 700, "A'B")
    store.remember("console", "volume", "30%")
    store.count_play("tennis")
    store.count_play("tennis")
    store.add_track("tennis/wall")
    store.close()
    return folder / "console.db"


def test_everything_is_there_after_a_restart(tmp_path):
    filled(tmp_path)
    with closing(Store(tmp_path)) as store:
        assert [score[1:] for score in store.scores()] == [("tennis", "speed=fast", 700, "A'B", None)]
        assert (store.recall("console"), store.plays, store.tracks) == (
            {"volume": "30%"},
            {"tennis": 2},
            ["tennis/wall"],
        )


def test_a_store_of_schema_1_opens_whole(tmp_path):
    """The first release wrote this file. Never replace it: every later release must open it."""
    shutil.copy(ROOT / "tests/store/schema-1.db", tmp_path / "console.db")
    for _ in range(2):
        with closing(Store(tmp_path)) as store:
            assert list(store.scores()) == [
                Score(1_790_000_000_000_000_000 + n, "breakin", "gravity=inward" * (n % 2), 9000 + n, "BEE")
                for n in range(149)
            ]
            assert store.recall("game/tennis") == {"computer": "hard"}
            assert store.recall("calibration") == {"adc0": "10 500 1000"}
            assert store.recall("card") == {"own": "tennis/wall\nmine/zoë"}
            assert (store.plays, store.tracks) == ({"breakin": 4}, ["mine/zoë", "mine/pop"])


def test_a_factory_reset_keeps_only_the_track_numbers_and_which_are_the_owners(tmp_path):
    filled(tmp_path)
    with closing(Store(tmp_path)) as store:
        note_own_sounds(store, ["tennis/wall"])
        store.factory_reset()
    with closing(Store(tmp_path)) as store:
        assert not (list(store.scores()) or store.recall("console") or store.plays)
        assert store.tracks == ["tennis/wall"]
        assert TrackList("mp3", store).is_own(SimpleNamespace(key="tennis/wall"))


def test_a_store_in_memory_counts_as_saving():
    store = Store(None)
    store.add_score("tennis", "", 1, "AAA")
    assert store.saving and store.settled


def test_a_store_from_a_newer_release_is_left_untouched(tmp_path, caplog):
    path = filled(tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with closing(Store(tmp_path)) as store:
        store.add_score("tennis", "", 1, "NEW")
        settle(store)
        assert not store.saving and len(list(store.scores())) == 1
    assert path.read_bytes() == before and not list(tmp_path.glob("*damaged*"))
    assert "newer release" in caplog.text


def test_a_folder_that_cannot_be_made_costs_saving_only(tmp_path, caplog):
    (tmp_path / "file").touch()
    with closing(Store(tmp_path / "file/state")) as store:
        store.remember("console", "volume", "10%")
        assert store.recall("console") == {"volume": "10%"} and not store.saving
    assert len(caplog.records) == 1


def test_a_full_disk_says_so_once_and_nothing_is_lost_when_there_is_room_again(tmp_path, caplog):
    store, limits = Store(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        for value in range(3):
            store.add_score("tennis", "", value, "AAA")
            settle(store)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not store.saving and caplog.text.count("cannot be saved") == 1
    store.close()
    with closing(Store(tmp_path)) as store:
        assert len(list(store.scores())) == 3


def test_two_that_share_a_file_undo_nothing_of_each_others(tmp_path):
    with closing(Store(tmp_path)) as first, closing(Store(tmp_path)) as second:
        first.add_track("a/b")
        settle(first)
        second.add_track("c/d")
        second.add_score("tennis", "", 1, "AAA")
    with closing(Store(tmp_path)) as store:
        assert store.tracks == ["a/b", "c/d"] and len(list(store.scores())) == 1


@pytest.mark.parametrize("kills", first_everyday([40, 200]))
def test_kills_during_writes_lose_no_confirmed_score(tmp_path, kills):
    random, confirmed = Random(1), set()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", WRITER, tmp_path], **pipes) as writers:
        for _ in range(kills):
            print(file=writers.stdin, flush=True)
            _, process, saving = writers.stdout.readline().split()
            time.sleep(random.uniform(0, 0.02))
            os.kill(int(process), 9)
            confirmed |= set(map(int, iter(writers.stdout.readline, "killed\n")))
            assert saving == "True"
    with closing(Store(tmp_path)) as store:
        assert confirmed and confirmed <= {score.id for score in store.scores()}
    assert not list(tmp_path.glob("*damaged*"))
