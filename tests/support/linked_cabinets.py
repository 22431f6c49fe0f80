"""Links on a fake clock: two cabinets back to back, or one against a scripted handheld."""

from random import Random

from consoled.teleball import Link, Local, Role, Status, Wish, step, words
from tests.support.fake_radios import Air


class Cabinet:
    def __init__(self, radio, seed, now=0.0):
        self.radio = radio
        self.link = Link(now, Random(seed))
        self.wish = self.link.wish
        self.local = Local()
        self.due = now
        self._events = []

    @property
    def remote(self):
        return self.link.remote

    @property
    def status(self):
        return self.link.remote.status

    @property
    def events(self):
        self._events += self.link.take_events()
        return self._events

    def tell(self, **changes):
        self.local = self.local._replace(**changes)
        self.link.tell(self.local)

    def show(self, court):
        self.tell(match=self.remote.match, court=court)

    def serve_radio(self, now):
        self.due = step(self.link, self.radio, now)


class Room:
    """Two cabinets, switched on in the same instant."""

    def __init__(self, seed=0, loss=0.0):
        self.now = 0.0
        self.air = Air(Random(f"air {seed}"), loss)
        self.cabinets = [Cabinet(radio, 2 * seed + n) for n, radio in enumerate(self.air.radios)]

    def run(self, seconds):
        end = self.now + seconds
        a, b = self.cabinets
        while (first := a if a.due <= b.due else b).due <= end:
            self.now = first.due
            first.serve_radio(self.now)
        self.now = end

    def run_until(self, done, limit):
        end = self.now + limit
        while not done():
            assert self.now < end, [(cabinet.link.state, cabinet.remote) for cabinet in self.cabinets]
            self.run(0.05)

    def both(self, status):
        return all(cabinet.status is status for cabinet in self.cabinets)

    def pair(self):
        self.run_until(lambda: self.both(Status.IN_RANGE), 3)
        return self.by_role()

    def by_role(self):
        roles = {cabinet.remote.role: cabinet for cabinet in self.cabinets}
        return roles[Role.MASTER], roles[Role.SLAVE]

    def start(self):
        master, slave = self.pair()
        master.wish(Wish.YES)
        slave.wish(Wish.YES)
        self.run_until(lambda: self.both(Status.PLAYING), 3)
        return master, slave


EMPTY = "empty"


class Scripted(Cabinet):
    """One cabinet, with the test in the handheld's place."""

    def __init__(self):
        self.now = 0.0
        self.handheld, radio = Air(Random(0)).radios
        super().__init__(radio, seed=0)

    def wait(self, seconds):
        end = self.now + seconds
        while self.due <= end:
            self.now = self.due
            self.serve_radio(self.now)
        self.now = end


class OurMaster(Scripted):
    def __init__(self):
        super().__init__()
        self.radio.send = self._send
        self.log = []  # the time and word of each send

    def _send(self, packet):
        self.radio.listening = False
        self.log.append((self.now, words.from_packet(packet)))
        reply = self.reply
        return None if reply is None else b"" if reply == EMPTY else words.to_packet(reply)

    def answer(self, *replies):
        """Answer the next sends, one reply each, and return the words sent."""
        first = len(self.log)
        for reply in replies:
            self.reply, count, limit = reply, len(self.log), self.now + 5
            while len(self.log) == count:
                assert self.now < limit, "the master has stopped sending"
                self.now = self.due
                self.serve_radio(self.now)
        return [word for _, word in self.log[first:]]

    def answer_for(self, seconds, reply):
        first, self.reply = len(self.log), reply
        self.wait(seconds)
        return [word for _, word in self.log[first:]]

    @property
    def last_gap(self):
        return self.log[-1][0] - self.log[-2][0]

    def start(self):
        self.wish(Wish.YES)
        self.answer(words.HERE, words.READY, EMPTY, 3)
        assert self.status is Status.PLAYING
        return self


class OurSlave(Scripted):
    def __init__(self):
        super().__init__()
        while not self.radio.listening:
            self.wait(0.01)

    def send(self, *sent, gap=0.005):
        """Send words as a handheld master, and return the replies."""
        replies = []
        for word in sent:
            reply = self.handheld.send(words.to_packet(word))
            replies.append(EMPTY if reply == b"" else reply and words.from_packet(reply))
            self.wait(gap)
        return replies

    def start(self):
        self.send(words.HELLO, gap=0.02)
        self.wish(Wish.YES)
        assert self.send(words.START, words.START, gap=0.02)[-1] == words.READY
        self.send(0xA4)
        assert self.status is Status.PLAYING
        return self
