"""What the loop tells the outside about itself: systemd's watchdog and status line, and the start-up summary."""

import logging

from consoled import __version__
from consoled.config.board import Board
from consoled.store.folder import is_on_overlay, state_folder
from consoled.systemd import list_devices_down, notify

from .console import Console

log = logging.getLogger(__name__)
_EVERY = 1.0
_WATCHDOG = "WATCHDOG=1\nWATCHDOG_USEC=10000000"  # the unit allows longer, for loading the games
_BEATS_FOR_SLOW_DEVICES = 5


class Heartbeat:
    def __init__(self, console: Console, board: Board) -> None:
        self._console = console
        self._board = board
        self._due = 0.0
        self._beats = 0
        self._down: list[str] = []
        self._summarised = False

    def beat(self, now: float, games_loaded: bool = True) -> None:
        if now >= self._due:
            self._due = now + _EVERY
            self._beats += 1
            down = [status.name for status in self._console.devices.statuses() if status.state == "down"]
            if down != self._down:
                self._down = down
                list_devices_down(down)
            news = "".join(f"; {name} is down" for name in down)
            notify(f"{_WATCHDOG}\nSTATUS={self._console.shell.activity}{news}")
        if games_loaded and not self._summarised:
            self._summarise()

    def _summarise(self) -> None:
        statuses = self._console.devices.statuses()
        starting = any(status.state == "starting" for status in statuses)
        if starting and self._beats <= _BEATS_FOR_SLOW_DEVICES:
            return
        self._summarised = True
        devices = ", ".join(f"{status.name} {status.state}" for status in statuses)
        games = len(self._console.shell.games)
        log.info("consoled %s (%s) has %d games; %s", __version__, self._board.model, games, devices)
        if is_on_overlay(state_folder()):
            log.warning(
                "Scores and settings will not last: the overlay file system forgets them at power-off. "
                "Run `sudo raspi-config nonint disable_overlayfs`, and reboot."
            )
