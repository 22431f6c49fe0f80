import sys

import pytest
from hypothesis import HealthCheck, settings

from consoled.plugins.sources import helpers_of
from tests.support.desk import Desk
from tests.support.pi import Daemon, Pi

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=HealthCheck,
)
settings.load_profile("seeded")


@pytest.fixture
def pi():
    with Pi() as pi:
        yield pi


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
