"""How many connections a port takes, and how much each may send. Only this uses websockets' internals."""

import asyncio
import socket
from collections.abc import Iterable
from typing import Any

from websockets.asyncio.server import ServerConnection

MOST_CONNECTIONS = 128  # a browser opens up to six to load the page, and sixteen may come at once
_BYTES_A_SECOND = 32 * 1024


class LimitedConnection(ServerConnection):
    """Limits what no handler ever sees: connections that say nothing, endless headers, and floods of pings."""

    def __init__(self, connections: set[ServerConnection], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._connections = connections
        self._allowance, self._renewed_at = 0, -1.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # asyncio leaves this off on a socket that it did not make, and a lone picture then waits 40 ms.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._connections.add(self)
        if len(self._connections) > MOST_CONNECTIONS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._allowance >= 0:
            if self.loop.time() - self._renewed_at >= 1:
                self._allowance, self._renewed_at = _BYTES_A_SECOND, self.loop.time()
            if allowed := data[: self._allowance]:
                super().data_received(allowed)
            self._allowance -= len(data)
            if self._allowance >= 0:
                return
            self.loop.call_later(1, self.transport.abort)  # by when it has been told why
        self.transport.pause_reading()


def drop_all(connections: Iterable[ServerConnection]) -> None:
    for connection in connections:
        connection.transport.abort()
