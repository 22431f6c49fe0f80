"""The other end of shim.c: a Pi's SPI, I2C, GPIO and input device nodes, with chip models behind them."""

import errno
import os
import socket
import struct
import subprocess
import tempfile
import threading
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path

from .gpio import Header
from .i2c import I2cBus
from .input import InputBus
from .spi import SpiBus

OPEN = 1
REVISIONS = {
    "Raspberry Pi 3 Model B": 0xA02082,
    "Raspberry Pi 4 Model B": 0xC03114,
    "Raspberry Pi 5 Model B": 0xC04170,
}


@cache
def shim():
    source = Path(__file__).parents[1] / "shim.c"
    library = Path(
        tempfile.gettempdir(),
        f"consoled-shim-{os.getuid()}-{sha256(source.read_bytes()).hexdigest()[:12]}.so",
    )
    if not library.exists():
        fresh = library.with_suffix(f".{os.getpid()}")
        subprocess.run(
            ["cc", "-O2", "-shared", "-fPIC", "-U_FORTIFY_SOURCE", "-o", fresh, source], check=True
        )
        fresh.rename(library)
    return library


class Kernel:
    """A model raises AssertionError when a driver breaks its chip's rules; those gather in `complaints`."""

    def __init__(self, folder, model="Raspberry Pi 4 Model B", gpiochip=0):
        self.folder = folder
        self.spi = {0: SpiBus(), 1: SpiBus()}
        self.i2c = {0: I2cBus(), 1: I2cBus()}
        self.gpio = Header()
        self.input = InputBus(folder)
        self.complaints = []
        self._gpiochip = gpiochip
        self._nodes = {}
        self._numbers = count(1)
        (folder / "device-tree/system").mkdir(parents=True)
        (folder / "device-tree/model").write_text(f"{model} Rev 1.0\0")
        (folder / "device-tree/serial-number").write_text(f"{folder.name}\0")
        (folder / "device-tree/system/linux,revision").write_bytes(struct.pack(">L", REVISIONS[model]))
        if "Pi 5" in model:
            (folder / "dev").mkdir(exist_ok=True)
            (folder / "dev/pio0").touch()
        self._listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._listener.bind(str(folder / "socket"))
        self._listener.listen(64)
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def environment(self):
        return {"LD_PRELOAD": str(shim()), "CHIPS": str(self.folder)}

    def count_waits(self):
        """Before the daemon starts."""
        (self.folder / "waits").write_bytes(bytes(8))

    @property
    def waits(self):
        """How often its threads have slept until a model answered."""
        return struct.unpack("Q", (self.folder / "waits").read_bytes())[0]

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, line):
        opened = None
        with line, suppress(ConnectionError):
            while message := line.recv(16384):
                (node, request, extra), data = struct.unpack_from("III", message), message[12:]
                try:
                    if request == OPEN:
                        opened = next(self._numbers)
                        self._nodes[opened] = self._open(data.decode(), line)
                        result, reply = opened, b""
                    else:
                        result, reply = self._nodes[node].call(request, extra, data, self._nodes)
                except OSError as error:
                    result, reply = -error.errno, b""
                except Exception as error:
                    self.complaints.append(repr(error))
                    result, reply = -errno.EINVAL, b""
                line.send(struct.pack("i", result) + reply)
        self._nodes.pop(opened, None)

    def _open(self, path, line):
        if path == "line":
            return self.gpio.new_lines(line)
        if path == f"/dev/gpiochip{self._gpiochip}":
            return self.gpio
        if path.startswith("/dev/spidev") and int(path[-3]) in self.spi:
            return self.spi[int(path[-3])].open(int(path[-1]))
        if path.startswith("/dev/i2c-") and int(path[-1]) in self.i2c:
            return self.i2c[int(path[-1])].open()
        if path.startswith("/dev/input/event"):
            return self.input.open(path, line)
        raise OSError(errno.ENOENT, path)
