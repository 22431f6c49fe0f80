"""The ST7789."""

import time
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from luma.lcd.device import st7789
from PIL import Image

from .controller import no_backlight
from .port import Port

if TYPE_CHECKING:
    from ..st7789 import Settings

_RESET, _WAKE, _DISPLAY_ON, _PIXEL_FORMAT, _RGB565 = 0x01, 0x11, 0x29, 0x3A, 0x05
_RESET_TIME, _WAKE_TIME = 0.12, 0.005


class _Luma(st7789):  # type: ignore[misc]
    """luma sets the chip up only in its constructor. This keeps those commands, to send as often as needed."""

    def __init__(self, port: Port) -> None:
        self.set_up: list[tuple[int, ...]] = []
        self._listing = True
        super().__init__(port, backlight=no_backlight)
        self._listing = False

    def command(self, code: int, *arguments: int) -> None:
        if not self._listing:
            super().command(code, *arguments)
        elif code == _PIXEL_FORMAT:
            self.set_up.append((code, _RGB565))  # two bytes a pixel, where luma sends three
        elif code != _DISPLAY_ON:
            self.set_up.append((code, *arguments))

    def clear(self) -> None:
        """The first picture covers everything."""

    def cleanup(self) -> None:
        """The painter switches it off."""


class St7789:
    def __init__(self, settings: "Settings") -> None:
        self._offset, self._has_reset_pin = settings.offset, bool(settings.reset)
        self.port = Port(settings, settings.megahertz * 1_000_000)
        self.luma: Any = _Luma(self.port)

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
