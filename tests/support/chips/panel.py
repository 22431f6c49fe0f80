"""The panel behind the stand-in for rgbmatrix (site/rgbmatrix.py)."""

import marshal
import os
import socket
import threading
import time
from collections import deque
from contextlib import suppress
from select import select

from PIL import Image

from ..waiting import wait_for


def steps_of_light(shade, brightness, pwm_bits):
    """What the real library makes of one channel: 11 bits on the CIE curve, cut to the top `pwm_bits`."""
    lightness = shade * brightness / 255
    light = lightness / 902.3 if lightness <= 8 else ((lightness + 16) / 116) ** 3
    return round(2047 * light) >> 11 - pwm_bits


class Panel:
    def __init__(self, folder):
        self.folder = folder
        self.swaps = deque(
            maxlen=2000
        )  # each with `time`, `pid`, `options`, `brightness`, `size` and `pixels`
        self.count = 0
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._socket.bind(str(folder / "panel"))
        threading.Thread(target=self._receive, daemon=True).start()

    @property
    def last(self):
        return self.swaps[-1] if self.swaps else None

    def image(self, swap=None):
        swap = swap or self.last
        return Image.frombytes("RGB", swap["size"], swap["pixels"]) if swap else Image.new("RGB", (64, 64))

    def lit(self):
        """The last picture as the LEDs give it, in steps of light."""
        swap = self.last
        steps = [
            steps_of_light(shade, swap["brightness"], swap["options"]["pwm_bits"]) for shade in range(256)
        ]
        return self.image(swap).point(steps * 3)

    def break_library(self, how):
        """ "sound module", "no access" or "hang"; None mends it."""
        (self.folder / "panel-fault").write_text(how or "")

    def fit_pinctrl(self, environment):
        """Returns a function that lists its calls so far."""
        (calls := self.folder / "pinctrl-calls").touch()
        (self.folder / "pinctrl").write_text(f'#!/bin/sh\necho "$*" >>{calls}\n')
        (self.folder / "pinctrl").chmod(0o755)
        environment["PATH"] = f"{self.folder}:{os.environ['PATH']}"
        return lambda: calls.read_text().splitlines()

    def settle(self):
        """Waits for what a helper sent before it ended."""
        wait_for(lambda: not select([self._socket], [], [], 0)[0])
        time.sleep(0.05)

    def close(self):
        self._socket.shutdown(socket.SHUT_RD)

    def _receive(self):
        with self._socket, suppress(EOFError):
            while True:
                self.swaps.append(marshal.loads(self._socket.recv(200_000)))
                self.count += 1
