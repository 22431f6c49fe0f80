"""The PCD8544."""

from typing import Any

from PIL import Image

from .luma_devices import LumaPcd8544
from .port import Port
from .wiring import LcdWiring

_HERTZ = 4_000_000
_SET_COLUMN, _SET_BANK = 0x80, 0x40  # a bank is eight rows


class Pcd8544:
    def __init__(self, settings: LcdWiring, contrast: int) -> None:
        self._contrast = contrast
        self.port = Port(settings, _HERTZ)
        self.luma: Any = None

    def start(self) -> None:
        self.port.reset()
        # Only one is made: luma keeps each device until the process ends, for its `atexit`.
        self.luma = self.luma or LumaPcd8544(self.port)

    def set_up(self) -> None:
        self.port.reset()  # after a dip in its supply nothing else wakes it; the glass is too slow to show it
        self.luma.contrast(self._contrast)

    def paint(self, patch: Image.Image, left: int, top: int, brightness: int) -> None:
        columns = patch.transpose(Image.Transpose.ROTATE_270).tobytes()  # each from its foot, bit 0 on top
        banks = patch.height // 8
        for bank in range(banks):
            self.luma.command(_SET_COLUMN | left, _SET_BANK | top // 8 + bank)
            self.luma.data(columns[banks - 1 - bank :: banks])
