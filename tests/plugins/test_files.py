"""Beginners' files, in the games folder and under `run --game`."""

import builtins
import io
import logging
import sys
from pathlib import Path

import pytest
from PIL import Image

from consoled.cli.find_game import open_game
from consoled.daemon.config import Config
from consoled.engine import SIZES
from consoled.hal.controls.inputs import Control
from consoled.plugins.library import load_built_in
from consoled.plugins.prints import LINES_A_SECOND, log_prints
from consoled.plugins.sources import script
from tests.support.arcade import installed_games, installed_scenes
from tests.support.desk import LAMP, UPDATE_LINE, source


def colour(arcade):
    return arcade.frame.image().convert("RGB").getpixel((0, 0))


def own_names(listed):
    """Those after the built-in games."""
    return [name for name in listed if name not in installed_scenes()][len(installed_games()) :]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_lamp_plays_on_every_display(desk, size, caplog):
    arcade = desk.arcade([desk.cartridge("lamp", LAMP)], size=size, side=SIZES[4])
    arcade.open("Lamp")
    arcade.hands.switch(Control("fire"), True)
    arcade.tick(2)
    assert colour(arcade) == ((255, 255, 255) if size.mono else (255, 0, 0))
    assert not caplog.records


def test_the_lamp_works_with_every_command(desk):
    desk.write("lamp", LAMP)
    config = ("--config", desk.config)
    assert desk.listed()["lamp"].split() == ["lamp", "Lamp", "1", "player", "any", "size"]
    assert desk.command("verify", "lamp", *config)[0] == 0
    assert desk.command("simulate", "lamp", *config, "--ticks", 50, "--replay", "a.replay")[0] == 0
    assert desk.command("replay", "a.replay", *config) == (0, "Lamp played 50 ticks (0 s). Scores: 0\n")


@pytest.mark.parametrize("name", ["soccer-pong", "Soccer Pong", "SOCCER_PONG"])
def test_a_game_and_its_settings_are_found_as_people_type_them(desk, name):
    plain = desk.command("simulate", "soccer-pong", "--ticks", 300, "--json", "--set", "block_size=small")
    assert plain[0] == 0
    assert desk.command("simulate", name, "--ticks", 300, "--json", "--set", "Block_Size=Small") == plain


def test_a_broken_game_is_explained_however_its_name_is_typed(desk):
    desk.write("My_Game", top="1 / 0")
    status, said = desk.command("simulate", "My Game", "--config", desk.config)
    assert status == 1 and "my-game failed to load" in said and "ZeroDivisionError" in said


@pytest.mark.parametrize("folder", ["breakout", "BreakOut"])
def test_a_games_levels_are_found_in_any_letter_case(desk, folder):
    (desk.folder / folder).mkdir()
    (desk.folder / folder / "mine.txt").write_text("rrrrrrrr")
    assert open_game("breakout", Config(), desk.folder).cartridge.levels[10:] == ("rrrrrrrr",)


def test_a_folder_as_people_really_keep_it(desk):
    desk.write("random", top="assert random.randint and print('hello') is None")
    desk.write("My Game", top="import shapes")
    desk.write("shapes", "SQUARE = 4")
    desk.write("._snake", "\0\5\26\7 Mac OS X")
    desk.write("test_random", "raise SystemExit")
    (desk.games / "NOTEPAD.PY").write_bytes(b"\xef\xbb\xbf" + LAMP.replace("\n", "\r\n").encode())
    (desk.games / "notes.txt").write_text("to do")
    Image.new("RGB", (2, 2), "red").save(desk.games / "ship.png")
    desk.write("ship", top="Sprite.load('ship.png')")
    desk.write("based", LAMP + "class Torch(Lamp):\n    title = 'Torch'\nAlias = Torch")

    listed = desk.listed()
    assert own_names(listed) == ["my-game", "notepad", "based", "random", "ship"]
    assert not [line for line in listed.values() if "failed" in line]
    assert "Torch" in listed["based"]


def test_two_games_of_one_name_are_reported(desk, monkeypatch):
    info = desk.folder / "site" / "snake-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: snake\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[consoled.games]\nsnake = snake:Lamp\nlost = nowhere.at_all:Game\n"
    )
    (info.parent / "snake.py").write_text(LAMP)
    monkeypatch.syspath_prepend(info.parent)
    monkeypatch.setenv("PYTHONPATH", str(info.parent))
    second = desk.write("snake")
    listed = desk.listed()
    assert "Lamp" in listed["snake"]
    assert str(second) in listed["snake again"]
    assert "the installed snake:Lamp has the same name" in listed["snake again"]
    assert "No module named 'nowhere'" in listed["lost"]


LEFT_OUT = {
    "mine.py, line 8: SyntaxError": source(update="if pad.x = 1: pass"),
    "mine.py, line 3: ModuleNotFoundError": source(top="import pygaem"),
    "mine.py, line 3: SystemExit: a game must not exit": source(top="sys.exit()"),
    "mine.py: a game must not exit": source(top="os._exit(0)"),
    "beside the script": source(top="Sprite.load('nowhere.png')"),
    "mine.py: it has no game": "x = 1",
    "it has Mine and Lamp": source() + LAMP,
    "not UTF-8": LAMP.encode("utf-16-le").decode(),
    "at most 1 MiB": "#" * 2**21,
    "line 6: update has the wrong parameters. Write `def update(self, controls):`": source().replace(
        "self, c", "c"
    ),
    "__init__ has the wrong parameters": source(body="def __init__(self, speed): pass"),
    "Mine has no draw method": source().replace("def draw", "def Draw"),
    "line 5: the console uses self.tick itself": source(body="def tick(self): pass"),
    "mine.py, line 5: Mine.title is 7": source(body="title = 7"),
}
GARBAGE = {
    "hint = ['a']": "['a']",
    "version = 2.0": "2.0",
    "seats = 0": "0",
    "seats = '2'": "'2'",
    "sizes = PANEL": "Size alone",
    "sizes = [(0, 64)]": "[(0",
    "icon = 'ship.png'": "'ship",
    "small_icon = 1": "1",
    "settings = {'speed': 1}": "{",
    "settings = [Setting('speed', {1: 1}, 1)]": "[",
    "sounds = (Sound('a', 'A4'))": "Sound alone, not a list. Put it in square brackets",
    "sounds = [Sound('a', 'A4', wave='saw')]": "[",
    "computer = True": "True",
    "level_format = 'levels'": "'levels",
    "level_format = LevelFormat(str, 'levels')": "LevelFormat(",
    "ranking = 'score'": "'score",
}


@pytest.mark.parametrize("reason", LEFT_OUT)
def test_a_game_that_cannot_load_is_left_out_with_the_reason(desk, reason):
    desk.write("mine", LEFT_OUT[reason])
    desk.write("the-next", LAMP)
    listed = desk.listed()
    assert reason in listed["mine"].partition("failed to load: ")[2]
    assert "Lamp" in listed["the-next"]


@pytest.mark.parametrize("garbage", GARBAGE)
def test_each_wrong_declaration_is_named_with_its_line(desk, garbage, monkeypatch):
    """In this process, as each would cost a worker. The patches undo what running a script changes."""
    monkeypatch.setattr(builtins, "__import__", builtins.__import__)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(sys, "dont_write_bytecode", sys.dont_write_bytecode)
    fault = load_built_in(script(desk.write(body=garbage)), None)
    assert f"mine.py, line 5: Mine.{garbage.split()[0]} is {GARBAGE[garbage]}" in str(fault)


def test_a_missing_games_folder_is_reported(desk):
    desk.games.rmdir()
    assert "Create it" in desk.listed()["folder"]


@pytest.mark.parametrize(
    ("parts", "advice"),
    [
        ({"draw": "canvas.fill([255, 0, 0])"}, "[255, 0, 0] is not a colour"),
        ({"draw": "canvas.rect(0, 0, 4, 4, (0.5, 1.0, 0))"}, "(0.5, 1.0, 0) is not a colour"),
        ({"draw": "canvas.pixel(0, 0, 'red')"}, "'red' is not a colour"),
        ({"draw": "canvas.ball(9, 9, 2, 'red')"}, "'red' is not a colour"),
        ({"draw": "canvas.text(0, 0, 'hi', [1, 2, 3])"}, "[1, 2, 3] is not a colour"),
        ({"draw": "canvas.line(0, 0, 9, 9, (255 / 2, 0, 0))"}, "is not a colour"),
        ({"body": "def jump(): pass", "update": "self.jump()"}, "Is `self` missing?"),
        ({"body": "speed = 1", "update": "speed += 1"}, "Write self.speed."),
        ({"body": "speed = 1", "update": "print(speed)"}, "Write self.speed."),
    ],
)
def test_common_slips_get_advice_and_the_authors_line(desk, parts, advice):
    status, said = desk.command("simulate", desk.write(**parts))
    assert status == 1
    assert f"mine.py, line {UPDATE_LINE + 2 * ('draw' in parts)}: " in said.splitlines()[-1]
    assert advice in said.splitlines()[-1]


@pytest.mark.parametrize("helper", ["numbers", "random", "pytest", "PIL"])
def test_a_helper_comes_before_any_other_module_but_only_for_its_games(desk, helper):
    desk.write(helper, "from parts.more import SEVEN")
    (desk.games / "parts").mkdir()
    (desk.games / "parts" / "__init__.py").touch()
    (desk.games / "parts" / "more.py").write_text("SEVEN = 7")
    update = f"import {helper}, fractions, parts.more\nself.scores[0] = {helper}.SEVEN * parts.more.SEVEN"
    game = desk.write(update=update, draw="canvas.ring(9, 9, 5, RED)")
    assert desk.command("simulate", game, "--ticks", 9, "--gif", "a.gif")[1].endswith("Scores: 49\n")
    assert own_names(desk.listed()) == ["mine"]


def test_one_games_import_cannot_break_anothers(desk):
    for name in "bdf":
        desk.write(name, LAMP)
    for name in "aceg":
        desk.write(name, top="import consoled.engine; del consoled.engine.Controls")
    listed = desk.listed()
    assert all("Lamp" in listed[name] for name in "bdf") and not any(
        "failed" in line for line in listed.values()
    )


def test_each_save_plays_afresh_and_a_mistake_shows_until_it_is_mended(desk):
    (art := desk.games / "art").mkdir()
    (art / "paint.py").write_text("INK = (1, 0, 0)")
    Image.new("RGB", (1, 1), (0, 1, 0)).save(art / "dot.png")
    good = {
        "top": "from art.paint import INK; DOT = Sprite.load('art/dot.png')",
        "draw": "canvas.fill(INK); canvas.sprite(DOT, 1, 0)",
    }
    arcade = desk.cabinet(desk.write(**good))
    arcade.until(lambda: colour(arcade) == (1, 0, 0))
    (art / "paint.py").write_text("INK = (2, 0, 0)")
    arcade.until(lambda: colour(arcade) == (2, 0, 0))
    Image.new("RGB", (1, 1), (0, 2, 0)).save(art / "dot.png")
    arcade.until(lambda: arcade.frame.image().getpixel((1, 0)) == (0, 2, 0))

    desk.write(update="if True pass")
    assert arcade.until(lambda: arcade.output.trouble).startswith(
        f"mine.py, line {UPDATE_LINE}: SyntaxError: "
    )
    assert arcade.screen == "Notice"
    desk.write(body="sizes = [ROUND]")
    arcade.until(lambda: "none of its sizes fits" in arcade.output.trouble)
    desk.write().unlink()
    arcade.until(lambda: "mine.py is gone. If you renamed" in arcade.output.trouble)

    desk.write(**good)
    arcade.until(lambda: (arcade.output.trouble, arcade.screen, colour(arcade)) == ("", "Play", (2, 0, 0)))


def test_files_that_are_added_changed_and_removed_take_effect_between_matches(desk):
    arcade = desk.cabinet()

    def listed():
        return {game.name: game for game in arcade.shell.games}.get("mine")

    desk.write(draw="canvas.fill((1, 0, 0))")
    first = arcade.until(listed)
    arcade.open("Mine")
    desk.write(draw="canvas.fill((2, 0, 0))")
    arcade.until(lambda: listed() is not first)
    assert colour(arcade) == (1, 0, 0)
    arcade.press("reset")
    assert colour(arcade) == (2, 0, 0)
    desk.write().unlink()
    arcade.until(lambda: not listed())
    assert colour(arcade) == (2, 0, 0)
    arcade.press("reset")
    assert "no longer in the menu" in arcade.shell.top.text


def test_the_menus_marker_stays_on_its_entry_as_games_arrive(desk):
    arcade = desk.cabinet()
    arcade.press("fire", "left")
    desk.write()
    arcade.until(lambda: len(arcade.shell.games) == len(installed_games()) + 1)
    arcade.press("fire")
    assert arcade.shell.top.title == "Settings"


def test_printing_on_every_tick_reaches_the_log_a_few_lines_a_second(caplog):
    caplog.set_level(logging.INFO, "consoled")
    printed = io.BytesIO(b"".join(b"tick %d\n" % tick for tick in range(240)))
    assert not log_prints(printed, lambda: "mine", (tick / 120 for tick in range(240)).__next__)
    assert len(caplog.messages) == 2 * LINES_A_SECOND
    assert caplog.messages[LINES_A_SECOND] == "mine: tick 120 (after 110 lines that are not shown)"


@pytest.mark.parametrize(
    ("name", "module"),
    [("Space Race", "space_race"), ("random", "random_game"), ("bat", "bat"), ("class", "class_game")],
)
def test_new_game_writes_a_working_game_under_any_name(desk, name, module):
    assert desk.command("new-game", name)[0] == 0
    status, said = desk.command("simulate", Path(name.replace(" ", "-")) / f"{module}.py")
    assert status == 0
    assert said.startswith("1 of 1 finished")


def test_a_new_game_keeps_the_contract(desk):
    desk.command("new-game", "stars")
    assert desk.command("verify", "stars/stars.py")[0] == 0


@pytest.mark.parametrize("name", ["../up", "2048", "tennis", "games", "console.toml"])
def test_new_game_refuses_a_bad_name_and_overwrites_nothing(desk, name):
    desk.write()
    before = set(desk.folder.rglob("*"))
    assert desk.command("new-game", name)[0] == 1
    assert set(desk.folder.rglob("*")) == before


@pytest.mark.parametrize("other", ["_base", "parts.more"])
def test_a_helper_is_one_module_however_it_is_reached(desk, other):
    desk.write("things", "class Thing: pass")
    desk.write("_base", "from consoled.engine import Game\nfrom things import Thing\nclass Base(Game): pass")
    (desk.games / "parts").mkdir()
    (desk.games / "parts" / "more.py").write_text("from things import Thing")
    game = desk.write(
        top=f"import things, {other}", update=f"self.scores[0] = 1 + (things.Thing is {other}.Thing)"
    )
    assert desk.command("simulate", game, "--ticks", 2)[1].endswith("Scores: 2\n")


def test_the_libraries_beside_an_installed_module_are_not_its_helpers(desk, monkeypatch):
    update = "self.scores[0] = 1 + (library.__name__ == 'library')"
    desk.write("lone", top="import library", update=update)
    desk.write("library", "")
    (about := desk.games / "lone-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: lone\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[consoled.games]\nlone = lone\n")
    monkeypatch.syspath_prepend(desk.games)
    monkeypatch.setenv("PYTHONPATH", str(desk.games))
    assert desk.command("simulate", "lone", "--ticks", 2)[1].endswith("Scores: 2\n")
