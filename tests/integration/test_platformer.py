"""Plays the game that docs/platformer.md builds, on the whole console."""

from runpy import run_path

import pytest

from consoled.engine import Cartridge, seconds
from consoled.hal.controls.inputs import Control
from tests.support.arcade import Arcade
from tests.support.pi import ROOT

Dusk = run_path(str(ROOT / "examples/platformer/dusk.py"))["Dusk"]
JUMPS = (11, 17, 21, 25, 33, 40, 46, 54, 62, 67, 71, 80, 84, 90, 94, 97)  # columns


def run_right(jumps, stop_at=999):
    arcade = Arcade([Cartridge("dusk", Dusk)])
    arcade.open("Dusk")
    game, held = arcade.game, False
    arcade.tick(30 - game.tick)  # so that the slimes are where this route expects them
    while not game.over and game.tick < seconds(30):
        column = game.level.cell_at(game.hero.x, 0)[0]
        if game.hero.on_ground:
            held = column in jumps and not held
        arcade.hands.switch(Control("fire"), held)
        arcade.hands.switch(Control("right"), column < stop_at)
        arcade.tick()
    return arcade, game


def test_a_good_run_squashes_a_slime_and_reaches_the_flag():
    arcade, game = run_right(JUMPS)
    coins = Dusk.create().level.count("o") - game.level.count("o")
    assert (game.winner, len(game.slimes)) == (0, 4) and coins > 10
    assert game.scores == [10 * coins + 50 + 500]
    arcade.wait_for("Fanfare")
    assert [score.value for score in arcade.store.scores()] == game.scores


@pytest.mark.parametrize(("jumps", "stop_at", "falls"), [((), 999, True), ((11,), 19, False)])
def test_a_pit_or_a_slime_ends_it(jumps, stop_at, falls):
    arcade, game = run_right(jumps, stop_at)
    assert game.over and game.winner is None and (game.hero.y > 80) == falls
    assert "dusk/ouch" in arcade.heard


def test_the_slimes_stay_in_their_pens():
    arcade = Arcade([Cartridge("dusk", Dusk)])
    arcade.open("Dusk")
    homes = [slime.x for slime in arcade.game.slimes]
    arcade.wait(10)
    assert all(abs(slime.x - home) < 30 for slime, home in zip(arcade.game.slimes, homes, strict=True))
