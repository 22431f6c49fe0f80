"""The computer's name, address, temperature and supply voltage."""

import socket
from contextlib import suppress
from pathlib import Path
from threading import Thread

from consoled.shell.ports import Vitals
from consoled.web.lan import lan_address


class VitalsReader:
    """Reads only when asked, and on a thread, as a sensor's file may wait for its chip."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root
        self._latest: Vitals | None = None
        self._thread: Thread | None = None

    def latest(self) -> Vitals | None:
        """The last reading, while the next is begun."""
        if not (self._thread and self._thread.is_alive()):
            self._thread = Thread(target=self._read, name="vitals", daemon=True)
            self._thread.start()
        return self._latest

    def _read(self) -> None:
        address = None
        with suppress(OSError):  # an interface went while it was being looked at
            address = lan_address()
        self._latest = Vitals(socket.gethostname(), address, _celsius(self._root), under_voltage(self._root))


def under_voltage(root: Path) -> bool | None:
    """None if the kernel does not say."""
    for name in root.glob("sys/class/hwmon/*/name"):
        with suppress(OSError, ValueError):
            if name.read_text().strip() == "rpi_volt":
                return bool(int(name.with_name("in0_lcrit_alarm").read_text()))
    return None


def _celsius(root: Path) -> float | None:
    with suppress(OSError, ValueError):
        return int((root / "sys/class/thermal/thermal_zone0/temp").read_text()) / 1000
    return None
