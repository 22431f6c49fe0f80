"""The owner's folder, as it changes under a running cabinet."""

import errno
import os
import subprocess
import sys
import time
from argparse import Namespace
from pathlib import Path

import pytest
from PIL import Image

from consoled.cli import check
from consoled.pictures import album as album_module
from consoled.pictures import decoder, listing
from consoled.pictures.album import Album
from consoled.pictures.decoder import Decoder
from consoled.pictures.decoder_main import picture_or_cause
from consoled.pictures.limits import PictureError
from consoled.pictures.listing import list_pictures
from tests.support.waiting import wait_for

SIZE = (64, 64)


def save(path, red):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (8, 8), (red, 99, 0)).save(draft := path.with_name(".draft"), "PNG")
    draft.replace(path)


def red_of_next(album, size=SIZE):
    return wait_for(lambda: album.next_picture(size)).image().getpixel((size[0] // 2, 9))[0]


@pytest.fixture
def decoded(monkeypatch):
    """The names of the files that were decoded, which is done here without a process."""
    names = []

    def decode(self, file, size):
        names.append(Path(file).name)
        if isinstance(result := picture_or_cause(Path(file), size), str):
            raise PictureError(result)
        return result

    monkeypatch.setattr(Decoder, "decode", decode)
    return names


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "pictures"


@pytest.fixture
def open_album(folder, decoded, monkeypatch):
    monkeypatch.setattr(album_module, "_MOST_CPU", 1)
    albums = []

    def open_album(look_every=0.01):
        albums.append(Album(folder, look_every))
        return albums[-1]

    yield open_album
    for album in albums:
        album.close()


def test_pictures_come_in_turn_and_each_is_decoded_once(folder, open_album, decoded):
    for red, name in enumerate(["a.png", "B.PNG", "holiday/c.JPeG"]):
        save(folder / name, red)
    for litter in ("._a.png", ".DS_Store", "__MACOSX/a.png", ".Trashes/1/d.png", "Thumbs.db", "notes.txt"):
        save(folder / litter, 200)
    (folder / "loop").symlink_to(folder)
    album = open_album()
    wait_for(lambda: album.has_pictures)
    assert not decoded
    assert [red_of_next(album) for _ in range(7)] == [0, 1, 2, 0, 1, 2, 0]
    assert decoded == ["a.png", "B.PNG", "c.JPeG"]
    assert wait_for(lambda: album.next_picture((128, 64))).size == (128, 64)


def test_a_new_picture_goes_before_the_one_that_was_waiting(folder, open_album, decoded):
    save(folder / "a.png", 1)
    save(folder / "b.png", 2)
    album = open_album()
    assert red_of_next(album) == 1
    wait_for(lambda: "b.png" in decoded)
    time.sleep(0.05)
    save(folder / "z.png", 3)
    wait_for(lambda: "z.png" in decoded)
    assert [red_of_next(album) for _ in range(3)] == [3, 2, 1]


def test_the_cache_is_bounded_and_still_of_use(folder, open_album, decoded, monkeypatch):
    monkeypatch.setattr(album_module, "CACHE_MEMORY", 700)
    for red in range(4):
        save(folder / f"{red}.png", red)
    album = open_album()
    assert [red_of_next(album) for _ in range(8)] == [0, 1, 2, 3] * 2
    assert decoded[:6] == ["0.png", "1.png", "2.png", "3.png", "2.png", "3.png"]


def test_a_stick_is_plugged_in_edited_and_pulled(folder, open_album, caplog):
    album = open_album()
    wait_for(lambda: "does not exist. Create it, plug in its disk" in caplog.text)
    assert not album.has_pictures and album.next_picture(SIZE) is None
    save(folder / "a.png", 1)
    assert red_of_next(album) == 1
    assert len(caplog.records) == 1
    save(folder / "a.png", 2)
    wait_for(lambda: red_of_next(album) == 2)
    folder.rename(folder.with_name("pulled"))
    wait_for(lambda: not album.has_pictures)
    assert album.next_picture(SIZE) is None


def test_bad_files_are_skipped_and_each_is_logged_once(folder, open_album, decoded, caplog):
    save(folder / "good.png", 1)
    (folder / "broken.gif").write_bytes(b"<html>")
    (folder / "phone.HEIC").write_bytes(b"?")
    (folder / "link.png").symlink_to("nowhere")
    os.mkfifo(folder / "pipe.png")
    album = open_album()
    wait_for(lambda: red_of_next(album) == 1 and len(caplog.records) >= 4)
    assert {red_of_next(album) for _ in range(20)} == {1}
    broken, link, phone, pipe = caplog.messages
    assert "broken.gif is skipped: it is empty, damaged" in broken and "Save it as PNG" in phone
    assert "link.png is skipped: it is no ordinary file" in link and "pipe.png" in pipe
    assert decoded == ["broken.gif", "good.png"]


def test_a_file_that_is_still_being_copied_is_not_blamed(folder, open_album, decoded, caplog):
    save(folder / "a.png", 7)
    whole = (folder / "a.png").read_bytes()
    (folder / "a.png").write_bytes(whole[:50])
    album = open_album(look_every=0.5)
    album.next_picture(SIZE)
    wait_for(lambda: decoded and not album.has_pictures)
    (folder / "a.png").write_bytes(whole)
    assert red_of_next(album) == 7
    assert not caplog.records


def test_a_file_that_may_not_be_read_is_named(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    save(tmp_path / "a.png", 1)
    monkeypatch.setattr(Image, "open", refuse)
    assert "chmod a+r" in picture_or_cause(tmp_path / "a.png", SIZE)


def test_a_vast_folder_is_cut_short_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(listing, "MOST_ENTRIES", 5)
    for number in range(9):
        (tmp_path / f"{number}.png").touch()
    files, faults = list_pictures(tmp_path)
    assert len(files) == 5 and "has over 5 files" in faults[0]


def test_the_decoder_is_a_process_that_gives_a_picture_or_a_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "setpriority", lambda *_: None)  # or other tests would starve it
    save(tmp_path / "-é.png", 5)
    assert Decoder().decode(str(tmp_path / "-é.png"), SIZE).image().getpixel((0, 0)) == (5, 99, 0)
    with pytest.raises(PictureError, match="cannot be read: No such file"):
        Decoder().decode(str(tmp_path / "gone.png"), SIZE)


def test_a_decoder_that_hangs_has_the_lowest_priority_and_is_killed(tmp_path, monkeypatch):
    priorities, communicate = [], subprocess.Popen.communicate

    def watched(process, timeout):
        priorities.append(os.getpriority(os.PRIO_PROCESS, process.pid))
        return communicate(process, timeout=timeout)

    monkeypatch.setattr(subprocess.Popen, "communicate", watched)
    monkeypatch.setattr(decoder, "LONGEST_DECODE", 0.05)
    os.mkfifo(tmp_path / "a.png")
    with pytest.raises(PictureError, match="it took over"):
        Decoder().decode(str(tmp_path / "a.png"), SIZE)
    assert priorities == [19]


def test_check_warns_of_a_missing_folder(folder, capsys):
    (config := folder.with_name("console.toml")).write_text('[console]\npictures = "pictures"\n[web]\n')
    check.run(Namespace(file=config))
    assert f"warning: [console] pictures: The folder {folder} does not exist" in capsys.readouterr().out
    folder.mkdir()
    check.run(Namespace(file=config))
    assert "warning" not in capsys.readouterr().out


def test_the_service_may_lower_the_decoders_priority():
    assert (
        "\nSystemCallFilter=setpriority\n"
        in (Path(__file__).parents[2] / "systemd/consoled.service").read_text()
    )


def test_a_cabinet_without_the_key_imports_none_of_it():
    code = (
        "import sys, consoled.daemon.operation; print([m for m in sys.modules if 'consoled.pictures' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
