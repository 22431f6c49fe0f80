"""Telling systemd how the service is doing. Outside systemd this does nothing."""

import os
import socket
from contextlib import suppress

DEVICES_DOWN = "devices-down"  # a name a line, in the service's runtime folder


def notify(message: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)


def list_devices_down(names: list[str]) -> None:
    """For the doctor. The folder is in memory, so this does not wait for the card."""
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        with suppress(OSError), open(os.path.join(folder, DEVICES_DOWN), "w") as file:
            file.write("\n".join(names))
