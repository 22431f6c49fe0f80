"""Whole messages over the socket between the daemon and a helper process."""

import os
import socket
import struct
from select import select
from typing import Any

from msgspec import msgpack

_LENGTH = struct.Struct("<I")
_LARGEST = 2 * 1024 * 1024


class Channel:
    def __init__(self, line: socket.socket) -> None:
        self.socket = line
        self._rest = b""  # of a message that has gone only in part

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

    def is_ready(self, seconds: float = 0) -> bool:
        """Whether there is something to receive, after waiting that long for it."""
        return bool(select([self.socket], (), (), seconds)[0])

    def receive(self, kind: Any = Any) -> Any:
        """The next message, checked to be a `kind`. Raises EOFError once the other side has gone."""
        (length,) = _LENGTH.unpack(self._read(_LENGTH.size))
        if length > _LARGEST:
            raise ValueError(f"a message of {length} bytes is too large")
        return msgpack.decode(self._read(length), type=kind)

    def _read(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            if not (more := self.socket.recv(count - len(data))):
                raise EOFError
            data += more
        return data


def _framed(message: object) -> bytes:
    body = msgpack.encode(message)
    return _LENGTH.pack(len(body)) + body
