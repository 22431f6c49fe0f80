"""Long runs of random play, with the vital signs as they go."""

import os
import signal
import tempfile
import time
from pathlib import Path
from random import Random

from bench.footprint import family, mebibytes
from tests.support.chips import pads
from tests.support.pi import ROOT, SITE
from tests.support.soak import soaking
from tests.support.soak.belongings import GAME, any_version
from tests.support.sound_cards import RATE, SoundCards, build_plugin
from tests.support.wiring_a import SHIPPED, WiringA

_SEED = 2027
_LONGEST_NIGHT = 3 * 3600  # seconds asleep in each round, beside about half an hour awake
_LOOSE = ("mcp3008", "nrf24", "tilt", "max7221", "dysv5w", "gamepads")
_CARD = "Speaker"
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
    print("Seconds:", ", ".join(f"{name} {spent:.0f}" for name, spent in checks.sights.seen.most_common()))
    print("The owner's acts:", ", ".join(f"{job} {count}" for job, count in checks.acts.items()))


def report_endurance(minutes=20):
    """The real daemon in real time, on wiring A's chip models and a sound card's, with random hands.

    An owner's game is saved, and so played in the worker, every minute. Wires are pulled and processes killed.
    """
    random = Random(_SEED)
    with WiringA() as pi:
        cards = SoundCards(pi.folder, build_plugin(pi.folder))
        cards.plug(_CARD)
        pi.module = "bench.modelled_cards"
        pi.environment |= {"ALSA_CONFIG_PATH": str(cards.config), "PYTHONPATH": f"{SITE}:{ROOT}"}
        (game := pi.folder / "games/doodle.py").parent.mkdir()
        game.write_text(any_version(GAME, random))
        daemon = pi.start(f"{SHIPPED}\n[audio]\n", game)
        for minute in range(1, minutes + 1):
            frames_before = pi.panel.count
            loose = random.choice(_LOOSE) if minute % 2 else None
            if loose:
                pi.plug(loose, False)
            if minute % 5 == 0:
                os.kill(pi.panel.last["pid"], signal.SIGKILL)
            if minute % 5 == 2:
                _kill(daemon, "speakers.audio")
            game.write_text(f"{any_version(GAME, random)}# {minute}\n")
            daemon.wait_for_line("Playing doodle.py", len(daemon.lines("Playing doodle.py")) + 1)
            _play(pi, random, 3)
            if not loose:
                _kill(daemon, "worker_main")
                cards.unplug(_CARD)
            _play(pi, random, 7)
            if not loose:
                cards.plug(_CARD)
            (played := pi.folder / f"{_CARD}.played").write_bytes(b"")
            _play(pi, random, 50)
            sound = played.stat().st_size / (4 * RATE)
            print(
                f"minute {minute:2}: {mebibytes(pi):.1f} MiB, {_count(daemon, 'task')} threads, "
                f"{_count(daemon, 'fd')} descriptors, {pi.panel.count - frames_before} frames, "
                f"{sound:.0f} of the last 50 s on the sound card, "
                f"{len(daemon.log)} log lines; unplugged: {loose or 'the sound card'}",
                flush=True,
            )
            if loose:
                pi.plug(loose, True)
        status = daemon.stop()
        print(*daemon.log, sep="\n")
        assert status == 0 and not daemon.lines("Traceback")
        assert cards.events(_CARD).count("open") > minutes // 2, "the sound card was not opened again"


def _kill(daemon, module):
    found = [one for one in family(daemon.process.pid) if module in Path(f"/proc/{one}/cmdline").read_text()]
    assert found, f"the daemon has no {module}"
    os.kill(found[-1], signal.SIGKILL)


def _count(daemon, kind):
    return len(os.listdir(f"/proc/{daemon.process.pid}/{kind}"))


def _play(pi, random, seconds):
    began = time.monotonic()
    end = began + seconds
    while time.monotonic() < end:
        pi.adc.levels[random.randrange(4)] = random.choice([0, 512, 512, 1023])
        pi.adc.levels[random.choice([4, 5])] = random.choice([0, 1023, 1023])
        pi.tilt.acceleration = (random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5), 0.8)
        pi.gpio.set_switch(_PAUSE_PIN, random.random() < 0.005)
        pi.gpio.set_switch(_RESET_PIN, 10 < time.monotonic() - began < 11.5)  # to the menu, for another game
        if random.random() < 0.05:
            pi.pad.tap(pads.SOUTH)
        time.sleep(random.uniform(0.02, 0.2))
