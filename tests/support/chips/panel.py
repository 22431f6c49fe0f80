"""The panel behind the stand-in for rgbmatrix (site/rgbmatrix.py)."""

import marshal
import os
import socket
import threading
import time
from collections import deque
from contextlib import suppress
from itertools import product
from select import select

from PIL import Image

from ..waiting import wait_for


def steps_of_light(shade, brightness, pwm_bits):
    """What the real library makes of one channel: 11 bits on the CIE curve, cut to the top `pwm_bits`."""
    lightness = shade * brightness / 255
    light = lightness / 902.3 if lightness <= 8 else ((lightness + 16) / 116) ** 3
    return round(2047 * light) >> 11 - pwm_bits


def _before(mapper, picture, chain, parallel):
    """The picture that one of the real library's mappers hands on towards the wires."""
    width, height = picture.size
    if mapper.startswith("Rotate:"):
        return picture.rotate(-int(mapper[7:]), expand=True)
    if mapper == "Mirror:H":
        return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if mapper == "U-mapper":
        wired, rows = Image.new("RGB", (width * 2, height // 2)), height // parallel // 2
        for row in range(parallel * 2):
            part = picture.crop((0, row * rows, width, (row + 1) * rows))
            wired.paste(part.rotate(row % 2 * 180), (0 if row % 2 else width, row // 2 * rows))
        return wired
    columns, rows = width // parallel, height // chain
    wired = Image.new("RGB", (columns * chain, rows * parallel))
    for column, row in product(range(parallel), range(chain)):
        part = picture.crop((column * columns, row * rows, (column + 1) * columns, (row + 1) * rows))
        turned = mapper == "V-mapper:Z" and (chain - row) % 2 == 0
        wired.paste(part.rotate(180 * turned), (row * columns, column * rows))
    return wired


def on_each_panel(picture, options):
    """What each panel shows, held upright: those of the first output from the Pi on, and then the next output's."""
    columns, rows, chain, parallel = (options[name] for name in ("cols", "rows", "chain_length", "parallel"))
    for mapper in filter(None, reversed((options.get("pixel_mapper_config") or "").split(";"))):
        picture = _before(mapper, picture, chain, parallel)
    return [
        picture.crop((x * columns, y * rows, (x + 1) * columns, (y + 1) * rows))
        for y in range(parallel)
        for x in reversed(range(chain))
    ]


def hung(panels, wall, mirror=False):
    """The panels as seen on a wall such as "2^ 1^ / 3v 4v": each one's number, and the way that its top faces."""
    angles = {"^": 0, "<": 90, "v": 180, ">": 270}
    rows = [
        [panels[int(word[:-1]) - 1].rotate(angles[word[-1]], expand=True) for word in row.split()]
        for row in wall.split("/")
    ]
    width, height = rows[0][0].size
    seen = Image.new("RGB", (width * len(rows[0]), height * len(rows)))
    for y, row in enumerate(rows):
        for x, panel in enumerate(row):
            seen.paste(panel, (x * width, y * height))
    return seen.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if mirror else seen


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
