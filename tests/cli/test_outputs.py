"""The files that commands write: true, whole, and made in little memory."""

import os
import resource
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageSequence

from consoled.cli import pictures
from consoled.engine import PANEL, Canvas, Frame
from consoled.errors import UserError


def on_a_disk_with(room, *words):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    command = [sys.executable, "-B", "-m", "consoled", *words]
    return subprocess.run(command, preexec_fn=limit, capture_output=True, text=True)


@pytest.mark.parametrize("option", ["--gif", "--png", "--replay"])
def test_a_full_disk_leaves_the_old_file(desk, option):
    Path("it").write_text("precious")
    before = set(os.listdir())
    done = on_a_disk_with(100, "simulate", "tennis", "--ticks", "30", option, "it")
    assert (done.returncode, done.stderr.partition(":")[0]) == (1, "Cannot write it")
    assert (Path("it").read_text(), set(os.listdir())) == ("precious", before)


def test_a_new_game_on_a_full_disk_can_be_asked_for_again(desk):
    assert "Cannot write frog" in on_a_disk_with(600, "new-game", "frog").stderr
    assert desk.command("new-game", "frog")[0] == 0


def test_a_gif_shows_each_of_the_newest_frames_exactly(tmp_path):
    film, canvas, random, frames = pictures.Film(1), Canvas(PANEL), Random(1), []
    for _ in range(30):
        for _ in range(random.choice((0, 1, 9))):
            canvas.pixel(random.randrange(4), random.randrange(4), tuple(random.choices((0, 1, 255), k=3)))
        frames.append(canvas.frame())
        film.add(frames[-1])
    film.save(tmp_path / "it.gif")
    with Image.open(tmp_path / "it.gif") as gif:
        assert (gif.info["loop"], gif.info["duration"]) == (0, 50)
        shown = [picture.convert("RGB").tobytes() for picture in ImageSequence.Iterator(gif)]
    assert shown == [pictures.enlarge(frame, 320).tobytes() for frame in frames[-20:]]


def test_a_gif_of_a_large_display_takes_little_memory(desk):
    game = desk.write(body="sizes = (ROUND,)", draw="canvas.pixel(self.tick % 240, 0, WHITE)")
    assert desk.command("simulate", game, "--size", "240x240", "--ticks", 3600, "--replay", "it")[0] == 0
    code = "from consoled.cli import main; main(); print(open('/proc/self/status').read())"
    words = ["replay", "it", "--game", game, "--gif", "it.gif"]
    said = subprocess.check_output([sys.executable, "-c", code, *words], text=True)
    assert "has all of it" in said
    assert int(said.partition("VmHWM:")[2].split()[0]) < 80 * 1024  # the frames alone are 132 MiB


def test_pictures_too_busy_to_hold_are_refused(monkeypatch):
    monkeypatch.setattr(pictures, "_LARGEST_FILM", 2**19)
    film = pictures.Film(60)
    with pytest.raises(UserError, match="Only 1 s"):
        for seed in range(40):
            film.add(Frame(PANEL, Random(seed).randbytes(64 * 64 * 4)))
