"""What the LCDs' sections share."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Literal

from consoled.config.board import Board
from consoled.config.section import Claim, Gpio, SettingError

from ...bus.spi import SpiSection

if TYPE_CHECKING:
    from consoled.engine import Size

    from ...device import Device, DeviceContext
    from .controller import Controller


class LcdSection(SpiSection, frozen=True, kw_only=True):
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

    def device(self, name: str, context: "DeviceContext") -> "Device":
        from .display import Lcd

        return Lcd(name, self, context)

    def size(self) -> "Size":
        raise NotImplementedError

    def controller(self) -> "Controller":
        """For the helper only, as it imports luma."""
        raise NotImplementedError
