"""The header's pins, through gpiozero on lgpio. The buzzer and the lamps share one factory."""

import os
import struct
from functools import cache
from threading import Lock
from typing import Any

from consoled.config.section import pin_number

from ..device import DeviceError, node_fault
from ..needs import Dependency, GpioChip

PIN_NEEDS = (  # of a driver that calls `output_pin`
    GpioChip(),
    # Pip can land on a release that is an empty module.
    Dependency("lgpio", "from lgpio import gpiochip_open"),
    Dependency("gpiozero", "from gpiozero.pins.lgpio import LGPIOFactory"),
)
_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_GET_CHIP_INFO = 0x8044B401
_CHIP_INFO = struct.Struct("32s32sI")
_opening = Lock()


def output_pin(pin: str, *, invert: bool = False) -> Any:
    """A `gpiozero.OutputDevice`, switched off. With `invert`, on is low."""
    with _opening:
        factory = _factory()
    import gpiozero
    import lgpio

    try:
        return gpiozero.OutputDevice(pin_number(pin), pin_factory=factory, active_high=not invert)
    except lgpio.error as error:
        raise pin_fault(pin, error.value) from None


def pin_fault(pin: str, cause: object) -> DeviceError:
    return DeviceError(
        f"{pin} cannot be taken ({cause}). Another program or an overlay may hold it: run `consoled doctor`."
    )


def header_chip() -> int:
    """The number of the gpiochip that has the header's pins. It has moved between kernels, but its label has not."""
    import fcntl

    for number in range(32):
        node = f"/dev/gpiochip{number}"
        try:
            descriptor = os.open(node, os.O_RDWR)
        except FileNotFoundError:
            continue
        except OSError as error:
            raise node_fault(node, error) from None
        try:
            _, label, _ = _CHIP_INFO.unpack(fcntl.ioctl(descriptor, _GET_CHIP_INFO, bytes(_CHIP_INFO.size)))
        finally:
            os.close(descriptor)
        if label.rstrip(b"\0").decode() in _HEADER_LABELS:
            return number
    raise DeviceError("no /dev/gpiochip has a Raspberry Pi's header. Off a Pi, use `consoled run --virtual`.")


@cache
def _factory() -> Any:
    chip = header_chip()
    if not os.access(".", os.W_OK):
        raise DeviceError(
            f"lgpio needs to make a file in {os.getcwd()}. Start consoled in a writable folder."
        )
    from gpiozero.pins.lgpio import LGPIOFactory  # named, so that gpiozero cannot fall back to another

    return LGPIOFactory(chip)
