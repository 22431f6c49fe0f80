from contextlib import suppress
from pathlib import Path

from tests.support.wiring_a import WiringA


def is_running(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())  # a zombie has none
    return False


def test_no_helper_outlives_a_killed_daemon():
    with WiringA() as pi:
        daemon = pi.start().process
        children = Path(f"/proc/{daemon.pid}/task").glob("*/children")
        helpers = [pid for listing in children for pid in listing.read_text().split()]
        assert len(helpers) == 2 and all(map(is_running, helpers))  # the panel's and the radio's
        daemon.kill()
        pi.wait_for(lambda: not any(map(is_running, helpers)))
        pi.wait_for(lambda: not pi.panel.image().getbbox())
