"""The daemon's side of the panel: it sends pixels and brightness, and nothing else."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path
from threading import Lock

from ...device import Display
from ...process.helper import Helper

CHECK = (b"", 0)  # the one message that is answered, once the frame before it has been shown
_CHECK_EVERY, _CHECK_AT_REST = 1.0, 5.0  # seconds


class PanelHelper(Helper):
    """The panel's helper. One that has ended can leave a row lit at full power, until OE is driven high."""

    def __init__(self, config_path: Path | None, enable_pin: int, address: str | None = None) -> None:
        super().__init__("hub75", __package__ or "", str(config_path), address=address)
        self._darken = ["pinctrl", "set", str(enable_pin), "op", "dh", "pu"]

    def stop(self) -> None:
        ours = self._process  # after one of systemd's, its unit does this
        super().stop()
        if ours:
            with suppress(OSError, subprocess.TimeoutExpired):  # the doctor says if pinctrl is missing
                subprocess.run(self._darken, capture_output=True, timeout=2)


class Panel(Display):
    """The loop writes each frame to the helper. The thread checks on it, and sends what could not go at once."""

    disturbs_pins = True

    def __init__(self, name: str, config_path: Path | None, enable_pin: int) -> None:
        super().__init__(name)
        self._helper = PanelHelper(config_path, enable_pin, os.environ.get("CONSOLED_PANEL_SOCKET"))
        self._line = Lock()  # the loop never waits for it
        self._sent: object = None

    def open(self) -> None:
        with self._line:
            self._sent = None
            self._helper.start()

    def on_change(self) -> None:
        if self._line.acquire(blocking=False):
            try:
                newest = self._newest()
                self._sent = newest if self._helper.offer(newest) else None
                if self._sent:
                    return
            finally:
                self._line.release()
        self.wake()

    def work(self) -> None:
        self.interval = _CHECK_AT_REST if self.resting else _CHECK_EVERY
        with self._line:
            if self.frame and (newest := self._newest()) != self._sent:
                self._helper.send(newest)
                self._sent = newest
            self._helper.send(CHECK)
        self._helper.reply()

    def close(self) -> None:
        with self._line:
            self._helper.stop()

    def _newest(self) -> tuple[bytes, int]:
        assert self.frame
        return self.frame.pixels, self.brightness
