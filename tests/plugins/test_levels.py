import logging
import os

import pytest

from consoled.engine import LevelFormat, Match
from consoled.games.wallbreaker.stage import read_stage
from consoled.plugins.levels import LARGEST_LEVEL, MOST_LEVELS, read_levels
from consoled.plugins.library import load_games

CLEAN = "name: mine\nbats: bottom top\nballs: 2\n" + "..........\n" * 6 + "rgbvys#...\n" + "..........\n" * 7


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "wallbreaker").mkdir()
    return tmp_path / "wallbreaker"


def read(folder, parse=read_stage):
    return read_levels([folder], LevelFormat("levels", parse), logging.warning)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.upper(),
        CLEAN.replace("\n", " \t\n  "),
        "\n\n" + CLEAN.replace("\n", "\n\n"),
        CLEAN.rstrip(),
        CLEAN.replace("\n", " ; café: a note\n"),
        CLEAN.replace("bottom top", "Top, Bottom").replace(":", " :"),
    ],
    ids=["crlf", "cr", "bom", "case", "spaces", "blank lines", "no last newline", "comments", "commas"],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(folder, caplog, text):
    (folder / "MINE.TXT").write_bytes(text.encode())
    assert [read_stage(level) for level in read(folder)] == [read_stage(CLEAN)]
    assert not caplog.messages


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("bad.txt", CLEAN.replace("rgb", "rxb").encode(), "line 10: 'x' is not a tile"),
        ("bad.txt", ("\r\n\r\n" + CLEAN.replace("rgb", "rb")).encode(), "line 12: this row needs 10 tiles"),
        ("bad.txt", b"", "line 1: a stage needs 14 rows"),
        ("bad.txt", CLEAN.encode("utf-16"), "line 1: it is not UTF-8"),
        ("bad.txt", CLEAN.replace("2", "2 ; café").encode("cp1252"), "line 3: it is not UTF-8"),
        ("bad.txt", CLEAN.encode() + b"\n" * LARGEST_LEVEL, "larger than 16 KiB"),
        ("bad.rtf", CLEAN.encode(), "does not end in .txt"),
    ],
    ids=["tile", "row", "empty", "utf-16", "cp1252", "oversized", "suffix"],
)
def test_a_bad_file_is_skipped_with_its_name_and_cause(folder, caplog, name, content, cause):
    (folder / name).write_bytes(content)
    (folder / "good.txt").write_text(CLEAN)
    assert read(folder) == (CLEAN,)
    [message] = caplog.messages
    assert name in message
    assert cause in message


def test_a_pipe_or_a_broken_link_is_skipped_without_waiting(folder, caplog):
    os.mkfifo(folder / "pipe.txt")
    (folder / "link.txt").symlink_to(folder / "gone")
    assert read(folder) == ()
    assert ["not an ordinary file" in message for message in caplog.messages] == [True, True]


def test_a_reader_that_trips_on_one_file_costs_only_that_file(folder, caplog):
    (folder / "empty.txt").write_text("")
    (folder / "good.txt").write_text("x")
    assert read(folder, lambda text: text[0]) == ("x",)
    assert "empty.txt" in caplog.text


def test_hidden_files_and_backups_are_left_alone(folder, caplog):
    for name in ("._mine.txt", "mine.txt~"):
        (folder / name).write_text(CLEAN)
    assert read(folder) == ()
    assert not caplog.messages


def test_levels_come_in_the_order_that_people_count(folder):
    names = ("2", "10", "alps", "stage", "stage1", "stage1b", "stage2", "Stage03", "stage10", "Zoo")
    for name in names:
        (folder / f"{name}.txt").write_text(name)
    assert read(folder, str) == names


def test_a_folder_of_too_many_is_cut_short_and_says_so(folder, caplog):
    for number in range(MOST_LEVELS + 1):
        (folder / f"{number}.txt").write_text(str(number))
    assert read(folder, str) == tuple(map(str, range(MOST_LEVELS)))
    assert f"first {MOST_LEVELS}" in caplog.text


def test_a_game_needs_no_folder_but_a_file_in_its_place_is_reported(tmp_path, caplog):
    assert read(tmp_path / "wallbreaker") == ()
    assert not caplog.messages
    (tmp_path / "wallbreaker").write_text(CLEAN)
    assert read(tmp_path / "wallbreaker") == ()
    assert "Not a directory" in caplog.text


def test_the_owners_levels_are_played_after_the_games_own(folder):
    (folder / "00.txt").write_text(CLEAN)
    shipped, added = (load_games(path).games["wallbreaker"] for path in (None, folder.parent))
    assert added.levels == (*shipped.levels, CLEAN)
    assert Match(added, chosen={"stage": "last"}).game.field.stage.name == "mine"
