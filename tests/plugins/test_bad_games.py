"""No game takes the cabinet down."""

import re
import signal
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from consoled.config.load import load_config
from consoled.engine import MATRIX
from consoled.plugins import games_of, watch
from consoled.plugins.barred import BARRED, LAST_RUN, CrashRecorder
from consoled.plugins.running import GameStuck
from consoled.plugins.sources import script
from tests.support.arcade import Arcade
from tests.support.desk import LAMP
from tests.support.pi import Daemon

SWALLOWS = "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass"
UNSTOPPABLE = "import signal; signal.signal(signal.SIGUSR1, signal.SIG_IGN); time.sleep(100)"
CRASHES = {
    "1 / 0": "division by zero",
    "sys.exit(3)": "3",
    "os._exit(0)": "0",
    "raise KeyboardInterrupt": "",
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


@pytest.fixture
def quick_watch(monkeypatch):
    monkeypatch.setattr(watch, "_LOOK_EVERY", 0.06)


def crash(desk, caplog, **parts):
    """Plays a game until it fails, sees the cabinet recover, and returns the error."""
    arcade = Arcade([desk.cartridge(**parts), desk.cartridge("lamp", LAMP)], side=MATRIX)
    with watch.watching():
        arcade.shell.play(arcade.shell.games[0], [0])
        arcade.wait_for("Notice", 1)
    assert "Mine crashed" in arcade.shell.top.text
    arcade.wait_for("Menu")
    arcade.wait(0.5)
    arcade.shell.keys.idle = arcade.shell.top.age = 3600
    arcade.wait(0.5)
    assert (arcade.screen, arcade.shell.top.cartridge.name) == ("Attract", "lamp")
    (record,) = caplog.records  # the preview and attract mode left it alone
    return record.exc_info[1]


@pytest.mark.parametrize("where", ["update", "draw"])
@pytest.mark.parametrize("line", CRASHES)
def test_a_crash_ends_only_the_match(desk, caplog, line, where):
    line_there = line.replace("update(controls)", "draw(canvas)") if where == "draw" else line
    assert CRASHES[line] in str(crash(desk, caplog, **{where: f"if self.tick == 5: {line_there}"}))


def test_a_crash_while_the_match_is_set_up(desk, caplog):
    assert "self.lamps" in str(crash(desk, caplog, body="def __init__(self): self.lamps = None"))


def test_more_lives_than_lamps_is_no_fault(desk):
    arcade = Arcade([desk.cartridge(body="lamps = 5", update="self.scores[0] += 0.5")], side=MATRIX)
    arcade.open("Mine")
    assert (arcade.screen, arcade.output.lamps) == ("Play", 3)


@pytest.mark.parametrize(
    "update",
    [
        "while True: pass",
        "time.sleep(100)",
        SWALLOWS,
        "try:\n    while True: pass\nexcept BaseException:\n    return",
    ],
)
def test_a_game_that_does_not_return_is_stopped(desk, caplog, quick_watch, update):
    assert isinstance(crash(desk, caplog, update=update), GameStuck)
    assert sys.gettrace() is None


def test_the_watch_allows_for_its_second_interrupt_within_two_seconds():
    assert (watch._PATIENCE + 1) * watch._LOOK_EVERY < 2


def start_up(desk):
    """What a daemon does with its games as it starts."""
    recorder = CrashRecorder(desk.state)
    with watch.watching(recorder):
        library = games_of(load_config(desk.config), recorder)
    recorder.close()
    return library


def test_a_game_that_hangs_in_its_import_stays_out_until_it_changes(desk, quick_watch):
    desk.write(top="open('imports', 'a').write('x'); time.sleep(100)")
    assert "mine.py, line 3: GameStuck" in start_up(desk).failures["mine"]
    assert "hung while it was loaded" in start_up(desk).failures["mine"]
    assert "stays out until" in desk.listed()["mine"]
    assert (desk.folder / "imports").read_text() == "x"
    desk.write()
    assert "mine" in start_up(desk).games


def test_one_power_cut_during_an_import_is_forgiven_and_a_second_in_a_row_is_not(desk):
    game = script(desk.write())

    def cut():
        CrashRecorder(desk.state).loading(game)

    for _ in range(2):
        cut()
        assert "mine" in start_up(desk).games
    cut()
    cut()
    assert "ended while loading" in start_up(desk).failures["mine"]


@pytest.mark.parametrize("litter", [b"", b"\0" * 99, b"\nloading {\xff", b'{"version": 1, "games": 3}'])
def test_damaged_evidence_bars_nothing(desk, litter):
    desk.write()
    desk.state.mkdir()
    for name in (BARRED, LAST_RUN):
        (desk.state / name).write_bytes(litter)
    assert not start_up(desk).failures


def test_games_load_when_the_state_folder_cannot_be_written(desk, caplog):
    desk.write()
    desk.state.write_text("a file in its place")
    assert "mine" in start_up(desk).games
    assert "cannot be kept out" in caplog.text


def test_a_spin_in_the_daemon_is_logged_and_its_replay_spins_again(desk, start, quick_watch):
    desk.write(update="print('tick', self.tick)\nwhile self.tick == 30: pass")
    daemon = start("--game", "mine")
    assert "mine.py, line 9: GameStuck" in daemon.wait_for_line("Mine crashed")
    daemon.wait_for_line("while self.tick == 30: pass")
    replay = daemon.wait_for_line("consoled replay").split('"')[1]
    assert daemon.stop() == 0
    assert daemon.lines("mine: tick 0")
    status, said = desk.command("replay", replay, "--config", desk.config)
    assert status == 1
    assert "crashed at tick 30: mine.py, line 9: GameStuck" in said


@pytest.mark.parametrize(
    ("parts", "why"),
    [
        ({"update": "ctypes.string_at(0)"}, "Segmentation fault"),
        ({"top": "ctypes.string_at(0)"}, "Segmentation fault"),
        ({"update": UNSTOPPABLE}, "hung the console"),
        ({"draw": "open('frozen', 'w').close(); sum(range(10**13))"}, "hung the console"),
    ],
    ids=["segfault", "segfault in its import", "ignores the interrupt", "keeps the GIL"],
)
def test_a_game_that_takes_the_process_down_costs_one_restart(desk, start, parts, why):
    desk.write(**parts)
    desk.write("lamp", LAMP)
    daemon = start("--game", "mine")
    if "draw" in parts:
        daemon.wait_for((desk.folder / "frozen").exists)
        daemon.process.send_signal(signal.SIGABRT)  # as systemd's watchdog does
    assert daemon.process.wait(30) not in (0, 78)
    assert why in desk.listed()["mine"]
    for _ in range(2):
        library = start_up(desk)
        assert (list(library.failures), "lamp" in library.games) == (["mine"], True)
    desk.write()
    assert not start_up(desk).failures


def test_games_that_kill_python_as_they_load_are_listed_with_the_rest(desk):
    desk.write("aborts", top="os.abort()")
    desk.write("faults", top="ctypes.string_at(0)")
    desk.write("lamp", LAMP)
    listed = desk.listed()
    assert all(f"{name}.py crashes or freezes Python" in listed[name] for name in ("aborts", "faults"))
    assert "1 player" in listed["lamp"]


def test_suspending_and_then_killing_the_daemon_inside_a_good_game_bars_nothing(desk, start):
    desk.write(update="print('playing'); time.sleep(0.05)")  # so that it is nearly always inside the game
    daemon = start("--game", "mine")
    daemon.wait_for_line(") has ")
    daemon.process.send_signal(signal.SIGSTOP)
    time.sleep(watch._FROZEN_AFTER + 0.1)
    daemon.process.send_signal(signal.SIGCONT)
    daemon.wait_for(lambda: "recovered" in (desk.state / LAST_RUN).read_text())
    daemon.process.kill()
    daemon.process.wait(10)
    assert not daemon.lines("crashed")
    assert not start_up(desk).failures


WITHOUT_POSIX = """
import functools, multiprocessing, os, signal, socket, sys
multiprocessing.set_start_method("spawn")
socket.socketpair = functools.partial(socket.socketpair, socket.AF_UNIX)  # Windows has its own
for module, names in {
    signal: "SIGUSR1 SIGUSR2 SIGALRM SIGHUP SIGKILL alarm setitimer pthread_kill pthread_sigmask",
    socket: "AF_UNIX",
    os: "fork getuid geteuid O_CLOEXEC O_NONBLOCK",
}.items():
    for name in names.split():
        delattr(module, name)
sys.modules.update(dict.fromkeys("fcntl resource termios pwd grp".split()))
from consoled.cli import main
"""
COMMANDS = """
from consoled.plugins import watch
watch._LOOK_EVERY = 0.06
assert main(["new-game", "stars"]) == main(["games"]) == 0
assert main(["simulate", "stars/stars.py", "--replay", "r"]) == main(["replay", "r", "--game", "stars/stars.py"]) == 0
assert main(["verify", "games/mine.py"]) == 1
"""


def test_the_authors_commands_need_no_posix_calls(desk):
    desk.write(update="while True: pass")
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_POSIX + COMMANDS], capture_output=True, text=True, timeout=50
    )
    assert done.returncode == 0, done.stderr
    assert "GameStuck" in done.stdout


def test_the_virtual_cabinet_needs_no_posix_calls(desk):
    (desk.folder / "sitecustomize.py").write_text(WITHOUT_POSIX + "print('no POSIX here', flush=True)")
    options = ("--virtual", "--port", 0, "--game", desk.write("lamp", LAMP))
    daemon = Daemon(desk.folder, *options, environment={"PYTHONPATH": str(desk.folder)})
    try:
        daemon.wait_for_line("no POSIX here")
        address = re.search(r"http://\S+:\d+", daemon.wait_for_line("http://"))[0]
        with urlopen(address, timeout=15) as page:
            assert b"<!doctype html>" in page.read()
        desk.write("lamp", LAMP + "# saved again\n")
        daemon.wait_for_line("Playing lamp.py", 2)
    finally:
        status = daemon.stop()
    assert status == 0, daemon.log
