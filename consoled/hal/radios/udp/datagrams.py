"""A connected UDP socket that acts as an nRF24L01+ does: ACKs with payloads, retries, and no duplicates.

A datagram is MAGIC, its kind, the packet's number and the payload.
"""

from contextlib import suppress
from random import getrandbits
from select import select
from socket import socket
from struct import Struct
from time import perf_counter

from consoled.teleball.radio import FIFO_DEPTH

MAGIC = b"TB\x01"  # the last byte is the version
PACKET, ACK, DEAF = range(3)  # DEAF: not listening, which spares the sender its retries
HEADER = Struct("<3sBH")
_LARGEST = HEADER.size + 32
_ATTEMPTS, _TIMEOUT = 5, 0.04  # the ACK of any attempt counts, so a round trip may take 0.2 s


class DatagramRadio:
    def __init__(self, connected: socket) -> None:
        connected.setblocking(False)
        self.socket = connected
        self._peer = connected.getpeername()
        self._listening = False
        self._received: list[bytes] = []
        self._replies: list[bytes] = []
        self._number = getrandbits(16)
        self._taken: tuple[int, bytes] | None = None  # the last packet's number, and our reply to it

    def send(self, packet: bytes) -> bytes | None:
        self._listening = False
        self._number = (self._number + 1) & 0xFFFF
        for _ in range(_ATTEMPTS):
            self._post(PACKET, self._number, packet)
            deadline = perf_counter() + _TIMEOUT
            while answer := self._next_answer(deadline):
                kind, number, payload = answer
                if number == self._number:
                    return payload if kind == ACK else None
        return None

    def wait_until(self, deadline: float) -> None:
        """Acknowledges packets meanwhile, as the chip does by itself."""
        while self._next_answer(deadline):
            pass

    def listen(self) -> None:
        if not self._listening:
            self._listening, self._received, self._replies = True, [], []

    def standby(self) -> None:
        self._listening = False

    def receive(self) -> bytes | None:
        return self._received.pop(0) if self._received else None

    def queue_reply(self, packet: bytes) -> bool:
        if room := len(self._replies) < FIFO_DEPTH:
            self._replies.append(packet)
        return room

    def drop_replies(self) -> None:
        self._replies.clear()

    def _next_answer(self, deadline: float) -> tuple[int, int, bytes] | None:
        while (left := deadline - perf_counter()) > 0 and select([self.socket], [], [], left)[0]:
            try:
                datagram, sender = self.socket.recvfrom(65536)
            except OSError:  # such as the system's word that nothing has the peer's port open
                continue
            # The sender is checked for what arrived before the socket was connected.
            if (
                sender == self._peer
                and datagram.startswith(MAGIC)
                and HEADER.size <= len(datagram) <= _LARGEST
            ):
                _, kind, number = HEADER.unpack_from(datagram)
                if kind != PACKET:
                    return kind, number, datagram[HEADER.size :]
                self._take(number, datagram[HEADER.size :])
        return None

    def _take(self, number: int, packet: bytes) -> None:
        # A network, unlike the air, can deliver a copy after the packets that followed it.
        age = (self._taken[0] - number) & 0xFFFF if self._taken else None
        if self._taken and age == 0:
            self._post(ACK, *self._taken)
        elif not self._listening or len(self._received) == FIFO_DEPTH or (age and age < 8):
            self._post(DEAF, number)
        else:
            self._received.append(packet)
            self._taken = number, self._replies.pop(0) if self._replies else b""
            self._post(ACK, *self._taken)

    def _post(self, kind: int, number: int, payload: bytes = b"") -> None:
        with suppress(ConnectionError, BlockingIOError):  # as if it were lost on the way
            self.socket.send(HEADER.pack(MAGIC, kind, number) + payload)
