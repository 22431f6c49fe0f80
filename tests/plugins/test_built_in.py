"""Built-in games are imported when they are first shown, and nobody can tell."""

import errno
import subprocess
import sys
from pathlib import Path
from threading import Event, current_thread

import pytest

from consoled.engine import PANEL, AmbientScene, Canvas, Cartridge
from consoled.engine.ambient import Keepsakes
from consoled.games.breakout import BreakOut
from consoled.plugins import built_in
from consoled.plugins.built_in import DescriptionCache, LazyCartridge
from consoled.plugins.folder_watch import stamps_of
from consoled.plugins.guarded import GameCrashError, GuardedMatch
from consoled.plugins.host import GameHost
from consoled.plugins.messages import Description, SoundData
from consoled.plugins.sources import GameSource, find_sources
from tests.support.arcade import Arcade, installed_scenes
from tests.support.waiting import wait_for

BREAKOUT = GameSource("breakout", None, "consoled.games.breakout:BreakOut")


def start(file, sources=(BREAKOUT,), levels=None, warn=pytest.fail):
    cache = DescriptionCache(file)
    cartridges = [cache.cartridge(source, levels, warn) for source in sources]
    cache.save()
    return cartridges


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.cache"


@pytest.fixture
def lazy(file):
    start(file)
    return start(file)[0]


def test_the_second_start_declares_all_that_the_first_did_and_imports_no_game(file):
    sources = [source for source in find_sources().found.values() if source.is_built_in]
    for real, saved in zip(start(file, sources), start(file, sources), strict=True):
        assert real.loaded and not saved.loaded
        told = Description.of(saved, [])
        told.sounds = [SoundData.of(sound) for sound in saved.sounds]
        assert told == Description.of(real, [])
        if real.is_scene:
            assert saved.game.is_empty(Keepsakes()) == real.game.is_empty(Keepsakes())
    program = f"""
import sys, pathlib, consoled.cli.run, consoled.daemon.operation
from consoled.plugins import built_in, sources
cache = built_in.DescriptionCache(pathlib.Path({str(file)!r}))
[cache.cartridge(one, None, print) for one in sources.find_sources().found.values() if one.is_built_in]
print(*sys.modules)
"""
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    unwanted = ("consoled.games.", "consoled.scenes.", "importlib.metadata", "inspect", "PIL.ImageFont")
    assert not [module for module in modules if module.startswith(unwanted)]


def test_a_change_to_the_code_or_a_level_is_noticed(file, tmp_path, monkeypatch):
    (levels := tmp_path / "code/levels").mkdir(parents=True)
    monkeypatch.setattr(built_in, "_CODE", [str(levels.parent)])
    for path in (levels.parent / "game.py", levels / "1.txt") * 2:
        with path.open("a") as changed:
            changed.write("#")
        assert [start(file)[0].loaded for _ in range(2)] == [True, False]


def test_every_kind_of_file_that_a_game_is_made_of_is_watched():
    files = (path for folder in built_in._CODE for path in Path(folder).rglob("[!.]*"))
    kept = {str(path) for path in files if path.is_file() and path.parent.name != "__pycache__"}
    assert kept == stamps_of(built_in._CODE).keys()


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"BreakOut", b"BreakOuu")]
)
def test_a_damaged_file_is_made_again(file, lazy, damage):
    file.write_bytes(damage(file.read_bytes()))
    assert [start(file)[0].loaded for _ in range(2)] == [True, False]


def test_without_a_place_to_save_every_start_is_a_first(tmp_path):
    assert all(start(tmp_path / "missing/games.cache")[0].loaded for _ in range(2))


def test_a_disk_that_fills_leaves_nothing_behind(file, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert all(start(file)[0].loaded for _ in range(2))
    assert not list(file.parent.iterdir())


def test_two_daemons_with_different_code_never_take_each_others(file, monkeypatch):
    ours = DescriptionCache(file)
    ours.cartridge(BREAKOUT, None, pytest.fail)
    monkeypatch.setattr(built_in, "_CODE", built_in._CODE[1:])
    start(file)
    ours.save()
    assert start(file)[0].loaded


def test_the_owners_levels_are_checked_at_every_start(file, lazy, tmp_path):
    (folder := tmp_path / "levels/breakout").mkdir(parents=True)
    (folder / "good.txt").write_text(lazy.levels[0])
    (folder / "bad.txt").write_text("?")
    warnings = []
    for _ in range(2):
        assert start(file, levels=folder.parent, warn=warnings.append)[0].owners_levels == 1
    assert len(warnings) == 2
    assert start(file)[0].levels == lazy.levels


def test_the_menu_answers_while_a_game_is_imported_and_then_shows_it(lazy, monkeypatch):
    disk, real_import = Event(), built_in.import_game
    monkeypatch.setattr(built_in, "import_game", lambda source: disk.wait(10) and real_import(source))
    arcade = Arcade([lazy])
    arcade.press("fire")
    arcade.wait(0.2)
    arcade.press("right")
    assert arcade.shell.top.place == 1 and not lazy.loaded
    arcade.press("left")
    disk.set()
    wait_for(lambda: lazy.loaded)
    arcade.press("fire")
    assert type(arcade.shell.top.match.game).__name__ == "BreakOut"


def test_a_games_first_picture_is_made_beside_the_loop(lazy, monkeypatch):
    threads = []
    monkeypatch.setattr(BreakOut, "draw", lambda game, canvas: threads.append(current_thread().name))
    host = GameHost()
    wait_for(lambda: host.is_ready(lazy))
    assert threads == ["import"]


def test_a_game_that_cannot_be_imported_any_more_is_reported_and_the_menu_carries_on(
    lazy, monkeypatch, caplog
):
    def unreadable(source):
        raise OSError("Input/output error")

    monkeypatch.setattr(built_in, "import_game", unreadable)
    arcade = Arcade([lazy])
    arcade.press("fire")
    wait_for(lambda: arcade.tick() or lazy in arcade.host.crashes)
    assert "Input/output error" in caplog.text
    caplog.clear()


def test_a_scene_is_imported_to_ask_whether_it_is_empty_only_if_it_can_be(monkeypatch):
    class Album(AmbientScene):
        @classmethod
        def is_empty(cls, keepsakes):
            return True

    monkeypatch.setattr(built_in, "import_game", lambda source: Album)
    for scene, is_empty in ((AmbientScene, False), (Album, True)):
        saved = LazyCartridge(GameSource("scene"), built_in._Saved.of(Cartridge("scene", scene)))
        assert saved.game.is_empty(Keepsakes()) == saved.loaded == is_empty


def test_the_crash_of_a_built_in_scene_names_its_line(monkeypatch):
    match = GuardedMatch(installed_scenes()["aquarium"])
    monkeypatch.setattr(Canvas, "sprite", None)
    with pytest.raises(GameCrashError, match=r"^\w+\.py, line \d+: TypeError"):
        match.draw(Canvas(PANEL))
