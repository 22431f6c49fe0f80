"""The `[web]` section."""

from typing import Annotated

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import Section, SettingError
from consoled.hal.device import Device, DeviceContext

_BYTE = r"(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
Port = Annotated[int, Meta(ge=0, le=65535)]
Address = Annotated[
    str,
    Meta(
        pattern=rf"^(?!0\.){_BYTE}(?:\.{_BYTE}){{3}}$",
        description='one of this computer\'s IPv4 addresses, such as "192.168.1.20"',
    ),
]


class Settings(Section, frozen=True, kw_only=True):
    needs_hardware = False

    port: Port | None = None  # left out: the usual one if it is free, or else any
    lan: bool = False
    lan_port: Port | None = None
    lan_address: Address | None = None

    def check(self, board: Board) -> None:
        if self.lan and self.port and self.port == self.lan_port:
            raise SettingError("lan_port", "phones need a port of their own. Change it, or leave it out.")

    def device(self, name: str, context: DeviceContext) -> Device:
        from .device import Web

        return Web(name, self, context)
