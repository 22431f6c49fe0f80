"""How another thread ends the loop's wait."""

import socket
from contextlib import suppress

from .devices import Devices


class Doorbell:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._bell, self._button = socket.socketpair()  # Windows can select on nothing else
        self._button.setblocking(False)

    def wait(self, seconds: float) -> None:
        """Until it rings, a device has something to read, or the time is up."""
        if self._devices.listen(seconds, self._bell.fileno()):
            self._bell.recv(4096)

    def ring(self) -> None:
        with suppress(OSError):  # it is ringing already, or the daemon is stopping
            self._button.send(b"!")

    def close(self) -> None:
        self._button.close()
        self._bell.close()
