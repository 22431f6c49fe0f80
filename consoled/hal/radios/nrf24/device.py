"""The daemon's side of the radio: it trades the newest state and events with the helper."""

from functools import partial
from importlib.util import find_spec

from consoled.teleball.station import LONGEST_FAREWELL, Report, Request

from ...device import DeviceError
from ...process.helper import Helper
from ..carrier import Carrier

_AWAKE, _ASLEEP = 0.1, 1.0  # seconds between reports; in a match there is one for each tick


class Nrf24(Carrier):
    """The radio's driver. Its helper outlives a fault or a fresh set-up of the chip, so that a match can."""

    on_spi = True
    interval = _AWAKE
    farewell = LONGEST_FAREWELL

    def __init__(self, name: str, settings_json: str) -> None:
        super().__init__(name)
        self._helper = Helper(name, __package__ or "", settings_json)
        self._trouble = ""

    def open(self) -> None:
        if not find_spec("pyrf24"):
            raise ImportError("No module named 'pyrf24'")
        self._exchange(set_up=True)

    def work(self) -> None:
        self._exchange(set_up=False)
        self.interval = _ASLEEP if self.line.asleep else _AWAKE

    def close(self) -> None:
        if self._helper.running and self.line.closing:
            try:
                self._helper.call(None, LONGEST_FAREWELL + 0.5)
            finally:
                self._helper.stop()

    def _exchange(self, set_up: bool) -> None:
        try:
            self.line.exchange(partial(self._ask, set_up))
        except Exception:
            self.line.cut()
            raise
        if self._trouble:
            raise DeviceError(self._trouble)

    def _ask(self, set_up: bool, request: Request) -> Report:
        reply: tuple[Report, str] = self._helper.ask((request, set_up), 2.0, tuple[Report, str])
        report, self._trouble = reply
        return report
