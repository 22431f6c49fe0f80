"""Authors on Windows have none of these calls."""

import os
import re
import subprocess
import sys
from urllib.request import urlopen

from tests.support.desk import LAMP
from tests.support.pi import Daemon

WITHOUT_POSIX = """
import functools, os, signal, socket, subprocess, sys
subprocess.Popen.kill = lambda process: process.send_signal(9)
socket.socketpair = functools.partial(socket.socketpair, socket.AF_UNIX)  # Windows has its own
for module, names in {
    signal: "SIGUSR1 SIGUSR2 SIGALRM SIGHUP SIGKILL alarm setitimer pthread_kill pthread_sigmask",
    socket: "AF_UNIX",
    os: "fork killpg getuid geteuid O_CLOEXEC O_NONBLOCK",
}.items():
    for name in names.split():
        delattr(module, name)
sys.modules.update(dict.fromkeys("fcntl resource termios pwd grp".split()))
"""
COMMANDS = """
from consoled.cli import main
assert main(["new-game", "stars"]) == main(["games"]) == 0
assert main(["simulate", "stars/stars.py", "--replay", "r"]) == main(["replay", "r", "--game", "stars/stars.py"]) == 0
assert main(["verify", "games/mine.py"]) == 1
"""


def test_the_authors_commands_need_no_posix_calls(desk):
    desk.write(update="while True: pass")
    (desk.folder / "sitecustomize.py").write_text(WITHOUT_POSIX)
    environment = os.environ | {"PYTHONPATH": str(desk.folder)}
    done = subprocess.run(
        [sys.executable, "-c", COMMANDS], env=environment, capture_output=True, text=True, timeout=50
    )
    assert done.returncode == 0, done.stderr
    assert "mine.py, line 8: it ran on" in done.stdout


def test_the_virtual_cabinet_needs_no_posix_calls(desk):
    (desk.folder / "sitecustomize.py").write_text(WITHOUT_POSIX + "print('no POSIX here', file=sys.stderr)")
    options = ("--virtual", "--port", 0, "--game", desk.write("lamp", LAMP))
    daemon = Daemon(desk.folder, *options, environment={"PYTHONPATH": str(desk.folder)})
    try:
        daemon.wait_for_line("no POSIX here")
        address = re.search(r"http://\S+:\d+", daemon.wait_for_line("http://"))[0]
        with urlopen(address, timeout=15) as page:
            assert b"<!doctype html>" in page.read()
        daemon.wait_for_line("Playing lamp.py")
        desk.write("lamp", LAMP + "# saved again\n")
        daemon.wait_for_line("Playing lamp.py", 2)
    finally:
        status = daemon.stop()
    assert status == 0, daemon.log
