"""USB and Bluetooth gamepads, arcade encoders and keyboards, through evdev."""

from collections.abc import Iterator

from consoled.config.board import Board

from ...device import Device, DeviceContext
from ...needs import Dependency, Need, Node
from ...section import DeviceSection
from .hub import Hub


class Settings(DeviceSection, frozen=True, kw_only=True):
    def needs(self, board: Board) -> Iterator[Need]:
        yield Node("/dev/input/event*", "input")
        yield Dependency("evdev", "from evdev import InputDevice")

    def device(self, name: str, context: DeviceContext) -> Device:
        return Hub(name, context)
