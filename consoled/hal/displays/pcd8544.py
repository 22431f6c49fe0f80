"""The `[pcd8544]` section: the Nokia 5110's 84x48 LCD."""

from typing import Annotated, Literal

from msgspec import Meta

from consoled.config.section import Gpio
from consoled.engine import NOKIA, Size

from .lcd.section import Controller, LcdSection


class Settings(LcdSection, frozen=True, kw_only=True):
    look = "mono-lcd"
    upkeep_steps = 1  # its set-up wipes it

    reset: Gpio  # it does not start without a pulse
    rotation: Literal[0, 180] = 0
    contrast: Annotated[int, Meta(ge=0, le=127)] = 48

    def size(self) -> Size:
        return NOKIA

    def controller(self) -> Controller:
        from .lcd.nokia import Pcd8544

        return Pcd8544(self, self.contrast)
