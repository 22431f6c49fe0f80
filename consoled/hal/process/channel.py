"""Whole messages over the socket between the daemon and a helper process."""

import socket
import struct
from typing import Any

from msgspec import msgpack

_LENGTH = struct.Struct("<I")
_LARGEST = 2 * 1024 * 1024


class Channel:
    def __init__(self, line: socket.socket) -> None:
        self.socket = line

    def send(self, message: object) -> None:
        body = msgpack.encode(message)
        self.socket.sendall(_LENGTH.pack(len(body)) + body)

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
