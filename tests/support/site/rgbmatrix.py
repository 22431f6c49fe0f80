"""A strict stand-in for the rgbmatrix binding, which cannot make a matrix off a Pi.

It has the real option names and ranges, two buffers and a swap that waits, and it dies where the real one dies.
On a Pi 5 it needs /dev/pio0, and drops the refreshes that are still queued when it ends.
"""

import marshal
import os
import signal
import socket
import sys
import time
from collections import deque

from PIL import Image

_FOLDER = os.environ["CHIPS"]
_MAPPINGS = {
    "regular": 3,
    "adafruit-hat": 1,
    "adafruit-hat-pwm": 1,
    "regular-pi1": 1,
    "classic": 3,
    "classic-pi1": 1,
}
_NUMBERS = {  # default, lowest, highest
    "rows": (32, 8, 64),
    "cols": (32, 16, 2**31),
    "chain_length": (1, 1, 255),
    "parallel": (1, 1, 3),
    "brightness": (100, 1, 100),
    "pwm_bits": (11, 1, 11),
    "pwm_lsb_nanoseconds": (130, 50, 3000),
    "pwm_dither_bits": (0, 0, 2),
    "scan_mode": (0, 0, 1),
    "multiplexing": (0, 0, 22),
    "row_address_type": (0, 0, 5),
    "gpio_slowdown": (1, 0, 10),
    "rp1_rio": (0, 0, 1),
    "drop_privileges": (1, 0, 1),
    "disable_hardware_pulsing": (0, 0, 1),
    "inverse_colors": (0, 0, 1),
    "limit_refresh_rate_hz": (0, 0, 2**31),
}
_WORDS = {
    "hardware_mapping": "regular",
    "led_rgb_sequence": "RGB",
    "panel_type": None,
    "pixel_mapper_config": None,
}


def _read(name):
    try:
        with open(f"{_FOLDER}/{name}") as file:
            return file.read()
    except FileNotFoundError:
        return ""


def _fault():
    return _read("panel-fault")


def _segfault():
    os.kill(os.getpid(), signal.SIGSEGV)


def _pixels_of(image):
    """The real one reads Pillow's memory. `tobytes` would import its file layer, and charge that to the helper."""
    pixels = bytearray(image.width * image.height * 4)
    Image.frombuffer("RGBX", image.size, pixels, "raw", "RGBX", 0, 1).im.paste(image.im, (0, 0, *image.size))
    del pixels[3::4]
    return bytes(pixels)


def _refresh_time(options):
    """Each pair of rows is lit for each of the longest `pwm_bits` of 11 planes. Clocking them out comes on top."""
    planes = (
        2 ** max(0, plane - options["pwm_dither_bits"]) for plane in range(11 - options["pwm_bits"], 11)
    )
    lit = options["rows"] / 2 * sum(planes) * options["pwm_lsb_nanoseconds"] / 1e9
    return max(lit, 1 / limit) if (limit := options["limit_refresh_rate_hz"]) else lit


def _mapped_size(options):
    """A mapper that cannot be used is left out, with a warning. chips/panel.py has where each pixel goes."""
    chain, parallel = options["chain_length"], options["parallel"]
    width, height = options["cols"] * chain, options["rows"] * parallel
    if options["multiplexing"] == 19:  # the real canvas is twice as tall, with LEDs in its upper half only
        harmless = options["pixel_mapper_config"] in (None, "Rotate:90", "Mirror:H")
        assert harmless and parallel == 1, "the picture would miss the LEDs"
    for mapper in filter(None, (options["pixel_mapper_config"] or "").split(";")):
        if mapper in ("Rotate:90", "Rotate:270"):
            width, height = height, width
        elif mapper == "U-mapper" and chain % 2 == 0:
            width, height = width // 64 * 32, height * 2  # whatever the panels' width
        elif mapper in ("V-mapper", "V-mapper:Z"):
            width, height = width // chain * parallel, height // parallel * chain
        elif mapper not in ("Rotate:180", "Mirror:H"):
            print(f"{mapper}: no such mapper for this chain", file=sys.stderr)
    return width, height


def _scanned_rows(options):
    kind = options["multiplexing"]
    return options["rows"] // (8 if kind in (7, 9, 15, 18) else 4 if kind else 2)


class RGBMatrixOptions:
    def __init__(self):
        vars(self)["given"] = {name: limits[0] for name, limits in _NUMBERS.items()} | _WORDS

    def __setattr__(self, name, value):
        if name not in self.given:
            raise AttributeError(f"'RGBMatrixOptions' object has no attribute '{name}'")
        self.given[name] = value.encode().decode() if name in _WORDS else value.__index__()


class FrameCanvas:
    def __init__(self, size, brightness):
        self.width, self.height = size
        self.brightness = brightness
        self.Clear()

    def Clear(self):
        self.drawn = bytes(self.width * self.height * 3), self.brightness

    def SetImage(self, image, offset_x=0, offset_y=0, unsafe=True):
        if image.mode != "RGB":
            raise Exception("only RGB images can be set")
        assert image.size == (self.width, self.height) and unsafe, "the frame must be whole, by the fast path"
        self.drawn = _pixels_of(image), self.brightness  # brightness applies as pixels are written


class RGBMatrix:
    def __init__(self, options):
        self._options = given = dict(options.given)
        self._shown = None
        wrong = [name for name, (_, low, high) in _NUMBERS.items() if not low <= given[name] <= high]
        if wrong or given["rows"] % 2 or sorted(given["led_rgb_sequence"].upper()) != ["B", "G", "R"]:
            print(f"options outside their range: {wrong}", file=sys.stderr)
            return
        self._pi_5 = "Pi 5" in _read("device-tree/model")
        if self._pi_5 and not os.path.exists(f"{_FOLDER}/dev/pio0"):
            print("this configuration is not supported: try another of the mappings", file=sys.stderr)
            return
        if _fault() == "no access":
            print("Must run as root to be able to access /dev/mem", file=sys.stderr)
            return
        if given["parallel"] > _MAPPINGS.get(given["hardware_mapping"], 0):
            os.abort()
        if _fault() == "sound module":
            print(
                "=== snd_bcm2835: found that the Pi sound module is loaded. ===", file=sys.stderr, flush=True
            )
            os._exit(1)
        if given["scan_mode"] and _scanned_rows(given) % 2:
            _segfault()  # the real one reads a row past its buffer, which is not always fatal
        self._size = _mapped_size(given)
        self._shown = FrameCanvas(self._size, given["brightness"])
        self._queued = deque(maxlen=3)
        self._panel = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)

    def __del__(self):
        if not self._shown:
            _segfault()
        if self._pi_5 and self._queued:
            self._shown.drawn = self._queued[0]  # the last to reach the panel, which keeps one row of it
            self._report()

    def SetImage(self, image):
        if not self._shown:
            raise Exception("Canvas was destroyed or not initialized")
        self._shown.SetImage(image)

    def CreateFrameCanvas(self):
        return FrameCanvas(self._size, self._options["brightness"]) if self._shown else _segfault()

    def Clear(self):
        self._shown.Clear() if self._shown else _segfault()
        self._report()

    def SwapOnVSync(self, canvas):
        assert canvas is not self._shown, "drawn on the buffer that is being shown"
        previous, self._shown = self._shown, canvas
        self._queued.append(canvas.drawn)
        self._report()
        time.sleep(3600 if _fault() == "hang" else -time.perf_counter() % _refresh_time(self._options))
        return previous

    def _report(self):
        pixels, brightness = self._shown.drawn
        swap = {"time": time.perf_counter(), "pid": os.getpid(), "options": self._options, "size": self._size}
        self._panel.sendto(
            marshal.dumps(swap | {"pixels": pixels, "brightness": brightness}), f"{_FOLDER}/panel"
        )
