"""The base of each LCD's section, which joins its wiring to its driver and its chip."""

from typing import TYPE_CHECKING, Any, Protocol

from PIL import Image

from ...device import Device, DeviceContext
from .wiring import LcdWiring

if TYPE_CHECKING:
    from .port import Port


class Controller(Protocol):
    """An LCD's chip, as the painter needs it."""

    port: "Port"
    luma: Any  # its device, for `show` and `hide`

    def start(self) -> None:
        """Once, after the port has opened."""

    def set_up(self) -> None:
        """Safe to repeat under a picture. `show` or `hide` follows."""

    def paint(self, patch: Image.Image, left: int, top: int, brightness: int) -> None: ...


class LcdSection(LcdWiring, frozen=True, kw_only=True):
    def device(self, name: str, context: DeviceContext) -> Device:
        from .display import Lcd  # the helper process starts sooner without it

        return Lcd(name, self, context)

    def controller(self) -> Controller:
        """For the helper only, as it imports luma."""
        raise NotImplementedError
