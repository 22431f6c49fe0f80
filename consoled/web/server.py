"""The thread that serves every page."""

import asyncio
import logging
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread

from websockets.asyncio.server import Server as SocketServer
from websockets.asyncio.server import ServerConnection

from consoled.engine import Cue
from consoled.hal.device import DeviceContext

from .controls import PageControls
from .guests import Guests
from .limits import drop_all
from .listener import SCAN_AGAIN, Listener
from .ports import listen
from .snapshot import Snapshot, fittings
from .visit import FULL, LOST_AFTER, REFUSED, Visit

log = logging.getLogger(__name__)
USUAL_PORT, USUAL_LAN_PORT = 8064, 8065
MOST_PAGES = 8  # on loopback; phones are limited by the seats
_IN_PLAY = 10.0  # a phone lost within this many seconds of a touch pauses the match


class Server:
    def __init__(
        self, context: DeviceContext, guests: Guests | None, snapshot: Callable[[], Snapshot]
    ) -> None:
        self.port = self.lan_port = 0
        self._context, self._guests, self._snapshot = context, guests, snapshot
        self._visits: set[Visit] = set()
        self._listeners: dict[Listener, SocketServer] = {}
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="web pages", daemon=True)
        self._thread.start()

    def start(self, port: int | None, lan_address: str | None, lan_port: int | None) -> None:
        sock = listen("127.0.0.1", port, USUAL_PORT, "--port N or [web] port")
        self.port = self._open(sock, None)
        if self._guests:
            sock = listen(lan_address or "", lan_port, USUAL_LAN_PORT, "[web] lan_port")
            self.lan_port = self._open(sock, self._guests)
            log.info("Phones may join on port %d: choose Phones in the menu", self.lan_port)

    def stop(self) -> None:
        asyncio.run_coroutine_threadsafe(self._shut(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def announce(self, effects: Sequence[Cue]) -> None:
        """Says, from the loop, that the snapshot has changed."""
        if self._visits:
            self._loop.call_soon_threadsafe(self._announce, effects)

    def _announce(self, effects: Sequence[Cue]) -> None:
        for visit in self._visits:
            visit.announce(effects)

    def _open(self, sock: socket.socket, guests: Guests | None) -> int:
        listener = Listener(guests)
        opening = listener.open(sock, self._welcome_phone if guests else self._welcome_owner)
        self._listeners[listener] = asyncio.run_coroutine_threadsafe(opening, self._loop).result()
        return int(sock.getsockname()[1])

    async def _shut(self) -> None:
        for listener, server in self._listeners.items():
            server.close(close_connections=False)
            drop_all(listener.connections)  # a goodbye would wait on the slowest page
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), 0.5)

    async def _welcome_owner(self, connection: ServerConnection) -> None:
        pages = [visit for visit in self._visits if not visit.guest]
        if len(pages) >= MOST_PAGES:
            quietest = max(pages, key=lambda visit: visit.silence)
            if quietest.silence < LOST_AFTER:
                await connection.close(FULL, f"{MOST_PAGES} pages are open already. Close one of them.")
                return
            self._visits.remove(quietest)
            quietest.drop()
        await self._host(self._new_visit(connection, None))

    async def _welcome_phone(self, connection: ServerConnection) -> None:
        guests, inputs = self._guests, self._context.inputs
        assert guests and connection.request
        path, _, old_ticket = connection.request.path.partition("?")
        key = path.split("/")[1]
        if not guests.knows(key):  # its seat was given away during the handshake
            await connection.close(REFUSED, SCAN_AGAIN)
            return
        if not (place := guests.sit(key, old_ticket)):
            await connection.close(
                REFUSED, "Every player has a phone. When one has left, scan the code again."
            )
            return
        seat, ticket = place
        for earlier in self._visits:
            if earlier.controls.seat == seat:
                earlier.controls.seat = None
                earlier.refuse("This seat is now played from another tab.")
        visit = self._new_visit(connection, seat)
        visit.tell(seat=seat, ticket=ticket)
        log.info("A phone at %s has joined as player %d", connection.remote_address[0], seat + 1)
        try:
            await self._host(visit)
        finally:
            if visit.controls.seat is not None:
                guests.leave(visit.controls.seat)
                inputs.pads_lost += inputs.clock() - visit.controls.used_at < _IN_PLAY

    def _new_visit(self, connection: ServerConnection, seat: int | None) -> Visit:
        visit = Visit(connection, PageControls(self._context.inputs, seat), self._snapshot)
        visit.tell(fittings=fittings(self._context, visit.guest))  # first: the page's controls come of them
        return visit

    async def _host(self, visit: Visit) -> None:
        self._visits.add(visit)
        self._context.inputs.pause_buttons.add("web")
        try:
            await visit.run(self._change_seat)
        finally:
            self._visits.discard(visit)
            if not self._visits:
                self._context.inputs.pause_buttons.discard("web")

    def _change_seat(self, visit: Visit) -> None:
        if self._guests and visit.controls.seat is not None:
            visit.controls.let_go()
            visit.controls.seat = self._guests.move(visit.controls.seat)
            visit.tell(seat=visit.controls.seat)
