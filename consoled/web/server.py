"""The thread that serves every page."""

import asyncio
import logging
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread

from msgspec.json import encode
from websockets.asyncio.server import Server as SocketServer
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from consoled.engine import Cue
from consoled.hal.device import DeviceContext
from consoled.party import MOST_GUESTS

from .controls import PageControls
from .guests import Guests
from .limits import drop_all
from .listener import SCAN_AGAIN, Listener
from .phone import Phone
from .ports import listen
from .snapshot import Snapshot, fittings
from .visit import FULL, LOST_AFTER, REFUSED, Visit

log = logging.getLogger(__name__)
USUAL_PORT, USUAL_LAN_PORT = 8064, 8065
MOST_PAGES = 8  # on loopback
_NO_ROOM = f"{MOST_GUESTS} phones are here already. Keep this page open: it joins when one leaves."


class Server:
    def __init__(
        self, context: DeviceContext, guests: Guests | None, snapshot: Callable[[], Snapshot]
    ) -> None:
        self.port = self.lan_port = 0
        self._context, self._guests, self._snapshot = context, guests, snapshot
        self._visits: set[Visit] = set()
        self._phones: dict[int, Phone] = {}  # by their tickets' numbers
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

    def announce_views(self) -> None:
        """Says, from the loop, that the party has news for its guests."""
        self._loop.call_soon_threadsafe(self._follow_party)

    def _follow_party(self) -> None:
        for phone in self._phones.values():
            phone.follow_party()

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
        visit = self._new_visit(connection, guest=False)
        await self._host(visit, visit.controls.report)

    async def _welcome_phone(self, connection: ServerConnection) -> None:
        guests = self._guests
        assert guests and connection.request
        path, _, old_ticket = connection.request.path.partition("?")
        key = path.split("/")[1]
        if not guests.knows(key):  # it expired during the handshake
            await connection.close(REFUSED, SCAN_AGAIN)
            return
        ticket = guests.ticket_for(key, old_ticket)
        if not guests.admit(ticket):
            with suppress(ConnectionClosed):
                await connection.send(encode({"ticket": ticket.key}), text=True)  # to outlast the token
            await connection.close(FULL, _NO_ROOM)
            return
        if earlier := self._phones.get(ticket.number):
            earlier.dismiss("This phone now plays from another tab.")
        phone = self._phones[ticket.number] = Phone(self._new_visit(connection, guest=True), guests, ticket)
        log.info("A phone at %s has joined; %d are here", connection.remote_address[0], guests.guests)
        try:
            await self._host(phone.visit, phone.hear)
        finally:
            phone.on_hang_up()
            if self._phones.get(ticket.number) is phone:
                del self._phones[ticket.number]

    def _new_visit(self, connection: ServerConnection, guest: bool) -> Visit:
        visit = Visit(connection, PageControls(self._context.inputs, guest), self._snapshot)
        # First, as the page builds its controls from them.
        visit.tell(fittings=fittings(self._context, guest))
        return visit

    async def _host(self, visit: Visit, hear: Callable[[str | bytes], None]) -> None:
        self._visits.add(visit)
        self._context.inputs.pause_buttons.add("web")
        try:
            await visit.run(hear)
        finally:
            self._visits.discard(visit)
            if not self._visits:
                self._context.inputs.pause_buttons.discard("web")
