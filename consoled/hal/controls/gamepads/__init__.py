"""USB and Bluetooth gamepads, arcade encoders and keyboards, through evdev."""

from consoled.config.section import Section

from ...device import Device, DeviceContext
from .hub import Hub


class Settings(Section, frozen=True, kw_only=True):
    def device(self, name: str, context: DeviceContext) -> Device:
        return Hub(name, context)
