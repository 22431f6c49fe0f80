"""The loop's wait between ticks, which a control ends."""

import socket
from contextlib import suppress
from select import select


class Waiter:
    def __init__(self) -> None:
        self._bell, self._button = socket.socketpair()  # Windows can select on nothing else
        self._button.setblocking(False)

    def wait(self, seconds: float) -> None:
        if select([self._bell], (), (), seconds)[0]:
            self._bell.recv(4096)

    def wake(self) -> None:
        """From any thread."""
        with suppress(OSError):  # it is ringing already, or the daemon is stopping
            self._button.send(b"!")

    def close(self) -> None:
        self._button.close()
        self._bell.close()
