"""The link on a socket. Nothing here holds the GIL, so it runs on the device's own thread."""

import socket
from ipaddress import ip_address
from time import perf_counter
from typing import Annotated

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import SettingError
from consoled.teleball.station import Station

from ...device import Device, DeviceContext, DeviceError
from ...section import DeviceSection
from ..carrier import Carrier
from .datagrams import DatagramRadio

_LONGEST_FAREWELL = 1.0  # the peer is a cabinet, which answers at once
PortNumber = Annotated[int, Meta(ge=1024, le=65535)]
_HOST = 'a host name or an IPv4 address without a port, such as "arcade2.local" or "192.168.1.20"'


class Settings(DeviceSection, frozen=True, kw_only=True):
    needs_hardware = False

    peer: Annotated[str, Meta(pattern=r"^[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}\.?$", description=_HOST)]
    port: PortNumber = 7676
    peer_port: PortNumber | None = None  # by default, the same as ours

    def check(self, board: Board) -> None:
        if self.peer in ("localhost", "127.0.0.1") and self.peer_port in (None, self.port):
            raise SettingError(
                "peer_port", "this cabinet would be its own peer. Give the other one's `port`."
            )

    def device(self, name: str, context: DeviceContext) -> Device:
        return Udp(name, self)


class Udp(Carrier):
    interval = 0.0  # `work` does its own waiting, on the socket
    advice = "Check the network, and `peer`."

    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(name)
        self._settings = settings
        self._connected: tuple[DatagramRadio, Station] | None = None

    def open(self) -> None:
        radio = DatagramRadio(_connect(self._settings))
        self._connected = radio, Station(radio, perf_counter())

    def work(self) -> None:
        assert self._connected
        radio, station = self._connected
        self.line.exchange(station.answer)
        _turn(radio, station)

    def close(self) -> None:
        self.line.cut()
        if not self._connected:
            return
        (radio, station), self._connected = self._connected, None
        with radio.socket:
            deadline = perf_counter() + _LONGEST_FAREWELL
            station.leave()
            while not station.gone and perf_counter() < deadline:
                _turn(radio, station)


def _turn(radio: DatagramRadio, station: Station) -> None:
    radio.wait_until(station.due)
    station.serve(perf_counter())


def _connect(settings: Settings) -> socket.socket:
    """Once it is connected, the system drops what anyone else sends."""
    try:
        peer = socket.gethostbyname(settings.peer)
    except OSError:
        raise DeviceError(f'"{settings.peer}" has no address. Check the network, and `peer`.') from None
    line = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        line.bind(("127.0.0.1" if ip_address(peer).is_loopback else "", settings.port))
        line.connect((peer, settings.peer_port or settings.port))
    except OSError as error:
        line.close()
        raise DeviceError(
            f"port {settings.port} cannot be opened to {peer}: {error.strerror}. "
            "Check the network, or choose another `port`."
        ) from None
    if line.getsockname() == line.getpeername():
        line.close()
        raise DeviceError(f'"{settings.peer}" is this cabinet itself. Set `peer` to the other one.')
    return line
