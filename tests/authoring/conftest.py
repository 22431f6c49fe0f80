import sys

import pytest

from consoled.plugins.sources import helpers_of
from tests.authoring.desk import Desk
from tests.support.pi import Daemon


@pytest.fixture
def desk(tmp_path, capsys, monkeypatch):
    desk = Desk(tmp_path, capsys)
    monkeypatch.setenv("STATE_DIRECTORY", str(desk.state))
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.chdir(tmp_path)
    yield desk
    for name in helpers_of(desk.games):
        del sys.modules[name]


@pytest.fixture
def start(desk):
    """Starts a virtual cabinet on the desk's games."""
    daemons = []

    def start(*arguments):
        daemons.append(Daemon(desk.folder, "--virtual", "--port", 0, "--config", desk.config, *arguments))
        return daemons[-1]

    yield start
    for daemon in daemons:
        daemon.process.kill()
        daemon.stop()
