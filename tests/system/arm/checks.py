"""The games and the daemon on the Pi's architecture, emulated. Only `scripts/test --system` runs these."""

import json
import os
import re
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from consoled.shell.listing import note_play
from consoled.store import Store
from tests.support.arcade import installed_games

from ..image import CHECKOUT, run
from .pi3 import booted
from .root import PYTHON, SITE, build, pip_install

pytestmark = pytest.mark.timeout(3600)
PAUSE, LEFT, RIGHT, FIRE, LAMP = 12, 5, 6, 16, 26  # as in guest/etc/console.toml
MOST_PRESSES = 5


@pytest.fixture(scope="module")
def folder():
    with tempfile.TemporaryDirectory(prefix="consoled-arm-") as name:
        build(Path(name))
        yield Path(name)


def digests(libraries, *python):
    environment = os.environ | {"PYTHONPATH": f"{libraries}:{CHECKOUT}"}
    printed = run(*python, "-BPs", "-m", "tests.system.arm.digests", env=environment)
    return json.loads(printed.splitlines()[-1])


def test_every_game_plays_on_arm64_exactly_as_here(folder):
    root = folder / "root"
    there = digests(root / SITE, "qemu-aarch64", "-L", root, root / f"usr/bin/python{PYTHON}")
    pip_install(folder / "pillow", f"pillow=={there['pillow']}")
    here = digests(folder / "pillow", sys.executable)

    assert there["machine"] == "aarch64"
    assert there["pillow"] == here["pillow"]
    assert there["games"].keys() == installed_games().keys()
    assert there["games"] == here["games"]


def test_on_a_pi_3_a_button_starts_a_game_and_a_lamp_lights(folder):
    with closing(Store(folder / "root/var/lib/consoled")) as store:
        note_play(store, game := installed_games()["wallbreaker"])  # the menu opens on it, and it has lamps

    with booted(folder) as pi:
        for pin in (PAUSE, LEFT, RIGHT, FIRE):
            pi.drive(pin, high=True)
        (summary,) = pi.wait_for(lambda: re.findall(r"consoled .* has .*\n", pi.console()))
        assert f"(Raspberry Pi 3 Model B) has {len(installed_games())} games" in summary
        pi.wait_for(lambda: pi.output(LAMP) is not None)
        hold_fire(pi, down=False)
        assert pi.output(LAMP) == 0 and not playing(pi)

        for _ in range(MOST_PRESSES):  # the first may only end the splash
            hold_fire(pi, down=True)
            if playing(pi):
                break
            hold_fire(pi, down=False)
        assert playing(pi) == {game.title}, pi.console()
        pi.wait_for(lambda: pi.output(LAMP) == 1)


def playing(pi):
    return {found[1] for status in pi.statuses() if (found := re.match("Playing ([^;]*)", status))}


def hold_fire(pi, down):
    """Until a game begins, or for three of the daemon's beats.

    qemu raises no edges, so a change is found only by the driver's reading of the levels, once a second.
    """
    pi.drive(FIRE, high=not down)
    enough = len(pi.statuses()) + 3
    pi.wait_for(lambda: playing(pi) or len(pi.statuses()) >= enough)
