"""The daemon's side of an LCD: it hands the helper the bands of the picture that have changed."""

from msgspec import json

from ...device import DeviceContext, DeviceError
from ...process.helper import Helper
from ..spi_display import SpiDisplay
from .messages import LcdFault, LcdRequest, Show
from .wiring import LcdWiring

_UPKEEP_ROUND = 0.8  # seconds; a chip is whole again within two rounds
_UPKEEP_ROUND_DARK = 10.0  # no fault lights it, and waking sets it up afresh
_OPEN_TIME, _SHOW_TIME = 20.0, 2.0
_STRIP = 8  # rows that are compared as one; a byte of the PCD8544's memory is a column of eight pixels


class Lcd(SpiDisplay):
    """An LCD's driver. Its helper outlives `close`, so that a retry starts no process."""

    def __init__(self, name: str, settings: LcdWiring, context: DeviceContext) -> None:
        super().__init__(name, context)
        self._settings = settings
        self._helper = Helper(
            name, __package__ or "", type(settings).__module__, json.encode(settings).decode()
        )
        self._sent_pixels, self._sent_brightness = b"", 0

    def open(self) -> None:
        self._sent_pixels = b""
        self._ask("open", _OPEN_TIME)

    def work(self) -> None:
        frame, brightness = self.frame, self.brightness
        if frame and not self.asleep:
            pixels, every = frame.pixels, _UPKEEP_ROUND / self._settings.upkeep_steps
        else:
            pixels, every, brightness = b"", _UPKEEP_ROUND_DARK, 0
        bands = self._changed(pixels, self._sent_pixels if brightness == self._sent_brightness else b"")
        self._ask(Show(bands, brightness, self.upkeep_is_due(every)), _SHOW_TIME)
        self._sent_pixels, self._sent_brightness = pixels, brightness

    def close(self) -> None:
        if self._helper.running:
            self._ask("close", _SHOW_TIME)

    def _changed(self, pixels: bytes, before: bytes) -> dict[int, bytes]:
        """Strips that touch make one band, as each patch on the glass costs a dozen system calls."""
        row, view = 4 * self._settings.size().width, memoryview(pixels)
        strip = row * _STRIP
        spans: list[list[int]] = []
        for start in range(0, len(pixels), strip):
            if before.startswith(view[start : start + strip], start):
                continue
            if spans and spans[-1][1] == start:
                spans[-1][1] += strip
            else:
                spans.append([start, start + strip])
        return {start // row: pixels[start:end] for start, end in spans}

    def _ask(self, request: LcdRequest, timeout: float) -> None:
        if fault := self._helper.ask(request, timeout, LcdFault | None):
            raise (ImportError if fault.library_missing else DeviceError)(fault.text)
