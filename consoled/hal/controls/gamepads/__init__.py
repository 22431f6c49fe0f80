"""USB and Bluetooth gamepads, arcade encoders and keyboards, through evdev."""

from consoled.config.section import Section

from ...device import Device, Rig
from .hub import Hub


class Settings(Section, frozen=True, kw_only=True):
    def device(self, name: str, rig: Rig) -> Device:
        return Hub(name, rig)
