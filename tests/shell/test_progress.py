"""What a game remembers lasts between people's matches."""

import sqlite3
from contextlib import closing

import pytest

from consoled.engine import Cartridge
from consoled.engine.context import MOST_KEPT
from consoled.store import Store
from tests.support.arcade import Arcade
from tests.support.score_games import Darts
from tests.support.waiting import wait_for


class Diary(Darts):
    def __init__(self):
        self.remember("visits", self.recall("visits", 0) + 1)

    def update(self, controls):
        self.remember("tick", self.tick)


DIARY = Cartridge("diary", Diary)


def kept(arcade, name="diary"):
    return arcade.store.recall(f"progress/{name}")


def test_it_is_saved_at_once_and_outlasts_the_daemon(tmp_path):
    for visits in ("1", "2"):
        arcade = Arcade([DIARY], folder=tmp_path)
        arcade.open("Diary")
        assert kept(arcade)["visits"] == visits
        arcade.store.close()


def test_a_game_in_a_worker_keeps_it_too(desk):
    game = desk.cartridge(update="self.tick or self.remember('word', self.recall('word', '') + 'é')")
    arcade = desk.arcade([game])
    arcade.open("Mine")
    arcade.press("reset")
    arcade.hold("reset", 1)
    assert kept(arcade, "mine") == {"word": '"\\u00e9\\u00e9"'}


def test_previews_and_the_computers_matches_save_none():
    arcade = Arcade([DIARY])
    arcade.wait(3)
    arcade.shell.play(DIARY)
    arcade.wait(1)
    arcade.shell.attract()
    arcade.wait(1)
    assert not kept(arcade)


def test_a_value_that_changes_on_every_tick_is_written_seldom_and_last_as_the_match_is_left():
    arcade = Arcade([DIARY])
    arcade.open("Diary")
    game = arcade.game
    assert len({arcade.tick() or kept(arcade)["tick"] for _ in range(1000)}) == 2
    arcade.hold("reset", 1)
    assert kept(arcade)["tick"] == str(game.tick - 1)


@pytest.mark.parametrize("bad", ["", "{", "null", "[1]", "NaN", "1e99", '"\\n"', "[" * 10**5], ids=range(8))
def test_a_bad_value_costs_only_itself(bad):
    arcade = Arcade([DIARY])
    arcade.store.remember("progress/diary", "stars", bad)
    arcade.store.remember("progress/diary", "visits", "7")
    arcade.open("Diary")
    assert (arcade.game.recall("visits", 0), arcade.game.recall("stars", 5)) == (8, 5)


def test_a_game_that_invents_keys_cannot_fill_the_store():
    class Hoarder(Darts):
        def update(self, controls):
            self.remember(str(self.random.random()), 1)

    arcade = Arcade([game := Cartridge("hoarder", Hoarder)])
    for _ in range(3):
        arcade.shell.play(game, [0])
        arcade.wait(1)
    assert len(kept(arcade, "hoarder")) == MOST_KEPT


def test_a_match_played_before_the_store_opens_undoes_none(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.remember("progress/diary", "visits", "30")
    with closing(sqlite3.connect(tmp_path / "console.db")) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        arcade = Arcade([DIARY], folder=tmp_path)
        arcade.open("Diary")
        arcade.press("reset")
        assert kept(arcade)["visits"] == "2"
    wait_for(lambda: arcade.store.saving)
    arcade.store.close()
    assert kept(arcade)["visits"] == "30" and "tick" in kept(arcade)
