"""Switches' and LCDs' pins, straight on the kernel's GPIO device.

lgpio wakes 2,000 times a second while it listens for edges. In a helper, gpiozero would cost 7 MiB and 50 wakes a
second, and its lgpio would take the name of the daemon's pipe.
"""

import os
import struct

from consoled.config.section import pin_number

from .gpio import header_chip, pin_fault

# From linux/gpio.h.
_GET_LINE, _GET_VALUES, _SET_VALUES = 0xC250B407, 0xC010B40E, 0xC010B40F
_INPUT, _OUTPUT, _BOTH_EDGES, _PULL_UP = 4, 8, 48, 256
_FIRST_VALUES, _FALLING = 2, 2
# The pin and its user; flags; an attribute, with its value and mask; one line; and in the reply, its descriptor.
_LINE_REQUEST = struct.Struct("I252x32s QI20x I4xQQ216x I24x i")
_VALUES = struct.Struct("QQ")
_EDGE = struct.Struct("8xI36x")
_QUEUED_EDGES = 16


class OutputLine:
    """An output pin, which starts off. With `invert`, on is low."""

    def __init__(self, pin: str, invert: bool = False) -> None:
        self._invert = invert
        self._descriptor = _request(pin, _OUTPUT, first_level=invert)

    def set(self, on: bool) -> None:
        _ioctl(self._descriptor, _SET_VALUES, _VALUES.pack(on != self._invert, 1))

    def close(self) -> None:
        os.close(self._descriptor)


class InputLine:
    """A pin that is pulled up. Its `descriptor` can be read once it has changed."""

    def __init__(self, pin: str) -> None:
        self.descriptor = _request(pin, _INPUT | _PULL_UP | _BOTH_EDGES)
        os.set_blocking(self.descriptor, False)

    def is_low(self) -> bool:
        return not _VALUES.unpack(_ioctl(self.descriptor, _GET_VALUES, _VALUES.pack(0, 1)))[0]

    def edges(self) -> list[bool]:
        """For each since the last call, whether it fell."""
        try:
            events = os.read(self.descriptor, _QUEUED_EDGES * _EDGE.size)
        except BlockingIOError:
            return []
        return [kind == _FALLING for (kind,) in _EDGE.iter_unpack(events)]

    def close(self) -> None:
        os.close(self.descriptor)


def _request(pin: str, flags: int, first_level: bool | None = None) -> int:
    attribute = (0, 0, 0, 0) if first_level is None else (1, _FIRST_VALUES, first_level, 1)
    request = _LINE_REQUEST.pack(pin_number(pin), b"consoled", flags, *attribute, 1, 0)
    chip = os.open(f"/dev/gpiochip{header_chip()}", os.O_RDWR)
    try:
        return int(_LINE_REQUEST.unpack(_ioctl(chip, _GET_LINE, request))[-1])
    except OSError as error:
        raise pin_fault(pin, error.strerror) from None
    finally:
        os.close(chip)


def _ioctl(descriptor: int, request: int, argument: bytes) -> bytes:
    from fcntl import ioctl  # Windows has none, and imports this for its virtual cabinet

    return ioctl(descriptor, request, argument)
