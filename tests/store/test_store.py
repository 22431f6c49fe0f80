import os
import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest

from consoled.store import Score, Store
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
        assert [score[1:] for score in store.scores()] == [("tennis", "speed=fast", 700, "A'B")]
        assert (store.recall("console"), store.plays, store.tracks) == (
            {"volume": "30%"},
            {"tennis": 2},
            ["tennis/wall"],
        )


def test_a_store_of_schema_version_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "console.db")) as connection:
        connection.executescript((ROOT / "tests/store/store-version-1.sql").read_text())
    with closing(Store(tmp_path)) as store:
        assert list(store.scores()) == [Score(17, "breakin", "gravity=inward", 9000, "BEE")]
        assert (store.recall("game/tennis"), store.plays, store.tracks) == (
            {"computer": "hard"},
            {"breakin": 4},
            ["a/b"],
        )


def test_a_factory_reset_keeps_only_the_track_numbers(tmp_path):
    filled(tmp_path)
    with closing(Store(tmp_path)) as store:
        store.factory_reset()
    with closing(Store(tmp_path)) as store:
        assert (list(store.scores()), store.recall("console"), store.plays, store.tracks) == (
            [],
            {},
            {},
            ["tennis/wall"],
        )


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"junk" * 999,
        lambda data: data[:5000],
        lambda data: data[:8192] + b"\xff" * 4096 + data[12288:],
    ],
)
def test_a_damaged_file_is_set_aside_and_a_new_one_begun(tmp_path, caplog, damage):
    for number in (1, 2):
        path = filled(tmp_path)
        path.write_bytes(damaged := damage(path.read_bytes()))
        with closing(Store(tmp_path)) as store:
            assert store.saving and not list(store.scores())
        assert (tmp_path / f"console.db.damaged-{number}").read_bytes() == damaged
    assert "console.db.damaged-2" in caplog.text


@pytest.mark.parametrize("seed", range(40))
def test_no_flipped_bytes_stop_the_console_or_lose_the_file(tmp_path, seed):
    path, random = filled(tmp_path), Random(seed)
    data = bytearray(path.read_bytes())
    for place in random.sample([place for place, byte in enumerate(data) if byte], 3):
        data[place] = random.randrange(256)
    path.write_bytes(data)
    Store(tmp_path).close()
    assert data in [file.read_bytes() for file in tmp_path.iterdir()]


def test_a_store_from_a_newer_release_is_left_untouched(tmp_path, caplog):
    path = filled(tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with closing(Store(tmp_path)) as store:
        store.add_score("tennis", "", 1, "NEW")
        assert store.settled and len(list(store.scores())) == 1
    assert path.read_bytes() == before and os.listdir(tmp_path) == ["console.db"]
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


def test_a_change_that_the_file_refuses_does_not_hold_up_later_ones(tmp_path):
    with closing(Store(tmp_path)) as first, closing(Store(tmp_path)) as second:
        first.add_track("a/b")
        settle(first)
        second.add_track("c/d")
        second.add_score("tennis", "", 1, "AAA")
    with closing(Store(tmp_path)) as store:
        assert store.tracks == ["a/b"] and len(list(store.scores())) == 1


def test_200_kills_during_writes_lose_no_confirmed_score(tmp_path):
    random, confirmed = Random(1), set()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", WRITER, tmp_path], **pipes) as writers:
        for _ in range(200):
            print(file=writers.stdin, flush=True)
            _, process, saving = writers.stdout.readline().split()
            time.sleep(random.uniform(0, 0.02))
            os.kill(int(process), 9)
            confirmed |= set(map(int, iter(writers.stdout.readline, "killed\n")))
            assert saving == "True"
    with closing(Store(tmp_path)) as store:
        assert confirmed and confirmed <= {score.id for score in store.scores()}
    assert not list(tmp_path.glob("*damaged*"))
