"""The base of each driver's `Settings`, in which it declares all that it needs."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from consoled.config.board import Board
from consoled.config.section import Section

from .device import Device, DeviceContext
from .needs import Need
from .tile import Tile

if TYPE_CHECKING:
    from consoled.engine import Size


class DeviceSection(Section, frozen=True, kw_only=True):
    needs_hardware: ClassVar[bool] = True  # if not, its device also runs in the virtual cabinet
    # How the web page draws it: "lcd", "mono-lcd" or "lamps". A display is LEDs by default.
    look: ClassVar[str] = ""

    def needs(self, board: Board) -> Iterable[Need]:
        return ()

    def size(self) -> "Size | None":
        """A display's size, as games see it."""
        return None

    def tiles(self) -> list[Tile]:
        """Where each panel is in the picture, for a display that is built from panels."""
        return []

    def device(self, name: str, context: DeviceContext) -> Device | None:
        """The driver, not yet opened. Hardware libraries are imported only when it opens."""
        return None
