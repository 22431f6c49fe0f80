"""A file is replaced whole, or not at all."""

import os
import stat
from threading import Thread

import pytest

from consoled.files import replacing


def put(path, text):
    with replacing(path) as draft:
        draft.write_text(text)


def listing(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_failing_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, call):
    def fail(*_):
        raise OSError(5, "Input/output error")

    put(tmp_path / "file", "old")
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(OSError):
        put(tmp_path / "file", "new")
    assert listing(tmp_path) == {"file": "old"}


def test_an_interrupted_first_write_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "file") as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert listing(tmp_path) == {}


def test_a_link_stays_a_link_and_the_file_keeps_its_mode(tmp_path):
    file, link, plain = tmp_path / ("n" * 255), tmp_path / "link", tmp_path / "plain"
    link.symlink_to(file)
    put(link, "old")
    plain.touch()
    assert file.stat().st_mode == plain.stat().st_mode
    file.chmod(0o640)
    put(link, "new")
    assert (link.is_symlink(), file.read_text(), stat.S_IMODE(file.stat().st_mode)) == (True, "new", 0o640)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe, heard = tmp_path / "pipe", []
    os.mkfifo(pipe)
    reader = Thread(target=lambda: heard.append(pipe.read_text()), daemon=True)
    reader.start()
    put(pipe, "hello")
    reader.join(5)
    assert (heard, pipe.is_fifo()) == (["hello"], True)
