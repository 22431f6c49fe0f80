"""The games that can be played on this display, and starting a match of one."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from random import Random

from consoled.engine import Cartridge, Size
from consoled.engine.ambient import Keepsakes, Surroundings
from consoled.engine.context import Kept
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.host import GameHost
from consoled.store import Store

from .listing import note_play
from .preferences import game_scope
from .progress import read_progress


class Launcher:
    def __init__(
        self, display: Size, host: GameHost, store: Store, random: Random, now: Callable[[], datetime | None]
    ) -> None:
        self.display, self.now = display, now
        self.games: list[Cartridge] = []  # a new list whenever they change
        self.scenes: list[Cartridge] = []
        self.crashes, self.is_ready = host.crashes, host.is_ready
        self._host, self._store, self._random = host, store, random

    def chosen(self, cartridge: Cartridge) -> Mapping[str, str]:
        return self._store.recall(game_scope(cartridge.name))

    def progress(self, cartridge: Cartridge) -> dict[str, Kept]:
        return read_progress(self._store, cartridge.name)

    def new_match(
        self, cartridge: Cartridge, people: Collection[int] = (), demo: bool = False
    ) -> GuardedMatch:
        """A demo has the game's default settings, and any other match the owner's. `people` are seats."""
        chosen = {} if demo else self.chosen(cartridge)
        progress = self.progress(cartridge) if people else {}
        seed = self._random.getrandbits(32)
        return self._host.new_match(cartridge, seed, chosen, self.display, people, progress)

    def new_scene(self, cartridge: Cartridge, now: datetime | None, keepsakes: Keepsakes) -> GuardedMatch:
        seed, surroundings = self._random.getrandbits(32), Surroundings(self.display, now, keepsakes)
        return self._host.new_match(cartridge, seed, {}, self.display, surroundings=surroundings)

    def count_play(self, cartridge: Cartridge) -> None:
        note_play(self._store, cartridge)
