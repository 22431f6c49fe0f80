"""An owner's scene, from `new-game` to the worker."""

import json
from datetime import datetime
from pathlib import Path

import pytest

from consoled.cli import main
from consoled.engine import PANEL, WIDE_PANEL, AmbientScene, Canvas, Cartridge, Match, seconds
from consoled.engine.ambient import Keepsakes, Surroundings
from consoled.plugins.host import GameHost
from consoled.plugins.library import load_games
from tests.support.waiting import wait_for

HEAD = "from consoled.engine import *\nclass Lamp(AmbientScene):\n    sizes = [PANEL]\n"
DRAW = "    def draw(self, canvas): pass\n"


def test_a_new_scene_verifies_and_is_filmed(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    assert main(["new-game", "--scene", "snow"]) == 0
    assert '"consoled.scenes"' in Path("snow/pyproject.toml").read_text()
    assert main(["verify", "snow/snow.py"]) == 0
    capfd.readouterr()
    assert main(["simulate", "snow/snow.py", "--ticks", "120", "--json", "--gif", "snow.gif"]) == 0
    assert json.loads(capfd.readouterr().out)["frames"] == 20
    assert Path("snow.gif").exists()
    assert main(["playtest", "snow/snow.py"]) != 0
    assert "is a scene" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (HEAD + "    fps = 60\n" + DRAW, "from 1 to 30"),
        (HEAD + "    def update(self): pass\n" + DRAW, "def animate(self)"),
        (HEAD.replace("AmbientScene", "Scene") + DRAW, "extends AmbientScene"),
        (HEAD + "    def draw(self, canvas): canvas.text(0, 0, self.now.hour)\n", "`if self.now:`"),
        (HEAD + "    def draw(self, canvas): canvas.fill(RED if self.tick % 24 else BLACK)\n", "flashes"),
        (
            HEAD + "    def draw(self, canvas): canvas.pixel(self.random.random() * 64, 0, RED)\n",
            "as it is drawn",
        ),
    ],
)
def test_verify_names_a_beginners_mistake(tmp_path, capfd, text, advice):
    (file := tmp_path / "lamp.py").write_text(text)
    assert main(["verify", str(file)]) != 0
    assert advice in "".join(capfd.readouterr())


def test_a_scene_in_the_games_folder_is_told_the_time_in_its_worker(tmp_path):
    (tmp_path / "lamp.py").write_text(
        "from consoled.engine import *\n"
        "class Lamp(AmbientScene):\n"
        "    is_clock, fps = True, 2\n"
        "    def draw(self, canvas):\n"
        "        canvas.fill((self.now.minute, self.size.width, len(self.keepsakes.message)))\n"
    )
    library = load_games(folder=tmp_path)
    assert "lamp" not in library.games
    assert library.scenes["lamp"].is_clock
    host, canvas, keepsakes = GameHost(), Canvas(WIDE_PANEL), Keepsakes()
    keepsakes.message = "private"
    told = Surroundings(WIDE_PANEL, datetime(2030, 1, 1, 8, 15), keepsakes)
    match = host.new_match(library.scenes["lamp"], 0, {}, WIDE_PANEL, surroundings=told)

    def shows(minute):
        match.scene.now = told.now.replace(minute=minute)
        match.step()
        match.draw(canvas)
        return canvas.frame().image().getpixel((0, 0)) == (minute, 128, 0)

    try:
        wait_for(lambda: shows(15))
        wait_for(lambda: shows(16))
        assert match.scene.fps == 2
    finally:
        host.close()


@pytest.mark.parametrize("rate", [1, 7, 30])
def test_timers_keep_time_at_any_frame_rate(rate):
    class Chimes(AmbientScene):
        fps, chimes = rate, 0

        def __init__(self):
            self.every(seconds(1.5), lambda: setattr(self, "chimes", self.chimes + 1))

    match = Match(Cartridge("chimes", Chimes))
    while match.game.tick < seconds(60):
        match.step()
    assert (match.game.chimes, match.game.size) == (40, PANEL)
