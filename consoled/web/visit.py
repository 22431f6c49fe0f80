"""One connected page. It is sent the newest of everything, as fast as it says it has seen the last."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import DecodeError
from msgspec.json import encode
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from consoled.engine import Cue, Frame

from .compression import size_on_the_wire
from .controls import SILENCE, PageControls
from .limits import drop_all
from .pace import OWNER, Pace
from .snapshot import Snapshot, notes

REFUSED = 4000  # the close code that tells a page to show the reason, and not to come back by itself
FULL = 4001  # to show the reason, and to try again
LOST_AFTER = 2.5  # seconds of silence; a page says `here` twice a second
MESSAGES_A_SECOND = 500
_UNSEEN = 4  # pictures on their way at once, which is as far as a slow page can fall behind
_STALE = 0.25  # seconds after which a sound is better dropped than played
_LEAST_REST = 0.002  # seconds; a shorter one is not worth a timer


class Visit:
    def __init__(
        self, connection: ServerConnection, controls: PageControls, snapshot: Callable[[], Snapshot]
    ) -> None:
        self.controls = controls
        self.guest = controls.guest
        self.allowance = OWNER
        self._pace = Pace()
        self._connection, self._snapshot = connection, snapshot
        self._loop = asyncio.get_running_loop()
        self._now = self._loop.time
        self._news = asyncio.Event()
        self._words: dict[str, object] = {}  # still to be sent
        self._told: dict[str, object] = {}
        self._effects: deque[tuple[float, Cue]] = deque(maxlen=16)
        self._unseen = 0
        self._heard_at = self._now()
        self._watch: asyncio.TimerHandle | None = None
        self._refusal: asyncio.Task[None] | None = None

    @property
    def silence(self) -> float:
        return self._now() - self._heard_at

    def announce(self, effects: Sequence[Cue]) -> None:
        if not (self.guest and self._snapshot().private):
            self._effects.extend((self._now(), cue) for cue in effects)
        self._news.set()

    def tell(self, **words: object) -> None:
        """Sends those that are news to the page."""
        if news := {name: word for name, word in words.items() if word != self._told.get(name)}:
            self._told |= news
            self._words |= news
            self._news.set()

    def refuse(self, reason: str) -> None:
        self.controls.let_go()
        self._refusal = self._refusal or asyncio.create_task(self._connection.close(REFUSED, reason))

    async def run(self, hear: Callable[[str | bytes], None]) -> None:
        tasks = [asyncio.create_task(self._send())]
        if self.guest:
            tasks.append(asyncio.create_task(self._drop_when_silent()))
        try:
            with suppress(ConnectionClosed):
                await self._listen(hear)
        finally:
            for task in tasks:
                task.cancel()
            self.controls.let_go()

    def drop(self) -> None:
        """Hangs up without waiting for a goodbye that will not come."""
        drop_all([self._connection])

    async def _drop_when_silent(self) -> None:
        while self.silence < LOST_AFTER:
            await asyncio.sleep(LOST_AFTER - self.silence)
        self.drop()

    async def _listen(self, hear: Callable[[str | bytes], None]) -> None:
        since, count = self._now(), 0
        async for message in self._connection:
            now = self._heard_at = self._now()
            if self._refusal:
                continue
            if message == "seen" and self._unseen:
                self._unseen -= 1
                if self._unseen == _UNSEEN - 1:
                    self._news.set()
                continue
            since, count = (since, count + 1) if now - since < 1 else (now, 1)
            if count > MESSAGES_A_SECOND:
                self.refuse(f"This page sent over {MESSAGES_A_SECOND} messages in a second. Reload it.")
            elif message == "here":
                await self._connection.send("{}")
            else:
                try:
                    hear(message)
                except DecodeError:
                    self.refuse("The cabinet did not understand this page. Reload it.")
                if not self._watch:
                    self._watch_for_silence()

    def _watch_for_silence(self) -> None:
        self._watch = None
        if self.silence >= SILENCE:
            self.controls.let_go()
        elif self.controls.holding:
            self._watch = self._loop.call_at(self._heard_at + SILENCE, self._watch_for_silence)

    async def _send(self) -> None:
        told: Snapshot | None = None
        shown: tuple[Frame, ...] = ()
        with suppress(ConnectionClosed):
            while await self._news.wait():
                self._news.clear()
                snapshot = self._snapshot().for_guests() if self.guest else self._snapshot()
                if words := self._take_words() | snapshot.changes(told):
                    await self._connection.send(encode(words), text=True)
                told = snapshot
                if self._unseen < _UNSEEN:
                    pictures, shown = list(snapshot.pictures(shown)), snapshot.frames
                    await self._show(pictures)

    def _take_words(self) -> dict[str, object]:
        words, self._words = self._words, {}
        if self._effects and self._unseen < _UNSEEN:
            words["effects"] = [notes(cue) for when, cue in self._effects if self._now() - when < _STALE]
            self._effects.clear()
        return words

    async def _show(self, pictures: list[bytes]) -> None:
        self._unseen += len(pictures)
        for picture in pictures:
            await self._connection.send(picture)
        extensions = self._connection.protocol.extensions
        size = sum(size_on_the_wire(picture, extensions) for picture in pictures)
        if pictures and (rest := self._pace.rest(self._now(), size, self.allowance)) > _LEAST_REST:
            await asyncio.sleep(rest)
