"""Stand-ins for a thread and the libraries, which join a real driver to a chip's model on a fake clock."""

import errno
import socket
from math import inf

import pytest
from evdev import AbsInfo, DeviceInfo
from evdev.eventio import EventIO

from consoled.hal.controls.gamepads import nodes

from .chips.input import ABS, KEY, InputBus


class FakeThread:
    """Steps a supervisor when its own thread would. A sleep puts its clock ahead, until the loop's catches up."""

    def __init__(self, clock):
        self._clock = clock
        self._due = self._sleeps_until = 0.0

    def now(self):
        return max(self._clock(), self._sleeps_until)

    def sleep(self, time):
        self._sleeps_until = self.now() + time

    def run(self, supervisor):
        device, now = supervisor.device, self._clock()
        woken = device.wanted.is_set() and (supervisor.state != "down" or device.missing)
        if now >= self._sleeps_until and (woken or now >= self._due):
            if woken:
                device.wanted.clear()
            wait = supervisor.step()
            self._due = inf if wait is None else self.now() + wait
            # The supervisor survives anything, and adds the advice only to an error that no driver foresaw.
            assert not supervisor.cause.endswith(device.advice), f"{device.name}: {supervisor.cause}"


class SpiDev:
    def __init__(self, chip):
        self.chip = chip

    def section(self, settings):
        """A section of the class `settings`, whose device opens this bus."""
        bus = self

        class OnTheModel(settings, frozen=True):
            def open_bus(self, hertz):
                assert hertz <= bus.chip.fastest
                bus.open()
                return bus

        return OnTheModel(spi="1.0")

    def open(self):
        pass

    def xfer2(self, data):
        return (self.chip.plugged and self.chip.transfer(data)) or bytes(len(data))

    def writebytes2(self, data):
        self.xfer2(data)

    def close(self):
        pass


class SMBus:
    def __init__(self, chip, address):
        self._chip, self._address = chip, address

    def read_i2c_block_data(self, address, register, count):
        return list(self._chip_at(address).read(register, count))

    def read_byte_data(self, address, register):
        return self.read_i2c_block_data(address, register, 1)[0]

    def write_byte_data(self, address, register, value):
        self._chip_at(address).write(register, value)

    def close(self):
        pass

    def _chip_at(self, address):
        if address != self._address or not self._chip.plugged:
            raise OSError(errno.EREMOTEIO, "no acknowledgement")
        return self._chip


class Serial:
    def __init__(self, chip):
        self.chip, self.received = chip, b""

    def write(self, data):
        try:
            self.received += self.chip.receive(data)
        except AssertionError as complaint:
            pytest.fail(str(complaint))  # which the supervisor cannot catch

    def read(self, most):
        data, self.received = self.received[:most], self.received[most:]
        return data

    def close(self):
        pass


class InputDevice(EventIO):
    def __init__(self, bus, path):
        self._near, self._far = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._near.setblocking(False)
        self.chip = chip = bus.open(path, self._far).chip
        self.fd, self.path, self.info = self._near.fileno(), path, DeviceInfo(*chip.id)
        self.name, self.phys, self.uniq = chip.name, chip.socket, chip.serial

    def capabilities(self, absinfo):
        return {KEY: sorted(self.chip.keys), ABS: sorted(self.chip.axes)}

    def absinfo(self, code):
        return AbsInfo(self.chip.values[code], *self.chip.axes[code][:2], 0, 0, 0)

    def read(self):
        if self._far not in self.chip.readers:
            raise OSError(errno.ENODEV, "unplugged")
        return super().read()

    def grab(self):
        pass

    def close(self):
        self._near.close()
        self._far.close()


def input_bus(folder, patch):
    """The gamepads' driver finds what is plugged into it."""
    bus = InputBus(folder)
    patch.setattr(nodes, "_CLASS", str(folder / "sys/class/input"))
    patch.setattr("evdev.InputDevice", lambda path: InputDevice(bus, path))
    return bus
