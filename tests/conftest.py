import pytest
from hypothesis import HealthCheck, settings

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
def desk(tmp_path, capfd, monkeypatch):
    desk = Desk(tmp_path, capfd)
    monkeypatch.setenv("STATE_DIRECTORY", str(desk.state))
    monkeypatch.setattr("consoled.daemon.game_list._LOOK_EVERY", 0.05)
    monkeypatch.chdir(tmp_path)
    with desk.closing:
        yield desk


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
