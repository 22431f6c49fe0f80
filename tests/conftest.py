import shutil
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from consoled.plugins.built_in import DescriptionCache
from consoled.plugins.sources import find_sources
from consoled.plugins.worker import Worker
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


@pytest.fixture(scope="session")
def start_before(tmp_path_factory):
    """Gives a state folder what an earlier start leaves, so that each daemon need not import every game."""
    file = tmp_path_factory.mktemp("started") / "games.cache"
    cache = DescriptionCache(file)
    for source in find_sources().found.values():
        if source.is_built_in:
            cache.cartridge(source, None, pytest.fail)
    cache.save()

    def start_before(state):
        state.mkdir(exist_ok=True)
        shutil.copy(file, state)

    return start_before


@pytest.fixture(scope="session")
def describer():
    """One worker reads what the desks' games declare. Each is still played in a new one."""
    worker = Worker(subprocess.DEVNULL)
    worker.result(worker.load(find_sources().found["tennis"], None))
    yield worker
    worker.close()


@pytest.fixture
def pi(start_before):
    with Pi() as pi:
        start_before(pi.folder / "state")
        yield pi


@pytest.fixture
def desk(tmp_path, capfd, monkeypatch, describer):
    desk = Desk(tmp_path, capfd, describer)
    monkeypatch.setenv("STATE_DIRECTORY", str(desk.state))
    monkeypatch.setattr("consoled.daemon.game_list._LOOK_EVERY", 0.05)
    monkeypatch.chdir(tmp_path)
    with desk.closing:
        yield desk


@pytest.fixture
def start(desk, start_before):
    """Starts a virtual cabinet on the desk's games."""
    daemons = []
    start_before(desk.state)

    def start(*arguments):
        daemons.append(Daemon(desk.folder, "--virtual", "--port", 0, "--config", desk.config, *arguments))
        return daemons[-1]

    yield start
    for daemon in daemons:
        daemon.process.kill()
        daemon.stop()
