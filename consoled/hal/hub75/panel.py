"""The daemon's side of the panel: it sends pixels and brightness, and nothing else."""

import os
from pathlib import Path

from ..device import Display
from ..helper import Helper


class Panel(Display):
    disturbs_pins = True

    def __init__(self, name: str, config_path: Path | None) -> None:
        super().__init__(name)
        address = os.environ.get("CONSOLED_PANEL_SOCKET")
        self._helper = Helper(name, __package__ or "", str(config_path), address=address)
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
