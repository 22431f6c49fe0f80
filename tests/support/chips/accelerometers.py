"""`acceleration` is in g along the chip's own x, y and z: lying face up, it reads 1 on z."""

import struct
import time

from .i2c import I2cChip


class Accelerometer(I2cChip):
    start_time = 0.0  # real seconds of zeros after it is set up; a chip takes about 0.02

    def __init__(self, identity=None):
        self.identity = identity or self.identity
        self.acceleration = (0.0, 0.0, 1.0)
        self.writes = 0
        self.brown_out()

    def brown_out(self):
        """It comes back idle, with zeros for readings."""
        self.registers = dict(self.at_power_on)
        self._first_sample_at = 0.0

    def counts(self, layout, per_g):
        if time.monotonic() < self._first_sample_at:
            return bytes(6)
        return struct.pack(layout, *(max(-32768, min(32767, round(g * per_g))) for g in self.acceleration))

    def write(self, register, value):
        assert register in self.registers, f"the model lacks register {register:#x}"
        self.writes += 1
        self.registers[register] = value
        self._first_sample_at = time.monotonic() + self.start_time


class Mpu6050(Accelerometer):
    identity = 0x68
    at_power_on = ((0x6B, 0x40), (0x1A, 0), (0x1C, 0))
    _ready_at = 0.0

    def write(self, register, value):
        assert time.monotonic() >= self._ready_at, "written to during its reset"
        super().write(register, value)
        if register == 0x6B and value & 0x80:
            self.brown_out()
            self._ready_at = time.monotonic() + 0.1

    def read(self, register, count):
        if (register, count) != (0x3B, 6):
            assert count == 1
            return [self.identity if register == 0x75 else self.registers[register]]
        asleep = self.registers[0x6B] & 0x40
        return bytes(6) if asleep else self.counts(">hhh", 16384 >> (self.registers[0x1C] >> 3 & 3))


class Lsm6ds3(Accelerometer):
    identity = 0x69
    at_power_on = ((0x10, 0), (0x12, 0x04))

    def write(self, register, value):
        super().write(register, value)
        if register == 0x12 and value & 1:
            self.brown_out()

    def read(self, register, count):
        if (register, count) != (0x28, 6):
            assert count == 1
            return [self.identity if register == 0x0F else self.registers[register]]
        rate, scale = self.registers[0x10] >> 4, self.registers[0x10] >> 2 & 3
        data = self.counts("<hhh", 1000 / (0.061, 0.488, 0.122, 0.244)[scale]) if rate else bytes(6)
        return data if self.registers[0x12] & 0x04 else data[:1] * 6
