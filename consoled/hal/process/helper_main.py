"""The helper process's end of `helper`: its standard input is the socket to the daemon."""

import os
import socket
import sys
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any, NoReturn

from consoled.systemd import notify

from .channel import Channel


class Daemon(Channel):
    """The helper's channel to the daemon. Answer each `call` with one `send`."""

    def messages(self, kind: Any = Any, idle: float = 1.0) -> Iterator[Any]:
        """Says that the helper is ready, then gives each message, and None after `idle` seconds without one."""
        self.send(None)
        notify("READY=1")
        self.socket.settimeout(idle)
        fed = 0.0
        while True:
            if monotonic() - fed > 0.4:
                fed = monotonic()
                notify("WATCHDOG=1")
            try:
                message = self.receive(kind)
            except TimeoutError:
                message = None
            yield message


def run_helper(serve: Callable[[Daemon], None]) -> NoReturn:
    line = socket.socket(fileno=0)
    for stderr in socket.recv_fds(line, 1, 1)[1]:
        os.dup2(stderr, 1)
        os.dup2(stderr, 2)
        os.close(stderr)
    try:
        serve(Daemon(line))
    except (EOFError, ConnectionError):
        pass
    except Exception as error:
        print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
        os._exit(1)  # a library that failed to start can crash in its own clean-up, which would hide this
    sys.exit(0)
