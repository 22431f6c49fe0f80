"""The tilt sensor: an accelerometer on I2C. It steers BreakIn, and can stand in for a stick."""

import struct
import time
from collections.abc import Iterator
from contextlib import suppress
from math import copysign, cos, radians, sin
from typing import Annotated, Any, Literal

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import Claim, SettingError

from ..device import Device, DeviceContext, DeviceError, node_fault
from ..needs import Dependency, Need, Node
from ..section import DeviceSection
from .accelerometers import ACCELEROMETERS
from .inputs import Control
from .wiring import PLAYER_SECTIONS

Axis = Literal["x", "y", "z", "-x", "-y", "-z"]
_PLAYERS = tuple(PLAYER_SECTIONS)
Vector = tuple[float, ...]
_BUS_PINS = {0: {"SDA": 0, "SCL": 1}, 1: {"SDA": 2, "SCL": 3}}
_EVERY, _EVERY_AT_REST = 0.01, 1.0
_RESET_TIME = 0.1
_START_TIME = 0.05  # until its first sample it reads zeros, which would pass for level
_DEAD_ZONE = 0.2  # of a full push; no hand holds it level
_CHECK_WIRES = "Check its 3.3 V supply, ground, SDA and SCL wires"


class Settings(DeviceSection, frozen=True, kw_only=True):
    chip: Literal["mpu6050", "lsm6ds3"] = "mpu6050"
    i2c: Literal[0, 1] = 1
    right: Axis = "x"  # the sensor's axes that point to the picture's right, and to its top
    up: Axis = "y"
    slope: Annotated[int, Meta(ge=0, le=90)] = 0  # degrees by which the picture's top is raised, at rest
    stick: Literal[_PLAYERS] | None = None  # type: ignore[valid-type]
    stick_angle: Annotated[int, Meta(ge=5, le=60)] = 20

    @property
    def node(self) -> str:
        return f"/dev/i2c-{self.i2c}"

    def check(self, board: Board) -> None:
        if self.right[-1] == self.up[-1]:
            raise SettingError(
                "up", f'"{self.up}" is along the same axis as right ("{self.right}"). Give each its own.'
            )

    def claims(self, board: Board) -> Iterator[Claim]:
        for line, pin in _BUS_PINS[self.i2c].items():
            yield Claim(f"gpio{pin}", "i2c", f"I2C{self.i2c} {line}", bus=f"i2c{self.i2c}")

    def needs(self, board: Board) -> Iterator[Need]:
        yield Node(self.node, "i2c")
        yield Dependency("smbus2", "from smbus2 import SMBus")

    def device(self, name: str, context: DeviceContext) -> Device:
        return Tilt(name, self, context)

    def level_axes(self) -> tuple[Vector, Vector]:
        """In the sensor's terms, the two level directions at rest: to the player's left, and away."""
        right, up = _unit(self.right), _unit(self.up)
        out = [right[n - 2] * up[n - 1] - right[n - 1] * up[n - 2] for n in range(3)]
        slope = radians(self.slope)
        away = (along * cos(slope) - across * sin(slope) for along, across in zip(up, out, strict=True))
        return tuple(-part for part in right), tuple(away)


class Tilt(Device):
    def __init__(self, name: str, settings: Settings, context: DeviceContext) -> None:
        super().__init__(name)
        self._settings = settings
        self._chip = ACCELEROMETERS[settings.chip]
        self._axes = settings.level_axes()
        self._inputs = context.inputs
        self._source = context.inputs.source(name)
        self._bus: Any = None
        self._address = 0
        self._last: list[int] = []
        self._pushed = (0.0, 0.0)

    def open(self) -> None:
        from smbus2 import SMBus

        try:
            self._bus = SMBus(self._settings.i2c)
        except OSError as error:
            raise node_fault(self._settings.node, error) from None
        self._address = self._find()
        try:
            self._bus.write_byte_data(self._address, *self._chip.reset)
            time.sleep(_RESET_TIME)
            for write in (self._chip.start, *self._chip.set_up):
                self._bus.write_byte_data(self._address, *write)
            time.sleep(_START_TIME)
        except OSError as error:
            raise _silence(error) from None

    def work(self) -> None:
        self.interval = _EVERY_AT_REST if self.resting else _EVERY
        try:
            reading = self._bus.read_i2c_block_data(self._address, self._chip.first_reading, 6)
            if reading == self._last or not any(reading):
                self._check_that_it_runs()
        except OSError as error:
            raise _silence(error) from None
        if reading != self._last:
            self._last = reading
            # It reads 1 g along whichever axis points up, so a raised left edge is a lean to the right.
            counts = struct.unpack(self._chip.layout, bytes(reading))
            x, y = (_dot(axis, counts) / self._chip.counts_per_g for axis in self._axes)
            self._inputs.set_tilt((x, y))
            # A sensor is never quite still, and each report of a stick costs a tick.
            if self._settings.stick and (push := (self._push(x), self._push(y))) != self._pushed:
                self._pushed = push
                player = PLAYER_SECTIONS[self._settings.stick]
                self._source.axis(Control("x", player), push[0])
                self._source.axis(Control("y", player), push[1])

    def close(self) -> None:
        self._last, self._pushed = [], (0.0, 0.0)
        self._inputs.set_tilt(None)
        self._source.release()
        if self._bus:
            self._bus.close()

    def _find(self) -> int:
        """Nothing is written to a stranger: a HAT's clock chip has the MPU-6050's first address."""
        chip, stranger = self._chip, ""
        for address in chip.addresses:
            with suppress(OSError):
                if (identity := self._bus.read_byte_data(address, chip.identity_register)) in chip.identities:
                    return address
                stranger = f"the chip at {address:#x} is no {chip.title} (its ID is {identity:#04x})"
        if stranger:
            raise DeviceError(
                f"{stranger}. If two chips share that address, tie the sensor's address pin high."
            )
        addresses = " or ".join(map(hex, chip.addresses))
        raise DeviceError(f"no {chip.title} answers at {addresses}. {_CHECK_WIRES}, and [tilt] chip.")

    def _check_that_it_runs(self) -> None:
        register, value = self._chip.start
        if self._bus.read_byte_data(self._address, register) != value:
            raise DeviceError(f"it has lost its settings, so its supply probably dipped. {_CHECK_WIRES}.")

    def _push(self, lean: float) -> float:
        share = abs(lean) / sin(radians(self._settings.stick_angle))
        return copysign(max(0.0, share - _DEAD_ZONE) / (1 - _DEAD_ZONE), lean)


def _unit(axis: Axis) -> Vector:
    return tuple((-1.0 if axis[0] == "-" else 1.0) * (name == axis[-1]) for name in "xyz")


def _dot(one: Vector, other: Vector) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


def _silence(error: OSError) -> DeviceError:
    return DeviceError(f"it has stopped answering ({error.strerror}). {_CHECK_WIRES}.")
