"""Who gets through a listening port, and to what."""

import socket
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from logging import CRITICAL, Logger
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from .compression import SharedDeflateFactory
from .guests import Guests
from .limits import LimitedConnection
from .responses import page_file, refusal

LARGEST_MESSAGE = 256  # bytes
SCAN_AGAIN = (
    "This link is not valid, or has expired. Choose Phones on the cabinet and scan its code, or a friend's."
)


class Listener:
    """One listening port: the owner's on loopback, or with `guests` the phones', whose paths start with a key."""

    def __init__(self, guests: Guests | None) -> None:
        self.connections: set[ServerConnection] = set()
        self._guests = guests

    async def open(
        self, sock: socket.socket, welcome: Callable[[ServerConnection], Awaitable[None]]
    ) -> Server:
        connection: Any = partial(LimitedConnection, self.connections)
        return await serve(
            welcome,
            sock=sock,
            create_connection=connection,
            process_request=self._answer,
            compression=None,
            extensions=[SharedDeflateFactory()] if self._guests else None,
            max_size=LARGEST_MESSAGE,
            ping_interval=None,  # a browser answers pings even for a page that is frozen
            open_timeout=5,
            close_timeout=1,
            server_header=None,
            logger=Logger(__name__, CRITICAL),  # a stranger's bad request is no news for the owner
        )

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        host = ",".join(request.headers.get_all("Host")).lower()
        # Any port will do, for SSH tunnels. Any other name may be a stranger's that resolves to this address.
        names = {connection.local_address[0], *(() if self._guests else ("localhost",))}
        name, _, port = host.partition(":")
        if name not in names or (port and not port.isdecimal()):
            return refusal(HTTPStatus.FORBIDDEN, "Open the cabinet by the address that it gave you.")
        if request.headers.get_all("Origin") not in ([], [f"http://{host}"]):
            return refusal(HTTPStatus.FORBIDDEN, "Other sites' pages may not use the cabinet.")
        path = request.path.partition("?")[0][1:]
        if self._guests:
            key, slash, path = path.partition("/")
            if not (slash and self._guests.knows(key)):
                return refusal(HTTPStatus.FORBIDDEN, SCAN_AGAIN)
        return None if path == "socket" else page_file(path or "index.html")
