"""One connected page. It is sent the newest of everything, as fast as it says it has seen the last."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import DecodeError
from msgspec.json import encode
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from consoled.engine import TICK_RATE, Cue, Frame

from .controls import SILENCE, PageControls
from .snapshot import Snapshot, notes

REFUSED = 4000  # the close code that tells a page to show the reason, and not to come back by itself
MESSAGES_A_SECOND = 500
_UNSEEN = 4  # pictures on their way at once, which is as far as a slow page can fall behind
_STALE = 0.25  # seconds after which a sound is better dropped than played
_PHONE_FRAMES, _PHONE_BYTES, _OWNER_BYTES = 75, 4e6, 16e6  # a second


class Visit:
    def __init__(
        self, connection: ServerConnection, controls: PageControls, snapshot: Callable[[], Snapshot]
    ) -> None:
        self.controls = controls
        self.guest = controls.seat is not None
        self._connection, self._snapshot = connection, snapshot
        self._loop = asyncio.get_running_loop()
        self._now = self._loop.time
        self._news = asyncio.Event()
        self._words: dict[str, object] = {}
        self._effects: deque[tuple[float, Cue]] = deque(maxlen=16)
        self._unseen = 0
        self._heard_at = self._now()
        self._watch: asyncio.TimerHandle | None = None
        self._refusal: asyncio.Task[None] | None = None

    def announce(self, effects: Sequence[Cue]) -> None:
        if not (self.guest and self._snapshot().private):
            self._effects.extend((self._now(), cue) for cue in effects)
        self._news.set()

    def tell(self, **words: object) -> None:
        self._words |= words
        self._news.set()

    def refuse(self, reason: str) -> None:
        self.controls.let_go()
        self._refusal = self._refusal or asyncio.create_task(self._connection.close(REFUSED, reason))

    async def run(self, change_seat: Callable[["Visit"], None]) -> None:
        sender = asyncio.create_task(self._send())
        try:
            with suppress(ConnectionClosed):
                await self._listen(change_seat)
        finally:
            sender.cancel()
            self.controls.let_go()

    async def _listen(self, change_seat: Callable[["Visit"], None]) -> None:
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
            elif message == "move":
                change_seat(self)
            else:
                self._report(message)

    def _report(self, message: str | bytes) -> None:
        try:
            self.controls.report(message)
        except DecodeError:
            self.refuse("The cabinet did not understand this page. Reload it.")
        if not self._watch:
            self._watch_for_silence()

    def _watch_for_silence(self) -> None:
        self._watch = None
        if self._now() - self._heard_at >= SILENCE:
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
        size = sum(map(len, pictures))
        rest = max(1 / _PHONE_FRAMES, size / _PHONE_BYTES) if self.guest else size / _OWNER_BYTES
        if pictures and rest > 1 / TICK_RATE:
            await asyncio.sleep(rest)
