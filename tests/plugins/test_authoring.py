"""Making a game or a level, with the console running beside the editor."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from consoled.errors import UserError
from consoled.plugins.level_game import game_of_level
from consoled.shell.match.table import ScoreTable

STAGE = "name: mine\n" + "..........\n" * 6 + "rgbvys#...\n" + "..........\n" * 7
READER = "def read(text):\n    if 'x' in text: raise LevelError(2, 'no x, please')"


def level(desk, name, text):
    path = desk.folder / name
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_text(text)
    return path


@pytest.mark.parametrize(
    ("name", "text", "wanted", "game"),
    [
        ("a.txt", "rrrrrrrr", None, "breakout"),
        ("a.txt", STAGE, None, "wallbreaker"),
        ("BreakOut/a.txt", "broken", None, "breakout"),
        ("wallbreaker/levels/a.txt", "broken", None, "wallbreaker"),
        ("breakout/a.txt", "broken", "Wallbreaker", "wallbreaker"),
    ],
)
def test_a_levels_game_is_worked_out(desk, name, text, wanted, game):
    assert game_of_level(level(desk, name, text), wanted, None).name == game


def test_a_level_of_no_game_or_of_two_is_refused_with_the_next_step(desk):
    with pytest.raises(UserError, match=r"(?s)breakout: a.txt, line 1: .*Add --game"):
        game_of_level(file := level(desk, "a.txt", "broken"), None, None)
    with pytest.raises(UserError, match="tennis has no levels"):
        game_of_level(file, "tennis", None)
    with pytest.raises(UserError, match="There is no file"):
        game_of_level(desk.folder, None, None)
    desk.write(body="level_format = LevelFormat('levels', str)")
    with pytest.raises(UserError, match=r"breakout or mine\. Add --game"):
        game_of_level(level(desk, "a.txt", "rrrrrrrr"), None, desk.games)


def test_a_level_plays_afresh_at_each_save_and_a_mistake_shows_by_line(desk, caplog):
    arcade = desk.cabinet(level=(file := level(desk, "wall.txt", "rrrrrrrr")))
    arcade.until(lambda: arcade.screen == "Play" and len(arcade.game.bricks) == 8)
    file.write_text("rrrrrrrr\nrrxrrrrr")
    assert arcade.until(lambda: arcade.output.trouble).startswith("wall.txt, line 2: 'x' is not a brick")
    assert "wall.txt, line 2" in caplog.text
    file.rename(file.with_name("other.txt"))
    arcade.until(lambda: "if you renamed it" in arcade.output.trouble)
    file.write_text("r......r")
    arcade.until(lambda: arcade.screen == "Play" and len(arcade.game.bricks) == 2)
    assert not arcade.output.trouble
    assert ScoreTable.of(arcade.shell.top.cartridge, {}).description == "trial level"


def test_so_does_one_of_a_game_that_is_still_being_written(desk):
    body = "level_format = LevelFormat('levels', read)"
    desk.write(top=READER, body=body, update="self.scores[0] = len(self.levels[0])")
    level(desk, "games/levels/a.txt", "a")
    arcade = desk.cabinet(level=(file := level(desk, "games/levels/b.txt", "bb")))
    arcade.until(lambda: arcade.screen == "Play" and arcade.game.scores == [2])
    file.write_text("x")
    assert arcade.until(lambda: arcade.output.trouble) == "b.txt, line 2: no x, please"


def test_an_authors_game_stays_while_they_edit_and_its_error_covers_no_match(desk):
    arcade = desk.cabinet(desk.write(update="1 / (not pad.fire)"))
    arcade.until(lambda: arcade.screen == "Play")
    arcade.shell.attract()
    arcade.until(lambda: True)
    assert (arcade.screen, arcade.game.title) == ("Play", "Mine")
    arcade.press("fire")
    arcade.until(lambda: "ZeroDivisionError" in arcade.output.trouble)
    arcade.wait_for("Menu")
    assert arcade.shell.top.entries[arcade.shell.top.place].title == "Mine"
    arcade.open("Tennis")
    arcade.until(lambda: True)
    assert (arcade.screen, arcade.output.trouble) == ("Play", "")
    arcade.shell.attract()
    arcade.until(lambda: True)
    assert arcade.screen == "Notice" and "ZeroDivisionError" in arcade.output.trouble


def test_games_counts_the_owners_levels_and_names_a_folder_that_no_game_reads(desk):
    desk.config.write_text('[console]\nlevels = "mine"\n')
    for name, text in {"breakout/a": "rrrrrrrr", "breakout/b": "broken", "brakeout/c": "rrrrrrrr"}.items():
        level(desk, f"mine/{name}.txt", text)
    said = desk.command("games", "--config", desk.config)[1]
    assert "levels: 10, and 1 of yours" in said and "levels: 14, and 0 of yours" in said
    assert "brakeout is not played" in said


def test_a_new_game_in_the_games_folder_is_in_the_menu(desk, monkeypatch):
    monkeypatch.chdir(desk.games)
    desk.command("new-game", "stars")
    (desk.games / "stars" / "helper.py").write_text("")
    listed = desk.listed()
    assert "Stars" in listed["stars"] and "helper" not in listed


@pytest.mark.slow
def test_pip_installs_all_of_a_new_games_folder(desk, monkeypatch):
    desk.command("new-game", "stars")
    game = Path("stars/stars.py")
    top = "from numbers import ART\nfrom consoled.engine import Sprite\nSprite.load(ART)\n"
    game.write_text(top + game.read_text())
    level(desk, "stars/numbers.py", "ART = 'art/ship.png'")
    level(desk, "stars/art/notes.txt", "")
    level(desk, "stars/venv/big.py", "")
    Image.new("RGB", (1, 1)).save("stars/art/ship.png")
    subprocess.run([sys.executable, "-m", "pip", "-q", "install", "./stars", "--target", "site"], check=True)
    monkeypatch.syspath_prepend("site")
    monkeypatch.setenv("PYTHONPATH", os.path.abspath("site"))
    assert "1 player" in desk.listed()["stars"]
    assert not Path("site/consoled_stars/venv").exists()
