"""The least that any console must do, 120 times a second: tick a game, draw it, and send it to a helper."""

import os
import socket
import sys
import time

from PIL import Image
from rgbmatrix import RGBMatrix

from consoled.engine import PANEL, TICK_RATE, Canvas, Match
from consoled.plugins.library import load_built_in
from consoled.plugins.sources import find_sources


def show(line):
    matrix, image = RGBMatrix(), Image.new("RGB", PANEL[:2])
    spare = matrix.CreateFrameCanvas()
    while pixels := line.recv(4 * PANEL.width * PANEL.height):
        image.frombytes(pixels, "raw", "RGBX")
        spare.SetImage(image)
        spare = matrix.SwapOnVSync(spare)


def play(line, name):
    game, canvas = load_built_in(find_sources().found[name], None), Canvas(PANEL)
    due = time.perf_counter()
    while True:
        match = Match(game)
        while not match.game.over:
            match.step()
            match.draw(canvas)
            line.send(canvas.frame().pixels)
            now = time.perf_counter()
            due = max(now, due + 1 / TICK_RATE)
            time.sleep(due - now)


if __name__ == "__main__":
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    if os.fork():
        play(ours, sys.argv[1])
    ours.close()
    show(theirs)
