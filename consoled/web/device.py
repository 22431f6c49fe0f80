"""The `[web]` section, and the loop's side of the web page."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import SettingError
from consoled.hal.controls.inputs import wired_players
from consoled.hal.device import Device, DeviceContext, Output
from consoled.hal.section import DeviceSection

from . import lan
from .guests import Guests
from .snapshot import Snapshot

if TYPE_CHECKING:
    from .server import Server

_BYTE = r"(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
Port = Annotated[int, Meta(ge=0, le=65535)]
Address = Annotated[
    str,
    Meta(
        pattern=rf"^(?!0\.){_BYTE}(?:\.{_BYTE}){{3}}$",
        description='one of this computer\'s IPv4 addresses, such as "192.168.1.20"',
    ),
]


class Settings(DeviceSection, frozen=True, kw_only=True):
    needs_hardware = False

    port: Port | None = None  # left out: the usual one if it is free, or else any
    lan: bool = False
    lan_port: Port | None = None
    lan_address: Address | None = None

    def check(self, board: Board) -> None:
        if self.lan and self.port and self.port == self.lan_port:
            raise SettingError("lan_port", "phones need a port of their own. Change it, or leave it out.")

    def device(self, name: str, context: DeviceContext) -> Device:
        return Web(name, self, context)


class Web(Device):
    advice = "Check the [web] section."

    def __init__(self, name: str, settings: Settings, context: DeviceContext) -> None:
        super().__init__(name)
        self.phones: Guests | None = None
        self.server: Server | None = None
        self._settings, self._context = settings, context
        self._snapshot = Snapshot()
        self._views: object = None
        if settings.lan:
            self.offers = self.phones = Guests(context.inputs.clock, self.wake, wired_players(context.wires))

    def open(self) -> None:
        from .server import Server  # asyncio and websockets would hold up the first picture

        self.server = Server(self._context, self.phones, lambda: self._snapshot)
        self.server.start(self._settings.port, self._settings.lan_address, self._settings.lan_port)
        # One write, newline and all, or a line of the log could land on the end of the address.
        print(f"Play at http://127.0.0.1:{self.server.port}/\n", end="", flush=True)

    def work(self) -> None:
        if self.phones and self.server and self.phones.code_wanted:
            self.phones.renew_code(self._settings.lan_address or lan.lan_address(), self.server.lan_port)

    def close(self) -> None:
        server, self.server = self.server, None
        if server:
            server.stop()

    def present(self, output: Output) -> None:
        snapshot = Snapshot(
            tuple(output.frames.values()),
            output.lamps,
            output.music,
            output.brightness,
            output.volume,
            output.private,
            output.trouble,
            output.typing,
            output.buttons,
            output.dpad,
            output.asleep,
        )
        if output.effects or snapshot != self._snapshot:
            self._snapshot = snapshot
            if server := self.server:
                server.announce(output.effects)
        if self.phones and self.phones.party.views is not self._views:
            self._views = self.phones.party.views
            if server := self.server:
                server.announce_views()
