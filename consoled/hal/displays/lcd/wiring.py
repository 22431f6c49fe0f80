"""The keys and pins that the LCDs share."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from consoled.config.board import Board
from consoled.config.section import Claim, Gpio, SettingError
from consoled.engine import Size

from ...bus.spi import SpiSection
from ...needs import Dependency, GpioChip, Need


class LcdWiring(SpiSection, frozen=True, kw_only=True):
    upkeep_steps: ClassVar[int]  # the periodic repaint is spread over this many turns

    dc: Gpio
    reset: Gpio | None = None
    backlight: Gpio | None = None
    invert_backlight: bool = False
    rotation: Literal[0, 90, 180, 270] = 0

    def check(self, board: Board) -> None:
        if self.invert_backlight and not self.backlight:
            raise SettingError("invert_backlight", "there is no backlight pin. Add one, or remove this key.")

    def claims(self, board: Board) -> Iterator[Claim]:
        yield from super().claims(board)
        for key in ("dc", "reset", "backlight"):
            if pin := getattr(self, key):
                yield Claim(pin, key, key)

    def needs(self, board: Board) -> Iterator[Need]:
        yield from super().needs(board)
        yield GpioChip()
        yield Dependency("luma.lcd", "import luma.lcd.device")

    def size(self) -> Size:
        raise NotImplementedError
