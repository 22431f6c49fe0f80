"""Fake clocks for the UDP carrier, whose sockets and threads stay real."""

import threading
from select import select

_UDP = "consoled.hal.radios.udp"


def stop_the_clock(patch):
    patch.setattr(f"{_UDP}.datagrams.perf_counter", lambda: 0.0)


class Network:
    """Its time passes only while every carrier waits, with nothing to read."""

    def __init__(self, patch):
        self._now = 0.0
        self._waits = []
        self._changed = threading.Condition()
        patch.setattr(f"{_UDP}.datagrams.select", self._select)
        for module in ("datagrams", "device"):
            patch.setattr(f"{_UDP}.{module}.perf_counter", lambda: self._now)

    @property
    def threads(self):
        return [thread for thread in threading.enumerate() if thread.name == "udp"]

    def pass_time(self, time):
        with self._changed:
            self._now += time
            while len(self._waits) < len(self.threads) or any(is_over() for is_over in self._waits):
                self._changed.notify_all()
                self._changed.wait(0.01)  # a thread that ends says nothing

    def _select(self, sockets, writers, errors, timeout):
        until = self._now + timeout

        def is_over():
            return self._now >= until or select(sockets, (), (), 0)[0]

        with self._changed:
            self._waits.append(is_over)
            self._changed.notify_all()
            self._changed.wait_for(is_over)
            self._waits.remove(is_over)
        return select(sockets, (), (), 0)
