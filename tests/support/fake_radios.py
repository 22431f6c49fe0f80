"""Two radios that share one air, with the nRF24L01+'s queues, retries and duplicate detection."""

from random import Random

from consoled.hal.radios.carrier import Carrier
from consoled.teleball.station import Station

ATTEMPTS = 5
DEPTH = 3


class Air:
    def __init__(self, random, loss=0.0):
        self.random = random
        self.loss = loss  # of whole sends; each attempt's packet and ACK are lost at that rate too
        self.blocked = False
        self.radios = FakeRadio(self), FakeRadio(self)
        self.radios[0].peer, self.radios[1].peer = self.radios[1], self.radios[0]

    def drops(self):
        return self.random.random() < self.loss


class FakeRadio:
    def __init__(self, air):
        self.air = air
        self.peer = None
        self.listening = False
        self.received = []
        self.replies = []
        self.reply_was_sent = False  # it stays queued until the next new packet
        self.packet_id = 0
        self.last_packet = None

    def send(self, packet):
        self.listening = False
        self.packet_id = (self.packet_id + 1) % 4
        air, peer = self.air, self.peer
        if air.blocked or not peer.listening:
            return None
        if air.drops():
            if air.random.random() < 0.5:
                peer.take(self.packet_id, packet)  # it arrived, but every ACK was lost
            return None
        for _ in range(ATTEMPTS):
            if (
                not air.drops()
                and (reply := peer.take(self.packet_id, packet)) is not None
                and not air.drops()
            ):
                return reply
        return None

    def take(self, packet_id, packet):
        if (packet_id, packet) != self.last_packet:
            if len(self.received) == DEPTH:
                return None
            self.last_packet = packet_id, packet
            self.received.append(packet)
            if self.reply_was_sent:
                del self.replies[0]
            self.reply_was_sent = bool(self.replies)
        return self.replies[0] if self.reply_was_sent else b""

    def listen(self):
        if not self.listening:
            self.received.clear()
            self.drop_replies()
        self.listening = True

    def standby(self):
        self.listening = False

    def receive(self):
        return self.received.pop(0) if self.received else None

    def queue_reply(self, packet):
        if len(self.replies) == DEPTH:
            return False
        self.replies.append(packet)
        return True

    def drop_replies(self):
        self.replies.clear()
        self.reply_was_sent = False


class FakeCarrier(Carrier):
    """The link's device, with its station in this process."""

    def __init__(self, radio, seed):
        super().__init__("nrf24")
        self.station = Station(radio, 0.0, Random(seed))
        self.steps = 0

    def turn(self, now):
        self.line.exchange(self.station.answer)
        if now >= self.station.due:
            self.station.serve(now)
            self.steps += 1
