"""Hours of random hands on every control, with devices coming and going, on a fake clock."""

from contextlib import contextmanager
from random import Random

from pytest import MonkeyPatch

from consoled.engine import PANEL

from .cabinet import LooseCabinet
from .checks import Checks
from .visitors import Visitors


class Soak:
    def __init__(self, cabinet, checks, random, brief):
        self.cabinet, self.checks = cabinet, checks
        self._visitors = Visitors(cabinet, checks, random, brief)

    def run_round(self, longest_night=0, share=1):
        """Each kind of visitor comes once, or that `share` of them. Returns the vital signs after that."""
        self._visitors.come(longest_night, share)
        return self.checks.end_round()


@contextmanager
def soaking(folder, seed, size=PANEL, code="2468", brief=False):
    """Raises AssertionError at the first fault, and at the end if any of the `Sights` was missed.

    If it is `brief`, visitors do all the same things, but leave sooner.
    """
    random = Random(seed)
    with (
        MonkeyPatch.context() as patch,
        LooseCabinet(folder, patch, random, size, code) as cabinet,
        Checks(cabinet) as checks,
    ):
        yield (soak := Soak(cabinet, checks, random, brief))
        for _ in range(3):  # about one round in ten misses something by chance
            if checks.sights.missed():
                soak.run_round()
    checks.conclude(folder)
