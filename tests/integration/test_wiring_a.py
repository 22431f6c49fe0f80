"""The shipped config, unchanged, with all its devices at once on their shared bus."""

import os
import signal
import time
from contextlib import closing

from consoled.store import Store
from tests.support.wiring_a import WiringA

LOOSE = ("mcp3008", "nrf24", "tilt", "max7221", "dysv5w")


def open_files(daemon):
    return len(os.listdir(f"/proc/{daemon.process.pid}/fd"))


def plays(pi):
    with closing(Store(pi.folder / "state")) as store:
        return dict(store.plays)


def test_it_plays_a_match_and_goes_on_while_every_wire_comes_off_and_back():
    with WiringA() as pi:
        with closing(Store(pi.folder / "state")) as store:
            store.remember("game/tennis", "speed", "blur")
        daemon = pi.start(game="tennis")
        (summary,) = daemon.lines(") has ")
        for state in ("hub75 up", "mcp3008 up", "nrf24 up", "tilt up", "gpio up", "gamepads up"):
            assert state in summary
        assert "max7221 unverified" in summary and "dysv5w unverified" in summary
        pi.tap_adc(4)
        nil_all = pi.wait_for(lambda: pi.matrix.image().getbbox() and pi.matrix.image().tobytes())

        descriptors = open_files(daemon)
        for name in LOOSE:
            pi.plug(name, False)
        for name in LOOSE[:3]:
            daemon.wait_for_line(f"{name} is down")
        time.sleep(1)  # for several tries at each
        for name in LOOSE:
            pi.plug(name, True)
        for name in LOOSE[:3]:
            daemon.wait_for_line(f"{name} is back")

        os.kill(pi.panel.last["pid"], signal.SIGKILL)  # each chip on the bus is then set up again
        daemon.wait_for_line("hub75 is back")
        pi.wait_for(lambda: open_files(daemon) <= descriptors)
        pi.set_adc(0, 0)
        pi.wait_for(lambda: any(name in pi.sound.names for name in ("tennis/happy", "tennis/sad")), 90)
        assert pi.matrix.image().getbbox() and pi.matrix.image().tobytes() != nil_all
        assert plays(pi) == {"tennis": 1}
        assert daemon.stop() == 0
        assert not pi.matrix.image().getbbox() and not pi.panel.image().getbbox()
        assert len(daemon.lines(" is down")) == len(daemon.lines(" is back")) == 4
