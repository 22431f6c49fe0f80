"""Long runs of random play, with the vital signs as they go."""

import os
import signal
import tempfile
import time
from pathlib import Path
from random import Random

from bench.footprint import mebibytes
from tests.support.chips import pads
from tests.support.soak import soaking
from tests.support.wiring_a import WiringA

_SEED = 2027
_LONGEST_NIGHT = 1800  # seconds asleep in each round, beside about ten minutes awake
_LOOSE = ("mcp3008", "nrf24", "tilt", "max7221", "dysv5w", "gamepads")
_PAUSE_PIN, _RESET_PIN = 12, 13


def report(hours=24):
    """The whole console in this process, on a fake clock."""
    with tempfile.TemporaryDirectory() as folder, soaking(Path(folder), _SEED) as soak:
        cabinet, checks = soak.cabinet, soak.checks
        while cabinet.now < hours * 3600:
            signs = soak.run_round(_LONGEST_NIGHT)
            print(
                f"hour {cabinet.now / 3600:4.1f}: {signs.mebibytes} MiB, {signs.blocks} blocks, "
                f"{signs.threads} threads, {signs.descriptors} descriptors; "
                f"so far {checks.log_lines} log lines for {cabinet.replugs} parts in or out",
                flush=True,
            )
    print("Seconds:", ", ".join(f"{name} {spent:.0f}" for name, spent in checks.seen.most_common()))
    print("The owner's acts:", ", ".join(f"{job} {count}" for job, count in checks.acts.items()))


def report_endurance(minutes=20):
    """The real daemon in real time, on wiring A's chip models, with random hands and a wire pulled now and then."""
    random = Random(_SEED)
    with WiringA() as pi:
        daemon = pi.start()
        for minute in range(1, minutes + 1):
            frames_before = pi.panel.count
            loose = random.choice(_LOOSE) if minute % 2 else None
            if loose:
                pi.plug(loose, False)
            if minute % 5 == 0:
                os.kill(pi.panel.last["pid"], signal.SIGKILL)
            _play_for_a_minute(pi, random)
            print(
                f"minute {minute:2}: {mebibytes(pi):.1f} MiB, {_count(daemon, 'task')} threads, "
                f"{_count(daemon, 'fd')} descriptors, {pi.panel.count - frames_before} frames, "
                f"{len(daemon.log)} log lines; unplugged: {loose or 'nothing'}",
                flush=True,
            )
            if loose:
                pi.plug(loose, True)
        assert daemon.stop() == 0 and not daemon.lines("Traceback")
        print(*daemon.log, sep="\n")


def _count(daemon, kind):
    return len(os.listdir(f"/proc/{daemon.process.pid}/{kind}"))


def _play_for_a_minute(pi, random):
    end = time.monotonic() + 60
    while time.monotonic() < end:
        pi.adc.levels[random.randrange(4)] = random.choice([0, 512, 512, 1023])
        pi.adc.levels[random.choice([4, 5])] = random.choice([0, 1023, 1023])
        pi.tilt.acceleration = (random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5), 0.8)
        pi.gpio.set_switch(_PAUSE_PIN, random.random() < 0.005)
        pi.gpio.set_switch(_RESET_PIN, time.monotonic() % 45 < 1.2)  # back to the menu, for another game
        if random.random() < 0.05:
            pi.pad.tap(pads.SOUTH)
        time.sleep(random.uniform(0.02, 0.2))
