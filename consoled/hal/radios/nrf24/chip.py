"""The chip as the link's `Radio`. After a fault it acts as a radio with nobody in range, until `set_up`."""

import os
from enum import Enum, auto
from time import monotonic, sleep

from pyrf24 import RF24, RF24_1MBPS, RF24_CRC_16, RF24_PA_MAX

from consoled.config.section import pin_number

from ...device import node_fault
from .settings import Settings

_ADDRESS = b"TELEB"
_NOBODY = b"nobdy"
_HERTZ = 4_000_000  # slow enough for loose wires
_PIPE = 1
_NEVER_SET, _ACKNOWLEDGED, _GAVE_UP = 0x80, 0x20, 0x10  # in STATUS
# An ACK comes within the first wait, and five attempts end within the second. The library's `write` would spin.
_SEND_WAITS = (0.0006, 0.002, 0.002, 0.02)
_CHECK_EVERY = 0.25
_SUSPICIOUS_QUIET = 1.0

_MISSING = "no chip answers on {node}. Check its 3.3 V supply, ground, SCK, MOSI, MISO and CSN wires."
_BROWN_OUT = (
    "it lost its settings in a brown-out. Solder 10 to 100 uF across its supply pins, and shorten its wires."
)
_NO_CE = (
    "it answers but never transmits, so its CE pin is probably not on {ce}. Check that wire, and `ce`. "
    "A Pi 5 also needs kernel 6.6.45 or later."
)
_NO_PIN = "CE cannot have {ce}: {error}. Stop whatever holds that pin, or run `consoled doctor`."


class Mode(Enum):
    STANDBY = auto()
    LISTENING = auto()
    DEAD = auto()


class Chip:
    def __init__(self, settings: Settings) -> None:
        self.trouble = ""
        self._settings = settings
        self._rf24 = RF24(pin_number(settings.ce), 10 * settings.bus + settings.select, _HERTZ)
        self._mode = Mode.DEAD
        self._checked = self._ce_seen = 0.0

    def set_up(self) -> None:
        rf24, settings = self._rf24, self._settings
        try:
            os.close(os.open(settings.node, os.O_RDWR))  # the library's own error hides the reason in prose
            present = rf24.begin()
        except OSError as error:
            return self._fail(str(node_fault(settings.node, error)))
        except RuntimeError as error:
            if "SPI::" in str(error):
                raise
            return self._fail(_NO_PIN.format(ce=settings.ce, error=error))
        if not present:
            return self._fail(_MISSING.format(node=settings.node))
        rf24.channel = settings.channel
        rf24.data_rate = RF24_1MBPS
        rf24.crc_length = RF24_CRC_16
        rf24.pa_level = RF24_PA_MAX
        rf24.set_retries(0, 4)
        rf24.ack_payloads = True
        rf24.open_rx_pipe(_PIPE, _ADDRESS)
        self.trouble, self._mode = "", Mode.STANDBY
        return self._try_ce()

    def check(self) -> None:
        """Call it often. A listening chip gives no sign of a fault by itself."""
        now = monotonic()
        if self._mode is Mode.DEAD or now - self._checked < _CHECK_EVERY:
            return
        self._checked = now
        if trouble := self._trouble_in_registers():
            self._fail(trouble)
        elif self._mode is Mode.LISTENING and now - self._ce_seen > _SUSPICIOUS_QUIET:
            self._try_ce()
            self.listen()

    def send(self, packet: bytes) -> bytes | None:
        self.standby()
        if self._mode is Mode.DEAD:
            return None
        rf24 = self._rf24
        rf24.flush_rx()
        rf24.clear_status_flags()  # a reply that was taken while listening also sets "acknowledged"
        rf24.start_write(packet)
        for wait in _SEND_WAITS:
            sleep(wait)
            if (status := rf24.update()) & (_ACKNOWLEDGED | _GAVE_UP):
                break
        if status & _NEVER_SET or not status & (_ACKNOWLEDGED | _GAVE_UP):
            self._fail(self._trouble_in_registers() or _NO_CE.format(ce=self._settings.ce))
            return None
        self._ce_seen = monotonic()
        if status & _GAVE_UP:
            rf24.flush_tx()
        return (self._read() or b"") if status & _ACKNOWLEDGED else None

    def listen(self) -> None:
        if self._mode is Mode.STANDBY:
            self._mode = Mode.LISTENING
            self._rf24.flush_rx()
            self._rf24.listen = True

    def standby(self) -> None:
        if self._mode is Mode.LISTENING:
            self._mode = Mode.STANDBY
            self._rf24.stop_listening(_ADDRESS)

    def hears_nothing(self) -> bool:
        return self._mode is Mode.LISTENING and not self._rf24.available()

    def receive(self) -> bytes | None:
        packet = self._read() if self._mode is Mode.LISTENING else None
        if packet:
            self._ce_seen = monotonic()
        return packet

    def queue_reply(self, packet: bytes) -> bool:
        return self._mode is Mode.LISTENING and self._rf24.write_ack_payload(_PIPE, packet)

    def drop_replies(self) -> None:
        if self._mode is Mode.LISTENING:
            self._rf24.flush_tx()

    def switch_off(self) -> None:
        """Left listening, it would acknowledge packets by itself."""
        if self._mode is not Mode.DEAD:
            self._rf24.power = False

    def _read(self) -> bytes | None:
        rf24 = self._rf24
        size = rf24.available() and rf24.get_dynamic_payload_size()
        return bytes(rf24.read(size)) if size else None

    def _try_ce(self) -> None:
        """Only a transmission shows that CE works. This one is addressed so that no peer takes it."""
        self._mode = Mode.STANDBY
        self._rf24.stop_listening(_NOBODY)
        self.send(b"\0")
        self._rf24.stop_listening(_ADDRESS)

    def _trouble_in_registers(self) -> str:
        rf24 = self._rf24
        # The rate is checked too, because the channel that a reset gives may be the one configured.
        rate: object = rf24.data_rate  # the library's stub gives it the wrong type
        kept = rf24.channel == self._settings.channel and rate == RF24_1MBPS
        if not rf24.is_chip_connected:
            return _MISSING.format(node=self._settings.node)
        return "" if kept else _BROWN_OUT

    def _fail(self, trouble: str) -> None:
        self.trouble, self._mode = trouble, Mode.DEAD
