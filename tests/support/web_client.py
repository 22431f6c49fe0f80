"""A plain websocket client of the web cabinet, which does what the page does without a browser."""

import json
import re
import threading
import time
from contextlib import ExitStack, suppress

from PIL import Image
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from .waiting import wait_for


def address_of(daemon):
    """The page's address, as a `Daemon` printed it."""
    return re.search(r"http://\S+", daemon.wait_for_line("Play at"))[0]


def socket_address(address):
    return re.sub("(?i)^http", "ws", address) + "socket"


class WebClient:
    """`state` has the newest of all that the cabinet has said, and `pictures` each display's newest pixels.

    `on_picture(display_number, pixels)` is called on the reading thread as each one arrives, for timing.
    With `alive` off it is a frozen tab, which says nothing at all.
    """

    def __init__(self, address, on_picture=None, query="", **options):
        self._stack = ExitStack()
        self.socket = self._stack.enter_context(
            connect(socket_address(address) + query, max_size=None, proxy=None, close_timeout=2, **options)
        )
        self.on_picture = on_picture
        self.state, self.pictures, self.effects = {}, {}, []
        self.picture_count = 0
        self.alive = True
        self._held = {}
        self._sending = threading.Lock()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self._stack.close()
        self._reader.join(5)

    @property
    def view(self):
        """A phone's place in the party."""
        return self.state.get("party", {})

    def set(self, role, value=1, player=0):
        """A button's 1 or 0, or the push of `x` or `y`."""
        with self._sending:
            self._held[role, player] = value
            self.socket.send(json.dumps([role, player, value]))

    def tap(self, role, player=0):
        self.set(role, 1, player)
        self.set(role, 0, player)

    def image(self, display=0):
        pixels = wait_for(lambda: self.pictures.get(display))
        size = self.state["fittings"]["displays"][display]
        return Image.frombytes("RGB", (size["width"], size["height"]), pixels, "raw", "RGBX")

    def refusal(self):
        """Waits for the cabinet to hang up, and returns its close code and reason."""
        wait_for(lambda: not self._reader.is_alive())
        return self.socket.close_code, self.socket.close_reason

    def _read(self):
        repeat_at = 0
        with suppress(ConnectionClosed):
            while True:
                with suppress(TimeoutError):
                    self._take(self.socket.recv(0.25))
                if self.alive and time.monotonic() > repeat_at:
                    repeat_at = time.monotonic() + 0.2
                    with self._sending, suppress(ConnectionClosed):
                        self.socket.send("here")
                        for (role, player), value in self._held.items():
                            if value:
                                self.socket.send(json.dumps([role, player, value]))

    def _take(self, message):
        if isinstance(message, str):
            words = json.loads(message)
            self.effects += words.pop("effects", [])
            self.state |= words
            return
        if self.on_picture:
            self.on_picture(message[0], message[1:])
        self.pictures[message[0]] = message[1:]
        self.picture_count += 1
        if self.alive:
            with suppress(ConnectionClosed):
                self.socket.send("seen")
