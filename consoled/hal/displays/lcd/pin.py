"""An LCD's output pin, straight on the kernel's GPIO device.

In a helper, gpiozero would cost 7 MiB and 50 wakes a second, and its lgpio would take the name of the daemon's pipe.
"""

import os
import struct
from fcntl import ioctl

from consoled.config.section import pin_number

from ...bus.gpio import header_chip, pin_fault

# From linux/gpio.h.
_GET_LINE, _SET_VALUES = 0xC250B407, 0xC010B40F
_OUTPUT, _FIRST_VALUES = 8, 2
# The pin and its user; flags; one attribute, with its value and mask; one line; and in the reply, its descriptor.
_LINE_REQUEST = struct.Struct("I252x32s QI20x I4xQQ216x I24x i")
_VALUES = struct.Struct("QQ")


class Pin:
    """An output pin, which starts off. With `invert`, on is low."""

    def __init__(self, pin: str, invert: bool = False) -> None:
        self._invert = invert
        request = _LINE_REQUEST.pack(pin_number(pin), b"consoled", _OUTPUT, 1, _FIRST_VALUES, invert, 1, 1, 0)
        chip = os.open(f"/dev/gpiochip{header_chip()}", os.O_RDWR)
        try:
            self._line: int = _LINE_REQUEST.unpack(ioctl(chip, _GET_LINE, request))[-1]
        except OSError as error:
            raise pin_fault(pin, error.strerror) from None
        finally:
            os.close(chip)

    def set(self, on: bool) -> None:
        ioctl(self._line, _SET_VALUES, _VALUES.pack(on != self._invert, 1))

    def close(self) -> None:
        os.close(self._line)
