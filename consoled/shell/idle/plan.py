"""The day's plan: which scenes may be on show at this hour, if any."""

import logging
from contextlib import suppress
from datetime import datetime
from random import Random

from consoled.engine import Cartridge, seconds
from consoled.engine.ambient import AmbientScene, Keepsakes
from consoled.store import Store

from ..launcher import Launcher
from ..listing import shown
from ..preferences import Preferences

log = logging.getLogger(__name__)
_HOURS_WITHOUT_THE_TIME = 4  # an evening's worth


class DayPlan:
    def __init__(
        self, launcher: Launcher, store: Store, preferences: Preferences, keepsakes: Keepsakes, random: Random
    ) -> None:
        self._launcher, self._store, self._preferences = launcher, store, preferences
        self._keepsakes, self._random = keepsakes, random
        self._turns = 0
        self._last_turn: dict[str, int] = {}
        self._has_warned = False

    def allowed(self, now: datetime | None, idle: int, picked: str = "") -> list[Cartridge]:
        """The scenes to take turns, `idle` ticks after the last touch. With none, the panel is dark."""
        rest = self._preferences.rest
        if (rest == "dark" and not picked) or self._is_dark(now, idle):
            return []
        if (scene := self.find(picked)) and (now or not scene.is_clock):
            return [scene]
        if rest == "clock" and now and (clock := self.clock()):
            return [clock]
        rotation = [] if rest == "dark" else shown(self._store, self._working())
        return [scene for scene in rotation if now or not scene.is_clock]

    def next_of(self, allowed: list[Cartridge], picked: str = "") -> Cartridge | None:
        """The one that has waited longest, of those with something to show."""
        waiting = self._random.sample(allowed, len(allowed))
        waiting.sort(key=lambda scene: self._last_turn.get(scene.name, 0))
        return next((scene for scene in waiting if scene.name == picked or not self.is_empty(scene)), None)

    def note_turn(self, scene: Cartridge) -> None:
        self._turns += 1
        self._last_turn[scene.name] = self._turns

    def find(self, name: str) -> Cartridge | None:
        """Its latest version, unless that has crashed."""
        return next((scene for scene in self._working() if scene.name == name), None) if name else None

    def clocks(self) -> list[Cartridge]:
        return [scene for scene in self._launcher.scenes if scene.is_clock]

    def clock(self) -> Cartridge | None:
        """The one that was chosen, or else any that works."""
        clocks = [clock for clock in self.clocks() if clock not in self._launcher.crashes]
        return min(clocks, key=lambda clock: clock.name != self._preferences.clock, default=None)

    def is_empty(self, scene: Cartridge) -> bool:
        with suppress(Exception):  # showing it will report that, once
            return issubclass(scene.game, AmbientScene) and scene.game.is_empty(self._keepsakes)
        return False

    def _working(self) -> list[Cartridge]:
        return [scene for scene in self._launcher.scenes if scene not in self._launcher.crashes]

    def _is_dark(self, now: datetime | None, idle: int) -> bool:
        hours = self._preferences.dark_hours
        if now or not hours:
            return bool(now and now.hour in hours)
        dark = idle >= seconds(3600 * _HOURS_WITHOUT_THE_TIME)
        if dark and not self._has_warned:
            self._has_warned = True
            log.warning(
                "The time is not known, so the panel goes dark %d hours after the last touch. "
                "Join a network, fit a clock chip, or turn the dark hours off in Settings.",
                _HOURS_WITHOUT_THE_TIME,
            )
        return dark
