"""An LCD's chip, as the painter needs it."""

from typing import Any, Protocol

from PIL import Image

from .port import Port


class Controller(Protocol):
    port: Port
    luma: Any  # its device, for `show` and `hide`

    def start(self) -> None:
        """Once, after the port has opened."""

    def set_up(self) -> None:
        """Safe to repeat under a picture. `show` or `hide` follows."""

    def paint(self, patch: Image.Image, left: int, top: int, brightness: int) -> None: ...
