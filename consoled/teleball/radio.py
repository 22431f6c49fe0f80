"""The one step that joins a link to a radio, or to anything that can act like one."""

from typing import Protocol

from .link import Link
from .orders import Listen, Send
from .words import to_packet

FIFO_DEPTH = 3


class Radio(Protocol):
    """An nRF24L01+ with ACK payloads. `send`, `listen` and `standby` each switch mode if they must."""

    def send(self, packet: bytes) -> bytes | None:
        """Return the ACK's payload, b"" for an ACK without one, or None for no ACK."""

    def listen(self) -> None:
        """Keep and acknowledge packets. Coming from another mode, start with both queues empty."""

    def standby(self) -> None:
        """Neither keep nor acknowledge packets."""

    def receive(self) -> bytes | None:
        """Take the oldest packet kept, if any."""

    def queue_reply(self, packet: bytes) -> bool:
        """Queue the payload of a coming ACK. Return False if three are queued already."""

    def drop_replies(self) -> None: ...


def step(link: Link, radio: Radio, now: float) -> float:
    """Serve the radio once, and return the time by which to call again. Calling sooner does no harm."""
    if link.listening:
        # Bounded, because a missing chip can report a packet for ever.
        for _ in range(FIFO_DEPTH):
            if (packet := radio.receive()) is None:
                break
            link.heard(packet, now)
    order = link.next_order(now)
    if isinstance(order, Send):
        link.sent(radio.send(to_packet(order.word)), now)
    elif isinstance(order, Listen):
        radio.listen()
        _queue_replies(radio, order)
    else:
        radio.standby()
    return link.due


def _queue_replies(radio: Radio, order: Listen) -> None:
    if order.flush:
        radio.drop_replies()
    if order.once is not None:
        radio.queue_reply(to_packet(order.once))
    if order.reply is not None:
        packet = to_packet(order.reply)
        for _ in range(FIFO_DEPTH):
            if not radio.queue_reply(packet):
                break
