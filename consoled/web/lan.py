"""This computer's address on the LAN, found without sending anything."""

import socket
import sys
from contextlib import suppress
from pathlib import Path

_GET_ADDRESS = 0x8915  # SIOCGIFADDR


def lan_address() -> str | None:
    usable = [address for address in _addresses() if not address.startswith("127.")]
    # An interface gives itself a 169.254 address when no router answers.
    return min(usable, key=lambda address: address.startswith("169.254."), default=None)


def _addresses() -> list[str]:
    addresses = []
    if sys.platform == "linux":  # where the host's name resolves to loopback, so the kernel is asked
        import fcntl

        with socket.socket() as probe:
            for name in live_interfaces(Path("/sys/class/net")):
                with suppress(OSError):  # it has no address
                    reply = fcntl.ioctl(probe, _GET_ADDRESS, name.encode().ljust(40, b"\0"))
                    addresses.append(socket.inet_ntoa(reply[20:24]))
    else:
        with suppress(OSError):
            addresses = socket.gethostbyname_ex(socket.gethostname())[2]
    return addresses


def live_interfaces(folder: Path) -> list[str]:
    """Ethernet and Wi-Fi first, before bridges and tunnels."""
    live = [state.parent for state in folder.glob("*/operstate") if state.read_text().strip() != "down"]
    return [one.name for one in sorted(live, key=lambda one: (not (one / "device").exists(), one.name))]
