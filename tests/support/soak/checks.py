"""What must hold, whatever the hands do."""

import gc
import logging
import os
import sys
import threading
from collections import Counter
from contextlib import closing, contextmanager
from importlib import import_module
from math import inf
from pathlib import Path
from pkgutil import walk_packages
from typing import NamedTuple

from consoled import shell
from consoled.shell.ui.screen import Screen
from consoled.store import Store
from consoled.teleball import Role

from ..waiting import wait_for

_GUARDED_SCOPES = ("calibration", "gamepad-layouts-1")
_MOST_NEW_MEBIBYTES, _MOST_NEW_BLOCKS = 4, 6000  # since the first round; the caches are still filling then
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


def every_screen():
    """The names of all the shell's screens."""
    for module in walk_packages(shell.__path__, f"{shell.__name__}."):
        import_module(module.name)
    kinds = Screen.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if kind.__module__.startswith(shell.__name__)}


class Checks(logging.Handler):
    def __init__(self, cabinet):
        super().__init__()
        self.seen = Counter()  # seconds on each screen, in each game, and in each role
        self.acts = Counter()  # of the owner's, that changed something
        self.log_lines = 0
        self._cabinet = cabinet
        self._lines, self._errors = Counter(), []
        self._first_signs = None
        self._replugs = 0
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
        if record.exc_info:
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

    def end_round(self):
        """With every part plugged in."""
        cabinet = self._cabinet
        cabinet.wait(5)
        assert not (down := [one for one in cabinet.cabinet.statuses() if one.state == "down"]), down
        self._check_log_rate()
        cabinet.forget_history()
        first = self._first_signs = self._first_signs or Signs.now()
        # The store or a replay may have a file open for a moment.
        wait_for(lambda: Signs.now().descriptors <= first.descriptors, 5, context=lambda: "descriptors leak")
        signs = Signs.now()
        assert signs.threads <= first.threads, f"threads leak: {first}, then {signs}"
        assert signs.mebibytes - first.mebibytes < _MOST_NEW_MEBIBYTES, f"memory leaks: {first}, then {signs}"
        assert signs.blocks - first.blocks < _MOST_NEW_BLOCKS, f"objects leak: {first}, then {signs}"
        return signs

    def missed(self):
        games = {game.title for game in self._cabinet.shell.games}
        screens = every_screen() - (set() if self._cabinet.shell.code else {"Dial"})  # it asks for the code
        screens.remove("CupScreen")  # only a base
        return (screens | games | {role.name for role in Role}) - set(self.seen)

    def conclude(self, folder):
        """Once the store is closed."""
        assert not self.missed(), f"no visitor reached {self.missed()}"
        assert all(self.acts.values()), f"the owner's own act changed nothing: {self.acts}"
        with closing(Store(folder)) as saved:
            assert _treasures(saved) == _treasures(self._cabinet.store), "the disk has something else"

    def _look(self):
        cabinet = self._cabinet
        screen, before, self._looked_at = cabinet.screen, self._looked_at, cabinet.now
        assert not self._errors, self._errors[0]
        self.seen[screen] += cabinet.now - before
        if screen == "Play":
            self.seen[cabinet.shell.top.cartridge.title] += cabinet.now - before
        elif screen == "RadioPlay" and (role := cabinet.radio.line.remote.role):
            self.seen[role.name] += cabinet.now - before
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


def _treasures(store):
    """Initials are left out, as a score is saved before they are entered."""
    scores = {(score.id, score.game, score.variant, score.value) for score in store.scores()}
    return scores, [dict(store.recall(scope)) for scope in _GUARDED_SCOPES]
