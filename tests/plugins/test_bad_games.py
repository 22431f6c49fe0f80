"""No game takes the cabinet down, or holds it up."""

import os
import shlex
from pathlib import Path
from random import Random

import pytest

from consoled.engine import MATRIX
from consoled.plugins.wire import FAULT, HEADER, RESULT
from consoled.plugins.worker_match import WorkerMatch
from tests.support.arcade import installed_games
from tests.support.bad_games import TOP, WRONGS
from tests.support.desk import LAMP
from tests.support.fuzzing import tries
from tests.support.waiting import wait_for
from tests.support.web_client import WebClient, address_of

CRASHES = {
    "1 / 0": "division by zero",
    "sys.exit(3)": "must not exit",
    "os._exit(0)": "must not exit",
    "raise KeyboardInterrupt": "KeyboardInterrupt",
    "self.update(controls)": "recursion",
    "self.scores = 5": "self.scores is 5",
    "self.scores = []": "self.scores is []",
    "self.scores[0] = 'ten'": "self.scores is ['ten']",
    "self.scores[0] = float('nan')": "self.scores is [nan]",
    "self.scores[0] = 10**9999": "self.scores is huge",
    "del self.scores": "scores",
    "self.lamps = [1, 0, 0]": "self.lamps is",
    "self.lamps = 1.5": "self.lamps is",
    "self.music = 'tune.mp3'": "self.music is",
    "self.play('beep')": "self.effects is",
}


def crash(desk, caplog, **parts):
    """Plays a game until it fails, sees the cabinet recover, and returns the log's words."""
    arcade = desk.arcade([desk.cartridge(**parts)], side=MATRIX)
    arcade.shell.play(arcade.shell.games[0], [0])
    arcade.wait_for("Notice", 1)
    assert "Mine crashed" in arcade.shell.top.text
    arcade.wait_for("Menu")
    arcade.wait(0.5)
    arcade.shell.keys.idle = arcade.shell.top.age = 3600
    arcade.wait(0.5)
    (message,) = caplog.messages  # the preview and attract mode left it alone
    return message


def workers_of(process):
    tasks = Path(f"/proc/{process}/task").glob("*/children")
    return [int(child) for task in tasks for child in task.read_text().split()]


@pytest.mark.parametrize("line", CRASHES)
def test_a_crash_ends_only_the_match(desk, caplog, line):
    assert CRASHES[line] in crash(desk, caplog, update=f"if self.tick == 5: {line}")


@pytest.mark.parametrize("line", ["1 / 0", "del self.scores"])
def test_so_does_one_in_draw(desk, caplog, line):
    assert CRASHES[line] in crash(desk, caplog, draw=line)


def test_a_crash_while_the_match_is_set_up(desk, caplog):
    assert "self.lamps" in crash(desk, caplog, body="def __init__(self): self.lamps = None")


def test_a_built_in_game_that_raises_returns_to_the_menu_and_can_be_played_again(desk, caplog):
    arcade = desk.arcade(None)
    arcade.open("Tennis")
    arcade.game.update = lambda controls: 1 / 0
    arcade.wait_for("Menu")
    assert "Tennis crashed" in caplog.text
    arcade.open("Tennis")
    assert arcade.game.tick > 0


def test_more_lives_than_lamps_is_no_fault(desk):
    arcade = desk.arcade([desk.cartridge(body="lamps = 5", update="self.scores[0] += 0.5")], side=MATRIX)
    arcade.open("Mine")
    assert (arcade.screen, arcade.output.lamps) == ("Play", 3)


def test_the_real_daemon_stops_each_wrong_names_its_line_and_goes_on(desk, start):
    desk.config.write_text("[console]")  # so that only the author's watch loads each save
    daemon = start("--game", desk.write())
    address = address_of(daemon)
    daemon.wait_for_line("Playing mine.py")
    for update, words in WRONGS.values():
        daemon.log.clear()
        desk.write(top=TOP, update=update)
        daemon.wait_for_line("Mine crashed")
        daemon.wait_for_line(words)
        daemon.wait_for(lambda: not workers_of(daemon.process.pid))
        with WebClient(address) as page:
            wait_for(lambda: page.state)
    assert daemon.stop() == 0


def test_the_logged_command_replays_a_spin(desk, start):
    desk.write(update="print('tick', self.tick)\nwhile self.tick == 30: pass")
    daemon = start("--game", "mine")
    command = shlex.split(daemon.wait_for_line("consoled replay").partition(": consoled ")[2])
    assert daemon.lines("mine: tick 0") and daemon.lines("while self.tick == 30: pass")
    status, said = desk.command(*command)
    assert status == 1 and "crashed at tick 30: mine.py, line 9: it ran on" in said


def test_a_slow_game_slows_only_itself_and_loses_no_press(desk, monkeypatch):
    gate = "while not os.path.exists('go'): time.sleep(0.01)"
    game = desk.cartridge(update=f"if self.tick == 20:\n    {gate}\nself.scores[0] += pad.fire.pressed")
    arcade = desk.arcade([game])
    arcade.shell.play(game, [0])
    arcade.tick(20)
    monkeypatch.setattr(WorkerMatch, "longest_wait", 0)
    arcade.press("fire", "pause")
    assert (arcade.screen, arcade.game.tick) == ("Pause", 20)
    Path("go").touch()
    monkeypatch.setattr(WorkerMatch, "longest_wait", 30)
    arcade.press("pause")
    arcade.wait(1.5)
    assert arcade.game.scores == [1]


def test_a_game_that_hangs_at_import_delays_nothing_and_plays_once_mended(desk, start):
    desk.write("lamp", LAMP)
    desk.write(top="open('began', 'w').close()\nwhile True: pass")
    daemon = start()
    with WebClient(address_of(daemon)) as page:
        daemon.wait_for(Path("began").exists)
        daemon.wait_for(lambda: page.tap("fire") or page.state.get("music"))  # a built-in game plays
    assert not daemon.lines("left out")
    desk.write()
    assert f"has {len(installed_games()) + 2} games" in daemon.wait_for_line(") has ")
    assert daemon.stop() == 0 and not daemon.lines("left out")


def test_games_that_kill_or_hang_python_as_they_load_are_listed_with_the_rest(desk, monkeypatch):
    monkeypatch.setattr("consoled.plugins.worker.LONGEST_LOAD", 3)
    desk.write("aborts", top="os.abort()")
    desk.write("faults", top="ctypes.string_at(0)")
    desk.write("hangs", top="time.sleep(100)")
    desk.write("lamp", LAMP)
    listed = desk.listed()
    assert "died (Aborted)" in listed["aborts"] and "died (Segmentation fault)" in listed["faults"]
    assert "hangs.py, line 3: it ran on" in listed["hangs"] and "1 player" in listed["lamp"]


def test_there_is_no_worker_without_such_a_game_nor_once_the_cabinet_sleeps(desk):
    before = set(workers_of(os.getpid()))
    arcade = desk.cabinet()
    arcade.open("Tennis")
    assert set(workers_of(os.getpid())) <= before
    arcade = desk.arcade([desk.cartridge()])
    arcade.shell.attract()
    arcade.wait(0.1)
    assert set(workers_of(os.getpid())) - before
    arcade.shell.keys.idle = 10**9
    arcade.wait_for("Sleep", 1)
    wait_for(lambda: set(workers_of(os.getpid())) <= before)


def test_a_worker_does_not_outlive_a_killed_daemon(desk, start):
    desk.write(update="self.tick or print('playing in', os.getpid())")
    daemon = start("--game", "mine")
    status = Path(f"/proc/{daemon.wait_for_line('playing in').split()[-1]}/cmdline")
    daemon.process.kill()
    wait_for(lambda: not status.exists() or not status.read_bytes())


JUNK = "(None, -1, 10**18, 1e308, float('nan'), 'x', b'', [], [None] * 9, [10**18], [[]], [1, 2], {}, True)"
FORGER = f"""
import msgspec
from consoled.plugins.session import Session
def forge(*arguments, honest=Session._state):
    fields, luck = msgspec.to_builtins(honest(*arguments), builtin_types=[bytes]), arguments[0]._match.game.random
    fields[luck.choice([*fields, "music"])] = luck.choice({JUNK})
    return fields
Session._state = forge
"""


def test_any_fuzzed_state_from_a_worker_is_refused_or_shown(desk, caplog):
    arcade = desk.arcade([game := desk.cartridge(top=FORGER)], side=MATRIX)
    for _ in tries(25):
        arcade.shell.play(game, [0])
        arcade.tick(8)
    assert caplog.messages and all(message.startswith("Mine crashed") for message in caplog.messages)


@pytest.mark.parametrize(
    "junk",
    [
        Random(1).randbytes(300),
        HEADER.pack(RESULT, 2**31),
        HEADER.pack(RESULT, 50_000) + b"\x91" * 50_000,
        HEADER.pack(FAULT, 1) + b"\xc0",
        HEADER.pack(RESULT, 200_000),
    ],
    ids=["noise", "huge", "deep", "no fault", "cut short"],
)
def test_so_are_stray_bytes_on_its_line(desk, caplog, monkeypatch, junk):
    monkeypatch.setattr(WorkerMatch, "longest_wait", 0.5)
    arcade = desk.arcade([game := desk.cartridge(update=f"os.write(4, {junk!r})")])
    arcade.shell.play(game, [0])
    arcade.wait_for("Notice", 1)
    assert "Mine crashed" in caplog.text
