"""What must hold, whatever the hands do."""

import gc
import logging
import os
import sys
import threading
from collections import Counter
from contextlib import closing, contextmanager, suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

from consoled.store import Store

from ..waiting import wait_for
from .sights import Sights

_GUARDED_SCOPES = ("calibration", "gamepad-layouts-1")
_MOST_NEW_MEBIBYTES, _MOST_NEW_BLOCKS = 4, 6000
_FILLING_ROUNDS = 3  # in which the games' sprite caches fill; growth is measured from the last of them
_LINES_A_REPLUG, _OTHER_LINES = 1, 10  # in one round


class Signs(NamedTuple):
    mebibytes: float
    blocks: int  # that Python has allocated, which shows a leak that freed memory would hide
    threads: int
    descriptors: int

    @classmethod
    def now(cls):
        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return cls(
            round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, 1),
            sys.getallocatedblocks(),
            threading.active_count(),
            len(os.listdir("/proc/self/fd")),
        )


class Checks(logging.Handler):
    def __init__(self, cabinet):
        super().__init__()
        self.sights = Sights(cabinet)
        self.acts = Counter()  # of the owner's, that changed something
        self.log_lines = 0
        self._cabinet = cabinet
        self._lines, self._errors = Counter(), []
        self._first_signs = self._crashes = None
        self._replugs = self._rounds = 0
        self._children = _children()
        self._looked_at = cabinet.now
        self._owner_is_acting = False
        self._scores, self._guarded = _treasures(cabinet.store)
        cabinet.on_tick = self._look

    def __enter__(self):
        log = logging.getLogger("consoled")
        self._log_level = log.level
        log.setLevel(logging.INFO)
        log.addHandler(self)
        return self

    def __exit__(self, *error):
        log = logging.getLogger("consoled")
        log.setLevel(self._log_level)
        log.removeHandler(self)

    def emit(self, record):
        self._lines[record.msg] += 1
        if hasattr(record, "game") and self._crashes is not None:
            self._crashes.append(record.getMessage())
        elif record.exc_info or hasattr(record, "game"):
            self._errors.append(self.format(record))

    @contextmanager
    def owners_act(self, job):
        """The only time at which scores may go, or a calibration or a pad's layout may change."""
        self._check_treasures()
        self._owner_is_acting = True
        yield
        self._owner_is_acting = False
        after = _treasures(self._cabinet.store)
        self.acts[job] += after != (self._scores, self._guarded)
        self._scores, self._guarded = after

    @contextmanager
    def expecting_a_crash(self, title):
        """It is logged once, with its cause."""
        self._crashes = crashes = []
        yield
        self._crashes = None
        assert len(crashes) == 1 and crashes[0].startswith(f"{title} crashed") and "died" in crashes[0], (
            crashes
        )

    def end_round(self):
        """With every part plugged in."""
        cabinet = self._cabinet
        cabinet.wait(5)
        assert not (down := [one for one in cabinet.cabinet.statuses() if one.state == "down"]), down
        self._check_log_rate()
        cabinet.forget_history()
        cabinet.host.end_worker()
        wait_for(
            lambda: not self._is_busy(), 30, context=lambda: f"{threading.enumerate()} or a process is left"
        )
        first = self._first_signs = self._first_signs or Signs.now()
        # The store or a replay may have a file open for a moment.
        signs = wait_for(
            lambda: (now := Signs.now()).descriptors <= first.descriptors and now,
            context=lambda: "descriptors leak",
        )
        self._rounds += 1
        filling = self._rounds <= _FILLING_ROUNDS
        most_blocks = _MOST_NEW_BLOCKS * (2 if filling else 1)
        assert signs.threads <= first.threads, f"threads leak: {first}, then {signs}"
        assert signs.mebibytes - first.mebibytes < _MOST_NEW_MEBIBYTES, f"memory leaks: {first}, then {signs}"
        assert signs.blocks - first.blocks < most_blocks, f"objects leak: {first}, then {signs}"
        if filling:
            self._first_signs = first._replace(mebibytes=signs.mebibytes, blocks=signs.blocks)
        return signs

    def conclude(self, folder):
        """Once the store is closed."""
        assert not self.sights.missed(), f"no visitor reached {self.sights.missed()}"
        assert all(self.acts.values()), f"the owner's own act changed nothing: {self.acts}"
        with closing(Store(folder)) as saved:
            assert _treasures(saved) == _treasures(self._cabinet.store), "the disk has something else"

    def _is_busy(self):
        names = {thread.name.partition("_")[0] for thread in threading.enumerate()}
        return names & {"worker", "prints", "vitals"} or _children() - self._children

    def _look(self):
        cabinet = self._cabinet
        before, self._looked_at = self._looked_at, cabinet.now
        assert not self._errors, self._errors[0]
        self.sights.look(cabinet.now - before)
        if int(cabinet.now) != int(before) and not self._owner_is_acting:
            self._check_treasures()
            cabinet.forget_history()

    def _check_treasures(self):
        scores, guarded = _treasures(self._cabinet.store)
        values = {tuple(entry): value for *entry, value in scores}  # a run's entry grows as it is played
        erased = [score for score in self._scores - scores if values.get(score[:-1], -inf) < score[-1]]
        assert not erased, f"chance erased {erased}, and left {scores}"
        assert guarded == self._guarded, f"chance changed {self._guarded} to {guarded}"
        self._scores = scores

    def _check_log_rate(self):
        """The log grows with what happens, and not with time."""
        replugs, self._replugs = self._cabinet.replugs - self._replugs, self._cabinet.replugs
        lines = self._lines.total()
        assert lines <= _LINES_A_REPLUG * replugs + _OTHER_LINES, f"{replugs} replugs gave {self._lines}"
        self.log_lines += lines
        self._lines.clear()


def _children():
    children = set()
    for listing in Path("/proc/self/task").glob("*/children"):
        with suppress(OSError):  # its thread has just ended
            children.update(listing.read_text().split())
    return children


def _treasures(store):
    """Initials are left out, as a score is saved before they are entered."""
    scores = {(score.id, score.game, score.variant, score.value) for score in store.scores()}
    return scores, [dict(store.recall(scope)) for scope in _GUARDED_SCOPES]
