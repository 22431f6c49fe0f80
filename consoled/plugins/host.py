"""Starts the cabinet's matches, here or in a worker, and deals with those that crash or end."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from consoled.engine import PANEL, Canvas, Cartridge, Match, Size
from consoled.engine.ambient import Surroundings
from consoled.engine.context import Kept

from .fault import Fault
from .guarded import GameCrashError, GuardedMatch
from .replay_folder import ReplayFolder
from .stand_in import WorkerCartridge

if TYPE_CHECKING:
    from .worker import Worker
    from .worker_match import WorkerMatch

log = logging.getLogger(__name__)


class GameHost:
    """There is one worker at most, and it runs one game, so no game meets what another has done."""

    def __init__(self, replays: ReplayFolder | None = None) -> None:
        # Such a game runs again only when someone asks for it. Mending it makes it a new cartridge.
        self.crashes: WeakKeyDictionary[Cartridge, Fault] = WeakKeyDictionary()
        self._replays = replays
        self._playing: tuple[Worker, WorkerMatch] | None = None
        self._loading: tuple[Cartridge, Thread] | None = None

    def is_ready(self, cartridge: Cartridge) -> bool:
        """Whether a match of it would begin without an import. Until then, asking imports it beside the loop."""
        if self._loading and self._loading[1].is_alive():
            return cartridge.loaded and cartridge is not self._loading[0]
        if cartridge.loaded or (self._loading and cartridge is self._loading[0]):
            return True  # if the import failed, a match will say why
        thread = Thread(target=_prepare, args=(cartridge,), name="import", daemon=True)
        self._loading = cartridge, thread
        thread.start()
        return False

    def new_match(
        self,
        cartridge: Cartridge,
        seed: int,
        chosen: Mapping[str, str],
        display: Size,
        people: Iterable[int] = (),
        progress: Mapping[str, Kept] | None = None,
        surroundings: Surroundings | None = None,
    ) -> GuardedMatch:
        """It ends any match that is in the worker."""
        worker, beginning = None, (seed, dict(chosen), sorted(people), dict(progress or {}))
        if self._playing and self._playing[1].cartridge is cartridge and not self._playing[0].fault:
            worker, before = self._playing
            before.abandon()
        else:
            self.end_worker()
        if not isinstance(cartridge, WorkerCartridge):
            return GuardedMatch(cartridge, *beginning, surroundings)
        # A cabinet without games of its owner's does not pay for the worker.
        from .worker import Worker
        from .worker_match import WorkerMatch

        if not worker:
            worker = Worker()
            worker.load(cartridge.source._replace(level=None), None)  # each match brings its own levels
        told = Surroundings(display, surroundings and surroundings.now)  # the owner's things stay here
        self._playing = worker, WorkerMatch(worker, display, cartridge, *beginning, told)
        return self._playing[1]

    def report(self, crash: GameCrashError) -> None:
        cartridge, fault = crash.match.cartridge, crash.fault
        self.crashes[cartridge] = fault
        self.end_worker()
        words = f"{cartridge.title} crashed: {fault}\n{fault.traceback}".strip()
        log.error("%s", words, extra={"game": cartridge.name})
        script = cartridge.source.script if isinstance(cartridge, WorkerCartridge) else None
        if self._replays:
            self._replays.keep(
                crash.match, fault.traceback or str(fault), f' --game "{script}"' if script else ""
            )

    def keep_replay(self, match: GuardedMatch) -> None:
        """Of a match that someone played, and has left."""
        if self._replays:
            self._replays.keep(match)

    def end_worker(self) -> None:
        if self._playing:
            (worker, match), self._playing = self._playing, None
            match.abandon()
            worker.close()

    def close(self) -> None:
        self.end_worker()
        if self._replays:
            self._replays.close()


def _prepare(cartridge: Cartridge) -> None:
    """A game's first match also reads its level, and builds its tables and pictures, which later ones reuse."""
    with suppress(Exception):
        match = Match(cartridge)
        if not cartridge.is_scene:  # whose pictures are made for one size
            match.draw(Canvas(PANEL))
