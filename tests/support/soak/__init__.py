"""Hours of random hands on every control, with devices coming and going, on a fake clock."""

from contextlib import contextmanager
from random import Random

from pytest import MonkeyPatch

from consoled.engine import PANEL

from .cabinet import LooseCabinet
from .checks import Checks
from .visitors import Visitors


class Soak:
    def __init__(self, cabinet, checks, random):
        self.cabinet, self.checks = cabinet, checks
        self._visitors = Visitors(cabinet, checks, random)

    def run_round(self, longest_night=0):
        """Each kind of visitor comes once. Returns the vital signs after that."""
        self._visitors.come(longest_night)
        return self.checks.end_round()


@contextmanager
def soaking(folder, seed, size=PANEL, code="2468"):
    """Raises AssertionError at the first fault, and at the end if any screen or game was missed."""
    random = Random(seed)
    with (
        MonkeyPatch.context() as patch,
        LooseCabinet(folder, patch, random, size, code) as cabinet,
        Checks(cabinet) as checks,
    ):
        yield (soak := Soak(cabinet, checks, random))
        for _ in range(3):  # about one round in ten misses something by chance
            if checks.missed():
                soak.run_round()
    checks.conclude(folder)
