"""One daemon to a Pi: two would drive the same pins."""

import socket
import struct

from consoled.config.board import device_tree
from consoled.errors import UserError


def claim_hardware() -> socket.socket:
    """Keep the result. It is a name that the kernel frees when this process ends, however it ends."""
    name = f"\0consoled {device_tree('serial-number')}"
    claim = socket.socket(socket.AF_UNIX)
    try:
        claim.bind(name)
    except OSError:
        with claim:
            claim.setblocking(False)
            claim.connect_ex(name)
            process, _, _ = struct.unpack("3i", claim.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
        raise UserError(
            f"Another consoled{f' (process {process})' if process else ''} is using this hardware. "
            "Stop it first: for the service, `sudo systemctl stop consoled`."
        ) from None
    claim.listen(4096)  # each refused daemon leaves a connection waiting, and SOMAXCONN may be only 128
    return claim
