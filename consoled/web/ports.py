"""Taking a port, or saying why it cannot be had."""

import errno
import socket

from consoled.hal.device import DeviceError


def listen(address: str, port: int | None, usual: int, way_to_move: str) -> socket.socket:
    """Without a `port` it takes the usual one, or else any. `way_to_move` names the option for the error."""
    try:
        return socket.create_server((address, usual if port is None else port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise DeviceError(f"{address} is not this computer's address. Check [web] lan_address.") from None
        if port is None:
            return listen(address, 0, usual, way_to_move)
        cause = {
            errno.EADDRINUSE: "is taken, perhaps by another consoled. Stop that program, or choose",
            errno.EACCES: "is reserved by the system. Choose",
        }.get(error.errno or 0, f"cannot be opened ({error.strerror}). Choose")
        raise DeviceError(
            f"port {port} {cause} another port with {way_to_move}; 0 picks a free one."
        ) from None
