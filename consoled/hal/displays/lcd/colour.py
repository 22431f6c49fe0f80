"""The ST7789."""

import time
from functools import lru_cache
from typing import Any

from PIL import Image

from .luma_devices import LumaSt7789
from .port import Port
from .wiring import LcdWiring

_RESET, _WAKE = 0x01, 0x11
_RESET_TIME, _WAKE_TIME = 0.12, 0.005


class St7789:
    def __init__(self, settings: LcdWiring, megahertz: int, offset: int) -> None:
        self._offset, self._has_reset_pin = offset, bool(settings.reset)
        self.port = Port(settings, megahertz * 1_000_000)
        self.luma: Any = LumaSt7789(self.port)

    def start(self) -> None:
        if self._has_reset_pin:
            self.port.reset()
        else:
            self.luma.command(_RESET)
        time.sleep(_RESET_TIME)

    def set_up(self) -> None:
        for command in self.luma.set_up:
            self.luma.command(*command)
            if command[0] == _WAKE:
                time.sleep(_WAKE_TIME)

    def paint(self, patch: Image.Image, left: int, top: int, brightness: int) -> None:
        left += self._offset
        self.luma.set_window(left, top, left + patch.width, top + patch.height)
        self.luma.data(_rgb565(patch, brightness))


def _rgb565(patch: Image.Image, brightness: int) -> bytes:
    """Pillow's `point` would take longer to read its table than to apply it."""
    pixels, length = patch.tobytes(), 2 * patch.width * patch.height
    red, green, blue = pixels[0::3], pixels[1::3], pixels[2::3]
    red_bits, high_green_bits, low_green_bits, blue_bits = _bits(brightness)
    ends, middles = bytearray(length), bytearray(length)
    ends[0::2], ends[1::2] = red.translate(red_bits), blue.translate(blue_bits)
    middles[0::2], middles[1::2] = green.translate(high_green_bits), green.translate(low_green_bits)
    return (int.from_bytes(ends) | int.from_bytes(middles)).to_bytes(length)


@lru_cache(maxsize=1)
def _bits(brightness: int) -> tuple[bytes, ...]:
    """What each level of a colour adds to a pixel's two bytes, RRRRRGGG and GGGBBBBB."""
    levels = [level * brightness // 100 for level in range(256)]
    return (
        bytes(level & 0xF8 for level in levels),
        bytes(level >> 5 for level in levels),
        bytes(level << 3 & 0xE0 for level in levels),
        bytes(level >> 3 for level in levels),
    )
