"""The devices that a config has fitted, as one thing."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from math import inf
from select import select
from typing import TypeVar

from consoled.hal.controls.analog import Calibration
from consoled.hal.controls.gamepads.mapper import Mapper
from consoled.hal.controls.inputs import Inputs
from consoled.hal.device import Device, Output
from consoled.hal.supervisor import Supervisor
from consoled.hal.tile import Tile
from consoled.shell.ports import DeviceStatus, Gamepads, Phones, Power
from consoled.store import Store
from consoled.web.guests import Guests

from .vitals import VitalsReader
from .wall_clock import local_time

Port = TypeVar("Port")


class Devices:
    """Starts, polls and stops the fitted devices, and is the shell's `Hardware`."""

    def __init__(
        self, devices: Iterable[Device], inputs: Inputs, memory: Store, tiles: Sequence[Tile] = ()
    ) -> None:
        self.inputs, self.tiles = inputs, tiles
        self.wall_clock = local_time
        self.supervisors: dict[str, Supervisor] = {}
        self.power: Power | None = None
        self.vitals = VitalsReader().latest
        self._memory = memory
        self._calibrations = memory.recall("calibration")
        self._asleep = self._resting = False
        self.fit(devices)

    def fit(self, devices: Iterable[Device]) -> None:
        """Adds devices, not yet started."""
        # A new dict, as the threads of those that are running read it.
        self.supervisors = self.supervisors | {one.name: Supervisor(one, self._opened) for one in devices}
        self.phones: Phones | None = self._port(Guests)
        self.gamepads: Gamepads | None = self._port(Mapper)
        self.line = next(filter(None, (one.device.radio_line for one in self.supervisors.values())), None)
        self._pollers = self._overriding(Device.poll)
        self._button_pollers = self._overriding(Device.poll_buttons)
        self._readers = self._overriding(Device.read)
        self._presenters = self._overriding(Device.present)
        self._time_polls()

    def start(self, timeout: float = 2.0) -> None:
        """Starts each device that is not running.

        The first, the games' display, starts alone: its picture comes sooner, and a panel's start upsets other pins.
        """
        for place, supervisor in enumerate(self.supervisors.values()):
            if not supervisor.started:
                supervisor.start()
                if place == 0:
                    supervisor.tried.wait(timeout)

    def stop(self, timeout: float = 2.0) -> None:
        if self.line:
            self.line.closing = True
        for supervisor in self.supervisors.values():
            supervisor.stop()
        deadline = time.monotonic() + timeout
        for supervisor in self.supervisors.values():
            supervisor.join(max(0, deadline + supervisor.device.farewell - time.monotonic()))

    def poll(self, now: float) -> None:
        # They change when the store opens late.
        if self.inputs.analogs and (stored := self._memory.recall("calibration")) != self._calibrations:
            self._calibrations = stored
            for pin, analog in self.inputs.analogs.items():
                analog.calibrate(Calibration.parse(stored.get(pin, "")))
        if self._pollers:
            _call_each(self._pollers, now)

    def poll_buttons(self, now: float) -> None:
        _call_each(self._button_pollers, now)

    def listen(self, seconds: float, *others: int) -> bool:
        """Waits that long for a device's descriptor, and has it read. True if one of the `others` is ready."""
        watched = [*others]
        for device, _ in self._readers:
            watched += device.descriptors
        try:
            ready = select(watched, (), (), seconds)[0] if watched else []
        except OSError:  # a device's thread has just closed one
            return False
        for descriptor in ready:
            _call_each(
                [reader for reader in self._readers if descriptor in reader[0].descriptors], descriptor
            )
        return bool(ready) and not set(ready).isdisjoint(others)

    def present(self, output: Output) -> None:
        _call_each(self._presenters, output)
        if output.asleep != self._asleep or output.resting != self._resting:
            self._asleep, self._resting = output.asleep, output.resting
            for supervisor in self.supervisors.values():
                supervisor.device.asleep, supervisor.device.resting = output.asleep, output.resting
                supervisor.device.wake()
            self._time_polls()

    def statuses(self) -> list[DeviceStatus]:
        return [DeviceStatus(name, one.state, one.cause) for name, one in self.supervisors.items()]

    @property
    def has_pause_button(self) -> bool:
        return bool(self.inputs.pause_buttons)

    def analog_readings(self) -> Mapping[str, int]:
        return {pin: one.reading for pin, one in self.inputs.analogs.items() if one.reading is not None}

    def calibrate(self, pin: str, low: int, centre: int, high: int) -> None:
        calibration = Calibration(low, centre, high)
        self.inputs.analogs[pin].calibrate(calibration)
        self._memory.remember("calibration", pin, str(calibration))

    def forget_calibration(self) -> None:
        for analog in self.inputs.analogs.values():
            analog.calibrate(Calibration())

    def now(self) -> datetime | None:
        return self.wall_clock()

    def _time_polls(self) -> None:
        """Finds the seconds from one `poll_buttons` to the next."""
        self.poll_interval = min((device.poll_interval for device, _ in self._button_pollers), default=inf)

    def _port(self, kind: type[Port]) -> Port | None:
        offers = (supervisor.device.offers for supervisor in self.supervisors.values())
        return next((offer for offer in offers if isinstance(offer, kind)), None)

    def _overriding(self, method: Callable[..., None]) -> list[tuple[Device, Callable[..., None]]]:
        devices = (supervisor.device for supervisor in self.supervisors.values())
        name = method.__name__
        return [
            (device, getattr(device, name)) for device in devices if getattr(type(device), name) is not method
        ]

    def _opened(self, device: Device) -> None:
        if device.disturbs_pins:
            for supervisor in self.supervisors.values():
                if supervisor.device.on_spi:
                    supervisor.set_up_again()


def _call_each(calls: list[tuple[Device, Callable[..., None]]], argument: object) -> None:
    for device, call in calls:
        try:
            call(argument)
        except Exception as error:
            device.fail(error)
