"""The daemon's side of the panel: it sends pixels and brightness, and nothing else."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

from ...device import Display
from ...process.helper import Helper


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
    disturbs_pins = True

    def __init__(self, name: str, config_path: Path | None, enable_pin: int) -> None:
        super().__init__(name)
        self._helper = PanelHelper(config_path, enable_pin, os.environ.get("CONSOLED_PANEL_SOCKET"))
        self._shown: object = None

    def open(self) -> None:
        self._shown = None
        self._helper.start()

    def work(self) -> None:
        self.interval = 5.0 if self.asleep else 0.5  # so that a death is noticed under a still picture too
        frame, brightness = newest = self.frame, self.brightness
        self._helper.call((frame.pixels if frame and newest != self._shown else b"", brightness))
        self._shown = newest

    def close(self) -> None:
        self._helper.stop()
