import os
import select
from pathlib import Path

from tests.support.wiring_a import WiringA


def test_no_helper_outlives_a_killed_daemon():
    with WiringA() as pi:
        daemon = pi.start().process
        children = Path(f"/proc/{daemon.pid}/task").glob("*/children")
        helpers = [os.pidfd_open(int(pid)) for listing in children for pid in listing.read_text().split()]
        daemon.kill()
        ended = [bool(select.select([helper], [], [], 15)[0]) for helper in helpers]
        for helper in helpers:
            os.close(helper)
        assert ended == [True, True]  # the panel's and the radio's
        pi.wait_for(lambda: not pi.panel.image().getbbox())
