"""The `[dysv5w]` section: which UART, and so which pins."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from consoled.config.board import UART_TX_PINS, Board
from consoled.config.section import Claim, SettingError

from ...device import Device, DeviceContext
from ...needs import Dependency, Need, Node
from ...section import DeviceSection
from .module import ON_THE_HEADER, SoundModule

PortPath = Annotated[str, Meta(pattern=r"^/\S", description='a serial port\'s path, such as "/dev/ttyUSB0"')]
_PI_5_DEBUG_UART = 10  # it has a socket of its own
_LEAVE_OUT = "Leave this key out for the UART on GPIO 14."


class Settings(DeviceSection, frozen=True, kw_only=True):
    verbatim = ("port",)

    port: PortPath | None = None
    rx: bool = False

    def node(self, board: Board) -> str:
        return self.port or ("/dev/ttyAMA0" if board.generation == 5 else "/dev/serial0")

    def check(self, board: Board) -> None:
        uart, uarts = self._uart(), UART_TX_PINS.get(board.generation or 0)
        if uarts and uart is not None and uart not in uarts:
            raise SettingError("port", f"a {board.model} has no {self.port}. {_LEAVE_OUT}")
        if use := _lookalikes(board).get(self.port or ""):
            raise SettingError("port", f"on a {board.model}, {self.port} is for {use}. {_LEAVE_OUT}")

    def claims(self, board: Board) -> Iterator[Claim]:
        uart = self._uart()
        tx = UART_TX_PINS.get(board.generation or 0, UART_TX_PINS[4]).get(-1 if uart is None else uart)
        if tx is not None:
            bus = f"uart{uart}"
            yield Claim(f"gpio{tx}", "port", "UART TX, to the module's IO1", bus=bus)
            if self.rx:
                yield Claim(f"gpio{tx + 1}", "rx", "UART RX, from the module's IO0", bus=bus)
            elif uart:
                yield Claim(f"gpio{tx + 1}", "port", "UART RX, which its overlay takes", bus=bus)

    def needs(self, board: Board) -> Iterator[Need]:
        node = self.node(board)
        yield Node(
            node,
            "dialout",
            "" if node.startswith(ON_THE_HEADER) else "Plug it in, or correct port in [dysv5w].",
        )
        yield Dependency("pyserial", "from serial import Serial")

    def device(self, name: str, context: DeviceContext) -> Device:
        return SoundModule(name, self.node(context.board), self.rx, context)

    def _uart(self) -> int | None:
        """The UART's number, or None for a port that is not on the header."""
        if self.port in (None, "/dev/serial0", "/dev/ttyS0"):
            return 0
        found = re.fullmatch(r"/dev/ttyAMA(\d+)", self.port or "")
        return int(found[1]) if found and int(found[1]) != _PI_5_DEBUG_UART else None


def _lookalikes(board: Board) -> dict[str, str]:
    """Ports that look like GPIO 14's, and what they are for."""
    ports = {"/dev/serial1": "Bluetooth"} if board.generation else {}
    if board.generation == 5:
        return ports | {"/dev/ttyS0": "Bluetooth", "/dev/serial0": "the debug socket"}
    return ports | {"/dev/ttyAMA0": "Bluetooth"} if board.bluetooth_on_uart0 else ports
