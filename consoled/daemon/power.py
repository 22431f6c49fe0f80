"""Asking systemd to power the Pi off or restart it: the one thing that the daemon may have done as root."""

import os
import socket

from consoled.shell.ports import PowerAction


class PowerSockets:
    """A socket for each action. Connecting to one is the whole request."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def request(self, action: PowerAction) -> None:
        with socket.socket(socket.AF_UNIX) as line:
            line.setblocking(False)
            line.connect(os.path.join(self._folder, action))


def take_power_sockets(virtual: bool) -> PowerSockets | None:
    """Only the service's unit names their folder, and no process that the daemon starts learns of it."""
    folder = os.environ.pop("CONSOLED_POWER_SOCKETS", "")
    return PowerSockets(folder) if folder and not virtual else None
