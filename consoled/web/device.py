"""The loop's side of the web page."""

from typing import TYPE_CHECKING

from consoled.hal.device import Device, DeviceContext, Output

from .snapshot import Snapshot

if TYPE_CHECKING:
    from .guests import Guests
    from .server import Server
    from .settings import Settings


class Web(Device):
    advice = "Check the [web] section."

    def __init__(self, name: str, settings: "Settings", context: DeviceContext) -> None:
        super().__init__(name)
        self.phones: Guests | None = None
        self.server: Server | None = None
        self._settings, self._context = settings, context
        self._snapshot = Snapshot()
        if settings.lan:
            from . import guests

            wired = {wire.control.player for wire in context.wires if wire.control.role == "fire"}
            self.phones = guests.Guests(context.inputs.clock, self.wake, wired)

    def open(self) -> None:
        from .server import Server

        self.server = Server(self._context, self.phones, lambda: self._snapshot)
        self.server.start(self._settings)
        # One write, newline and all, or a line of the log could land on the end of the address.
        print(f"Play at http://127.0.0.1:{self.server.port}/\n", end="", flush=True)

    def work(self) -> None:
        if self.phones and self.server and self.phones.code_wanted:
            from .lan import lan_address

            self.phones.renew_code(self._settings.lan_address or lan_address(), self.server.lan_port)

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
        )
        if output.effects or snapshot != self._snapshot:
            self._snapshot = snapshot
            if server := self.server:
                server.announce(output.effects)
