"""Keeps an LCD showing the picture: it sends what has changed, and repaints the rest by turns."""

import re
from itertools import cycle

from PIL import Image, ImageChops

from consoled.engine import Frame

from .messages import Show
from .section import Controller, LcdSection

Bounds = tuple[int, int, int, int]  # left, top, right, bottom
# Changed columns. Sending a short gap costs less than addressing a second patch.
_CHANGED_RUN = re.compile(rb"\x01(?:\x00{0,24}\x01)*")


class Painter:
    def __init__(self, settings: LcdSection) -> None:
        self._settings = settings
        self._size = settings.size()
        self._chip: Controller | None = None
        mode = "1" if self._size.mono else "RGB"
        self._picture = Image.new(mode, self._size[:2])  # what the chip should hold
        self._brightness: int | None = None
        self._upkeep_steps = cycle(range(settings.upkeep_steps))

    def open(self) -> None:
        self._chip = self._chip or self._settings.controller()
        self._brightness = None
        self._chip.port.open()
        self._chip.start()

    def close(self) -> None:
        if chip := self._chip:
            try:
                if chip.port.is_open:
                    _switch(chip, on=False)
            finally:
                chip.port.close()

    def show(self, show: Show) -> None:
        assert self._chip
        width, height = self._size[:2]
        afresh, self._brightness = show.brightness != self._brightness, show.brightness
        step = next(self._upkeep_steps) if show.upkeep else None
        if setting_up := afresh or step == 0:
            self._chip.set_up()
        for top, pixels in show.bands.items():
            band = Frame(self._size._replace(height=len(pixels) // (4 * width)), pixels).image()
            place = (0, top, width, top + band.height)
            stale = [place] if afresh else _changes(band, self._picture.crop(place), top)
            self._picture.paste(band, place)
            for box in stale:
                self._paint(self._chip, box)
        if step is not None and show.brightness and not afresh:
            rows = height // self._settings.upkeep_steps
            self._paint(self._chip, (0, step * rows, width, (step + 1) * rows))
        if setting_up:
            _switch(self._chip, on=show.brightness > 0)

    def _paint(self, chip: Controller, box: Bounds) -> None:
        patch, (left, top), (width, height) = self._picture.crop(box), box[:2], self._size[:2]
        for _ in range(self._settings.rotation // 90):
            left, top, width, height = height - top - patch.height, left, height, width
            patch = patch.transpose(Image.Transpose.ROTATE_270)
        chip.paint(patch, left, top, self._brightness or 0)


def _changes(band: Image.Image, before: Image.Image, top: int) -> list[Bounds]:
    """Where on the picture a band, whose first row is `top`, has changed."""
    difference, boxes = ImageChops.difference(band, before), []
    for run in _CHANGED_RUN.finditer(bytes(difference.getprojection()[0])):
        left, right = run.span()
        if band.mode == "1":  # a byte holds eight rows, so the band's edges are kept
            boxes.append((left, top, right, top + band.height))
        elif box := difference.crop((left, 0, right, band.height)).getbbox():
            boxes.append((left, top + box[1], right, top + box[3]))
    return boxes


def _switch(chip: Controller, on: bool) -> None:
    chip.port.light(on)
    if on:
        chip.luma.show()
    else:
        chip.luma.hide()
