"""The `[udp]` section."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import Section, SettingError

if TYPE_CHECKING:
    from ...device import Device, DeviceContext

Port = Annotated[int, Meta(ge=1024, le=65535)]
_HOST = 'a host name or an IPv4 address without a port, such as "arcade2.local" or "192.168.1.20"'


class Settings(Section, frozen=True, kw_only=True):
    needs_hardware = False

    peer: Annotated[str, Meta(pattern=r"^[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.?$", description=_HOST)]
    port: Port = 7676
    peer_port: Port | None = None  # by default, the same as ours

    def check(self, board: Board) -> None:
        if self.peer in ("localhost", "127.0.0.1") and self.peer_port in (None, self.port):
            raise SettingError(
                "peer_port", "this cabinet would be its own peer. Give the other one's `port`."
            )

    def device(self, name: str, context: "DeviceContext") -> "Device":
        from .device import Udp

        return Udp(name, self)
