"""The MCP3008 converter: sticks, knobs, and buttons on its spare channels."""

from typing import Any

from consoled.config.section import pin_number

from ..bus.spi import SpiSection
from ..device import Device, DeviceContext, DeviceError
from .analog import Analog, Calibration
from .debounce import JAMMED_AFTER

_HERTZ = 1_000_000  # it is rated for 1.35 MHz at 2.7 V
_REQUESTS = [bytes((1, 0x80 | channel << 4, 0)) for channel in range(8)]  # start, single-ended, channel
_JUMP = 32  # a reading that has moved this far is taken again before it is believed
_PROOF = 8  # sweeps to start with: noise passes for the chip in three samples of four
_CLOSED_BELOW, _OPEN_ABOVE = 300, 700
_NEAR_ZERO = 250
_SWEEP_AWAKE, SWEEP_AT_REST = 1 / 120, 0.087  # seconds; with the tick that follows, waking takes under 0.1
_CHECK_WIRES = "Check its 3.3 V supply, ground, MISO and select wires."


class Settings(SpiSection, frozen=True, kw_only=True):
    def device(self, name: str, context: DeviceContext) -> Device:
        return Mcp3008(name, self, context)


class Mcp3008(Device):
    """The converter's driver. Its transfers are so short that the loop makes them, just before each update.

    It has no settings to lose, and each sample is checked. So it stays open when the panel restarts,
    and what a player is holding stays held.
    """

    def __init__(self, name: str, settings: Settings, context: DeviceContext) -> None:
        super().__init__(name)
        self._settings = settings
        self._source = context.inputs.source(name, bounces=True)
        self._wires = {pin_number(wire.pin): wire for wire in context.wires if wire.pin.startswith("adc")}
        self._analogs: dict[int, Analog] = {}
        self._closed: dict[int, bool] = {}
        for channel, wire in self._wires.items():
            if wire.control.role in ("x", "y", "knob"):
                analog = Analog(wire.control.role != "knob", wire.invert)
                analog.calibrate(Calibration.parse(context.memory.recall("calibration").get(wire.pin, "")))
                self._analogs[channel] = context.inputs.analogs[wire.pin] = analog
            else:
                self._closed[channel] = False
        self._channels = list(self._wires) or [0]
        self._bus: Any = None
        self._ready = False
        self._last: list[int] = []
        self._last_sign_of_life = self._swept_at = 0.0

    def open(self) -> None:
        self._bus = bus = self._settings.open_bus(_HERTZ)
        bus.xfer2(_REQUESTS[0])  # thrown away: starting the panel can leave the select low
        for _ in range(_PROOF):
            readings = [_sample(bus, channel) for channel in range(8)]
        if not (any(readings) or _answers(bus)):
            raise _silence()
        for channel in self._closed:
            closed = self._closed[channel] = readings[channel] < _CLOSED_BELOW
            if closed and not self._last:
                self._source.held_at_start(self._wires[channel].control)
            elif closed:
                self._source.switch(self._wires[channel].control, True)
        self._last = [readings[channel] for channel in self._channels]
        for analog in self._analogs.values():
            analog.forget()
        self._ready = True

    def close(self) -> None:
        self._ready = False
        self._source.release()
        if self._bus:
            self._bus.close()

    def poll(self, now: float) -> None:
        if not self._ready or self.fault:
            return
        bus, self._swept_at = self._bus, now
        readings = [_sample(bus, channel) for channel in self._channels]
        if readings != self._last and _jumped(self._last, readings):
            # It may be noise, or a wire that came off during that sweep and zeroed only its later channels.
            first, readings = readings, [_sample(bus, channel) for channel in self._channels]
            if _jumped(first, readings):
                return
        if any(readings) or _answers(bus):
            self._last_sign_of_life = now
        elif not self._hands_explain_zeros(now):
            raise _silence()
        self._last = readings
        for channel, reading in zip(self._wires, readings, strict=False):
            if analog := self._analogs.get(channel):
                if (value := analog.update(reading, now)) is not None:
                    self._source.axis(self._wires[channel].control, value)
            elif self._flipped(channel, reading):
                self._closed[channel] = closed = not self._closed[channel]
                self._source.switch(self._wires[channel].control, closed)

    def poll_buttons(self, now: float) -> None:
        if now - self._swept_at > self._sweep_interval - self.poll_interval / 2:
            self.poll(now)
        elif self._ready and not self.fault:
            for channel in self._closed:
                if self._flipped(channel, _sample(self._bus, channel)):
                    self.poll(now)
                    return

    @property
    def poll_interval(self) -> float:
        return super().poll_interval if self._closed else self._sweep_interval

    @property
    def _sweep_interval(self) -> float:
        return SWEEP_AT_REST if self.resting else _SWEEP_AWAKE

    def _flipped(self, channel: int, reading: int) -> bool:
        return reading > _OPEN_ABOVE if self._closed[channel] else reading < _CLOSED_BELOW

    def _hands_explain_zeros(self, now: float) -> bool:
        """An absent chip takes every control to zero at once. Hands get there a stick or a button or two at a time."""
        last = dict(zip(self._channels, self._last, strict=True))
        leaps = sum(last[channel] >= _NEAR_ZERO for channel in self._analogs)
        presses = sum(not closed for closed in self._closed.values())
        by_degrees = leaps + presses <= len(last) // 3 or (leaps, presses) == (0, 1)
        stays_there = not self._closed and not any(analog.sprung for analog in self._analogs.values())
        return by_degrees and (stays_there or now - self._last_sign_of_life < JAMMED_AFTER)


def _answers(bus: Any) -> bool:
    """Any high bit will do: a spare channel's, or one that shows MISO to rest high, so that its zeros are driven."""
    return any(any(bus.xfer2(request)) for request in _REQUESTS)


def _sample(bus: Any, channel: int) -> int:
    for _ in range(2):  # one may be lost to noise, or to a select that the panel has left low
        _, high, low = bus.xfer2(_REQUESTS[channel])
        if not high & 4:  # the chip always drives this bit low
            return int((high & 3) << 8 | low)
    raise DeviceError(f"it does not answer: MISO stays high, or carries only noise. {_CHECK_WIRES}")


def _jumped(before: list[int], after: list[int]) -> bool:
    return any(abs(old - new) >= _JUMP for old, new in zip(before, after, strict=True))


def _silence() -> DeviceError:
    return DeviceError(f"every channel reads zero, so it is probably not connected. {_CHECK_WIRES}")
