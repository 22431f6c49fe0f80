"""The base of each LCD's section, which joins its wiring to its driver and its chip."""

from typing import TYPE_CHECKING

from ...device import Device, DeviceContext
from .wiring import LcdWiring

if TYPE_CHECKING:
    from .controller import Controller


class LcdSection(LcdWiring, frozen=True, kw_only=True):
    def device(self, name: str, context: DeviceContext) -> Device:
        from .display import Lcd  # the helper process starts sooner without it

        return Lcd(name, self, context)

    def controller(self) -> "Controller":
        """For the helper only, as it imports luma."""
        raise NotImplementedError
