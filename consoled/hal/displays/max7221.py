"""8x8 LED matrices on a MAX7221 or MAX7219, alone or chained in a row."""

from contextlib import closing
from typing import Annotated, Any, Literal

from msgspec import Meta
from PIL import Image

from consoled.config.section import Percent
from consoled.engine import Size

from ..bus.spi import SpiSection
from ..device import Device, DeviceContext
from .spi_display import SpiDisplay

_HERTZ = 1_000_000  # a tenth of its rating, as it is often driven below its logic level
_NO_OP, _FIRST_ROW, _DECODE, _INTENSITY, _SCAN_LIMIT, _RUN, _TEST = 0x00, 0x01, 0x09, 0x0A, 0x0B, 0x0C, 0x0F
_SIDE = 8
_SET_UP_EVERY = 1.0


class Settings(SpiSection, frozen=True, kw_only=True):
    chain: Annotated[int, Meta(ge=1, le=16)] = 1
    first: Literal["left", "right"] = "right"  # the end of the row that is wired to the Pi
    rotation: Literal[0, 90, 180, 270] = 0  # of each matrix, clockwise
    mirror: bool = False
    max_brightness: Percent = 50

    def size(self) -> Size:
        return Size(_SIDE * self.chain, _SIDE, mono=True)

    def device(self, name: str, context: DeviceContext) -> Device:
        return Max7221(name, self, context)


class Max7221(SpiDisplay):
    def __init__(self, name: str, settings: Settings, context: DeviceContext) -> None:
        super().__init__(name, context)
        self._settings = settings
        self._bus: Any = None
        self._written: dict[int, bytes] = {}

    def open(self) -> None:
        self._bus = self._settings.open_bus(_HERTZ)
        self._written.clear()
        self._set(_NO_OP, 0)  # thrown away: starting the panel can leave the select low

    def work(self) -> None:
        if self.upkeep_is_due(_SET_UP_EVERY):
            self._written.clear()
        if self.frame and not self.asleep:
            self._show(self.frame.image())
        else:
            self._go_dark()

    def close(self) -> None:
        self._written.clear()
        if self._bus:
            with closing(self._bus):
                self._go_dark()

    def _show(self, picture: Image.Image) -> None:
        sixteenths = round(16 * self.brightness * self._settings.max_brightness / 100**2)
        self._set(_TEST, 0)
        self._set(_DECODE, 0)
        self._set(_SCAN_LIMIT, _SIDE - 1)
        self._set(_INTENSITY, max(0, sixteenths - 1))
        for register, row in enumerate(self._rows(picture), _FIRST_ROW):
            self._write(register, row)
        self._set(_RUN, 1)  # last, as clones start with random rows

    def _go_dark(self) -> None:
        self._set(_TEST, 0)  # it lights every LED, even of a chip that is shut down
        self._set(_RUN, 0)

    def _rows(self, picture: Image.Image) -> list[bytes]:
        """Each row as a byte for each chip, the farthest first."""
        settings, matrices = self._settings, []
        for left in range(0, picture.width, _SIDE):
            matrix = picture.crop((left, 0, left + _SIDE, _SIDE))
            if settings.mirror:
                matrix = matrix.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
            matrices.append(matrix.rotate(-settings.rotation).tobytes())
        if settings.first == "left":
            matrices.reverse()
        return [bytes(row) for row in zip(*matrices, strict=True)]

    def _set(self, register: int, value: int) -> None:
        self._write(register, bytes([value]) * self._settings.chain)

    def _write(self, register: int, values: bytes) -> None:
        """A value for each chip. What it should hold already is not sent."""
        if values != self._written.get(register):
            self._bus.writebytes2(bytes(byte for value in values for byte in (register, value)))
            self._written[register] = values
