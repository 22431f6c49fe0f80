"""An owner's game, installed with pip. Loaded by the service, it notes what the sandbox lets a game do."""

import errno
import json
import os
from glob import glob
from pathlib import Path

from consoled.engine import Game

NODES = ("spidev*", "i2c-*", "input/event*", "ttyS1", "gpiochip*", "mem", "loop-control")


class Witness(Game):
    title = "Witness"

    def update(self, controls):
        pass

    def draw(self, canvas):
        canvas.fill((255, 0, 0))


def opened(path):
    try:
        os.close(os.open(path, os.O_RDWR | os.O_NONBLOCK | os.O_NOCTTY))
    except OSError as error:
        return errno.errorcode[error.errno]
    return "opened"


if "INVOCATION_ID" in os.environ:
    seen = {node: opened(min(glob(f"/dev/{node}"), default="/dev/absent")) for node in NODES}
    seen["told of power"] = any("consoled-power" in value for value in os.environ.values())
    Path("witness.json").write_text(json.dumps(seen | {"user": os.getuid()}))  # where lgpio writes, too
