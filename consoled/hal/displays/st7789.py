"""The `[st7789]` section: a round 240x240 colour LCD."""

from typing import Annotated

from msgspec import Meta

from consoled.engine import ROUND, Size

from .lcd.section import Controller, LcdSection


class Settings(LcdSection, frozen=True, kw_only=True):
    look = "lcd"
    upkeep_steps = 15  # a whole repaint at once would hold up several frames

    megahertz: Annotated[int, Meta(ge=4, le=62)] = 32
    offset: Annotated[int, Meta(ge=0, le=80)] = 40  # where the glass starts in the chip's 320 lines

    def size(self) -> Size:
        return ROUND

    def controller(self) -> Controller:
        from .lcd.colour import St7789

        return St7789(self, self.megahertz, self.offset)
