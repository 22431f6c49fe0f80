"""Whole messages over the socket between the daemon and a helper process."""

import os
import socket
import struct
from functools import cache
from typing import Any

from msgspec import msgpack

_LENGTH = struct.Struct("<I")
_LARGEST = 2 * 1024 * 1024
_CHUNK = 100_000  # bytes; from 128 KiB on, each read would map fresh memory
_decoder = cache(msgpack.Decoder)


class Channel:
    def __init__(self, line: socket.socket) -> None:
        self.socket = line
        self._rest = b""  # of a message that has gone only in part
        self._unread = b""

    def send(self, message: object) -> None:
        rest, self._rest = self._rest, b""
        self.socket.sendall(rest + _framed(message))

    def offer(self, message: object) -> bool:
        """Sends without waiting, on a socket that has a timeout. After a False, the next must be a `send`."""
        if self._rest:
            return False
        data = _framed(message)
        try:
            self._rest = data[os.write(self.socket.fileno(), data) :]
        except OSError:
            return False
        return not self._rest

    @property
    def has_more(self) -> bool:
        """Whether another message has begun to arrive."""
        return bool(self._unread)

    def receive(self, kind: Any = Any) -> Any:
        """The next message, checked to be a `kind`. Raises EOFError once the other side has gone.

        A timeout loses nothing.
        """
        while len(self._unread) < _LENGTH.size:
            self._read()
        (length,) = _LENGTH.unpack_from(self._unread)
        if length > _LARGEST:
            raise ValueError(f"a message of {length} bytes is too large")
        end = _LENGTH.size + length
        while len(self._unread) < end:
            self._read()
        body, self._unread = memoryview(self._unread)[_LENGTH.size : end], self._unread[end:]
        return _decoder(kind).decode(body)

    def _read(self) -> None:
        if not (more := self.socket.recv(_CHUNK)):
            raise EOFError
        self._unread += more


def _framed(message: object) -> bytes:
    body = msgpack.encode(message)
    return _LENGTH.pack(len(body)) + body
