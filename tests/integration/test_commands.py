import json
import os
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest
from PIL import Image

from consoled.cli import COMMANDS, main
from tests.support.arcade import installed_games
from tests.support.pi import ROOT, Daemon


def simulate(capsys, *arguments):
    assert main(["simulate", "soccer-pong", "--json", "--set", "goal_limit=3", *map(str, arguments)]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_simulation_is_decided_by_its_seed(capsys):
    first = simulate(capsys, "--seed", 7, "--matches", 2)
    assert first["finished"] == 2 and [max(score) for score in first["scores"]] == [3, 3]
    assert simulate(capsys, "--seed", 7, "--matches", 2) == first
    assert simulate(capsys, "--seed", 8, "--matches", 2)["digest"] != first["digest"]
    wide = simulate(capsys, "--seed", 7, "--matches", 2, "--size", "128x64")
    assert (wide["ticks"], wide["scores"]) == (first["ticks"], first["scores"])


def test_a_simulation_saves_pictures(capsys, tmp_path):
    simulate(capsys, "--ticks", 120, "--png", tmp_path / "a.png", "--gif", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.png") as png, Image.open(tmp_path / "a.gif") as gif:
        assert png.size == (384, 384) and gif.n_frames > 10


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["socer-pong"], "soccer-pong"),
        (["soccer-pong", "--size", "8x8"], "does not fit 8x8"),
        (["breakout", "--levels", "/no/such/folder"], "does not exist"),
        (["tennis", "--set", "speed=warp"], "speed=crawl|"),
        (["tennis", "--ticks", "1", "--png", "/no/such/folder/a.png"], "Cannot write"),
    ],
)
def test_a_mistake_gets_a_sentence(capsys, arguments, words):
    assert main(["simulate", *arguments]) == 1
    assert words in capsys.readouterr().err


def test_a_card_that_is_not_mounted_is_not_written(capsys):
    assert main(["sounds", "/mnt/no-such-card"]) == 1
    assert "Mount the card" in capsys.readouterr().err and not os.path.exists("/mnt/no-such-card")


def test_a_replay_that_is_not_there_lists_those_that_are(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    (tmp_path / "replays").mkdir()
    (tmp_path / "replays/tennis.last.replay").touch()
    assert main(["replay", "tenis.last.replay"]) == 2
    assert "tennis.last.replay" in capsys.readouterr().err
    assert main(["replay", "tennis.last.replay"]) == 2
    assert "There is no file" not in capsys.readouterr().err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: consoled {command}" in capsys.readouterr().out


@pytest.mark.slow
def test_a_wheel_has_every_file_and_runs_from_another_folder(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT / "consoled", source / "consoled", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", site, source], check=True)
    assert files_in(site / "consoled") == files_in(source / "consoled")

    daemon = Daemon(tmp_path, "--virtual", "--port", 0, environment={"PYTHONPATH": os.fspath(site)})
    try:
        daemon.wait_for_line(f"has {len(installed_games())} games")
        address = "http://" + daemon.wait_for_line("http://127.0.0.1:").split("http://")[1].split()[0]
        with urlopen(address) as page:
            assert b"<title>" in page.read()
    finally:
        assert daemon.stop() == 0


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if "__pycache__" not in path.parts}
