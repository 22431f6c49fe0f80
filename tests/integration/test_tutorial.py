"""Follows the tutorials as a new user would: every command is typed, and every edit is made where it says."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from consoled import engine
from tests.support.pi import ROOT, Daemon

EXAMPLE = ROOT / "examples" / "snake"
REFERENCE = "".join(
    page.read_text() for page in (ROOT / "docs/engine.md", *sorted(ROOT.glob("docs/engine/*.md")))
)
IN_THE_MENU = """
from consoled.plugins.library import load_games
from tests.support.arcade import Arcade
arcade = Arcade(load_games().games.values())
arcade.open("Snake")
arcade.wait_for("Fanfare")
print([score.value for score in arcade.store.scores() if score.game == "snake"])
"""


def edited(text, instruction, block):
    if re.fullmatch(r"Replace everything in `\w+\.py` with:", instruction):
        return block
    verb, anchor = re.fullmatch(
        r"(Above|Below|Replace) the line `(.+)`(?:, add| with):", instruction
    ).groups()
    (line,) = [line for line in text.splitlines(keepends=True) if line.strip() == anchor]
    gap = "\n" if line[0] == " " else "\n\n"
    return text.replace(line, {"Above": block + gap + line, "Below": line + block, "Replace": block}[verb])


class Reader:
    def __init__(self, folder, file):
        self.file = file
        self.folder = folder / "empty"
        self.folder.mkdir()
        # pip installs here, so that the project's own environment stays clean.
        self.site = str(folder / "site")
        self.environment = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": self.site,
            "PYTHONSAFEPATH": "1",
            "STATE_DIRECTORY": str(folder / "state"),
        }
        self.daemon = None
        self.said = {}

    def type(self, command):
        words = shlex.split(command)
        if words[0] == "cd":
            self.folder /= words[1]
        elif words[:2] == ["consoled", "run"]:
            self.daemon = Daemon(self.folder, *words[2:], "--port", 0, environment=self.environment)
            self.daemon.wait_for(lambda: self.daemon.lines(") has "), 60)
        else:
            self.said[command] = self.run(words + ["--target", self.site] * (words[0] == "pip"))

    def run(self, words, folder=None):
        done = subprocess.run(
            words,
            cwd=folder or self.folder,
            env=os.environ | self.environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def save(self, text):
        plays = len(self.daemon.lines(f"Playing {self.file}"))
        (self.folder / self.file).write_text(text)
        self.daemon.wait_for_line(f"Playing {self.file}", plays + 1)

    def follow(self, page):
        draft = ""
        parts = re.split(r"^```(\w+)\n(.*?)^```$", (ROOT / page).read_text(), flags=re.M | re.S)
        for prose, language, block in zip(parts[:-1:3], parts[1::3], parts[2::3], strict=True):
            if prose.lstrip().startswith("Save"):
                self.save(draft)
                assert self.run(["consoled", "simulate", self.file, "--ticks", "600"])
            if "Ctrl-C" in prose:
                self.stop()
            if language == "python":
                draft = edited(draft, prose.strip().splitlines()[-1], block)
            else:
                for line in block.splitlines():
                    self.type(line.removeprefix("$ "))

    def stop(self):
        daemon, self.daemon = self.daemon, None
        if daemon:
            assert daemon.stop() == 0
            assert not daemon.lines("error")


@pytest.mark.timeout(200)
@pytest.mark.slow
def test_the_tutorial_ends_with_snake_in_the_menu(tmp_path, request):
    reader = Reader(tmp_path, "snake.py")
    request.addfinalizer(reader.stop)
    reader.follow("docs/tutorial.md")

    assert "Snake keeps the contract" in reader.said["consoled verify snake.py"]
    assert re.search(r"^snake +Snake +1 player", reader.said["consoled games"], re.M)
    assert reader.daemon.lines(f"has {reader.said['consoled games'].count(' player')} games")
    assert reader.run([sys.executable, "-c", IN_THE_MENU], ROOT) == "[10]\n"
    assert "keeps the contract" in reader.run(["consoled", "verify", "snake"], tmp_path)
    assert "1 passed" in reader.run(["pytest", "-q", "-p", "no:hypothesispytest"])
    # So the example is what has just been installed and verified.
    for name in ("snake.py", "test_snake.py", "pyproject.toml"):
        assert (EXAMPLE / name).read_text() == (reader.folder / name).read_text()


@pytest.mark.timeout(200)
@pytest.mark.slow
def test_the_second_tutorial_builds_the_platformer_in_under_80_lines(tmp_path, request):
    reader = Reader(tmp_path, "dusk.py")
    request.addfinalizer(reader.stop)
    reader.follow("docs/platformer.md")
    assert "Dusk keeps the contract" in reader.said["consoled verify dusk.py"]
    # So test_platformer.py plays what has just been typed.
    text = (reader.folder / "dusk.py").read_text()
    assert text == (ROOT / "examples/platformer/dusk.py").read_text() and len(text.splitlines()) < 80


def test_the_reference_names_all_of_the_engine():
    mentioned = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", REFERENCE))))
    things = {name: getattr(engine, name) for name in engine.__all__}
    members = {
        member
        for thing in things.values()
        if isinstance(thing, type)
        for member in (*vars(thing), *vars(thing).get("__annotations__", ()))
        if not member.startswith("_")
    }
    grid = {path.stem for path in Path(engine.__file__).parent.glob("grid_*.py")}
    assert {*things, *members, *grid} - mentioned == set()


def test_the_references_examples_run():
    blocks = re.findall(r"^```python\n(.*?)^```$", REFERENCE, flags=re.M | re.S)
    names = {}
    exec("\n".join(blocks), names)
    assert names["match"].game.tick == 1
