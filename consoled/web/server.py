"""The thread that serves every page."""

import asyncio
import logging
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread

from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection

from consoled.engine import Cue
from consoled.hal.device import Rig

from .door import SCAN_AGAIN, Door
from .guests import Guests
from .hands import Hands
from .ports import listen
from .scene import Scene, fittings
from .settings import Settings
from .visit import REFUSED, Visit

log = logging.getLogger(__name__)
USUAL_PORT, USUAL_LAN_PORT = 8064, 8065
MOST_PAGES = 8  # on loopback; phones are limited by the seats
_IN_PLAY = 10.0  # a phone lost within this many seconds of a touch pauses the match


class Server:
    def __init__(self, rig: Rig, guests: Guests | None, scene: Callable[[], Scene]) -> None:
        self.port = self.lan_port = 0
        self._rig, self._guests, self._scene = rig, guests, scene
        self._visits: set[Visit] = set()
        self._doors: dict[Door, Listener] = {}
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="web pages", daemon=True)
        self._thread.start()

    def start(self, settings: Settings) -> None:
        listener = listen("127.0.0.1", settings.port, USUAL_PORT, "--port N or [web] port")
        self.port = self._open(listener, None)
        if self._guests:
            listener = listen(settings.lan_address or "", settings.lan_port, USUAL_LAN_PORT, "[web] lan_port")
            self.lan_port = self._open(listener, self._guests)
            log.info("Phones may join on port %d: choose Phones in the menu", self.lan_port)

    def stop(self) -> None:
        asyncio.run_coroutine_threadsafe(self._shut(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def announce(self, effects: Sequence[Cue]) -> None:
        """Says, from the loop, that the scene has changed."""
        if self._visits:
            self._loop.call_soon_threadsafe(self._announce, effects)

    def _announce(self, effects: Sequence[Cue]) -> None:
        for visit in self._visits:
            visit.announce(effects)

    def _open(self, listener: socket.socket, guests: Guests | None) -> int:
        door = Door(guests)
        opening = door.open(listener, self._welcome_phone if guests else self._welcome_owner)
        self._doors[door] = asyncio.run_coroutine_threadsafe(opening, self._loop).result()
        return int(listener.getsockname()[1])

    async def _shut(self) -> None:
        for door, listener in self._doors.items():
            listener.close(close_connections=False)
            for connection in door.connections:
                connection.transport.abort()  # a goodbye would wait on the slowest page
            with suppress(TimeoutError):
                await asyncio.wait_for(listener.wait_closed(), 0.5)

    async def _welcome_owner(self, connection: ServerConnection) -> None:
        if sum(not visit.guest for visit in self._visits) >= MOST_PAGES:
            await connection.close(REFUSED, f"{MOST_PAGES} pages are open already. Close one, then reload.")
        else:
            await self._host(Visit(connection, Hands(self._rig.inputs, None), self._scene))

    async def _welcome_phone(self, connection: ServerConnection) -> None:
        guests, inputs = self._guests, self._rig.inputs
        assert guests and connection.request
        path, _, old_ticket = connection.request.path.partition("?")
        key = path.split("/")[1]
        if not guests.knows(key):  # its seat was given away during the handshake
            await connection.close(REFUSED, SCAN_AGAIN)
            return
        if not (place := guests.sit(key, old_ticket)):
            await connection.close(
                REFUSED, "Both players have a phone. When one has left, scan the code again."
            )
            return
        seat, ticket = place
        for earlier in self._visits:
            if earlier.hands.seat == seat:
                earlier.hands.seat = None
                earlier.refuse("This seat is now played from another tab.")
        visit = Visit(connection, Hands(inputs, seat), self._scene)
        visit.tell(seat=seat, ticket=ticket)
        log.info("A phone at %s has joined as player %d", connection.remote_address[0], seat + 1)
        try:
            await self._host(visit)
        finally:
            if visit.hands.seat is not None:
                guests.leave(visit.hands.seat)
                inputs.pads_lost += inputs.clock() - visit.hands.used_at < _IN_PLAY

    async def _host(self, visit: Visit) -> None:
        self._visits.add(visit)
        self._rig.inputs.pause_buttons.add("web")
        visit.tell(fittings=fittings(self._rig))
        try:
            await visit.run(self._change_seat)
        finally:
            self._visits.remove(visit)
            if not self._visits:
                self._rig.inputs.pause_buttons.discard("web")

    def _change_seat(self, visit: Visit) -> None:
        if self._guests and visit.hands.seat is not None:
            visit.hands.let_go()
            visit.hands.seat = self._guests.move(visit.hands.seat)
            visit.tell(seat=visit.hands.seat)
