"""What a driver can need of the Pi, beside its pins. The doctor and the installer read these."""

from typing import Literal, NamedTuple

Group = Literal["spi", "i2c", "gpio", "dialout", "input", "audio"]  # the service's user joins them all


class Dependency(NamedTuple):
    name: str  # as pip knows it
    test: str  # Python that fails without it, and touches no hardware


class Node(NamedTuple):
    """A device node that the service opens. With a `*`, it is any number of them."""

    path: str
    group: Group
    if_missing: str = ""  # the owner's next step, if boot settings do not make it


class GpioChip(NamedTuple):
    """The gpiochip that has the header's pins."""

    must_be_first: bool = False  # its library opens only /dev/gpiochip0


class Boot(NamedTuple):
    """Boot settings beyond those that follow from the claims on a bus."""

    lines: tuple[str, ...] = ()  # of config.txt
    blacklist: tuple[str, ...] = ()  # kernel modules
    isolate_core: bool = False


class SoundCard(NamedTuple):
    wanted: str | None  # its id or kind; without one, any will do, or none
    recordings: str | None  # the owner's folder of them, as the config has it


JACK_ON, JACK_OFF = "dtparam=audio=on", "dtparam=audio=off"

Need = Dependency | Node | GpioChip | Boot | SoundCard


# Here, as the installer builds it before any driver can be imported.
PANEL_LIBRARY = Dependency(
    "rgbmatrix", "from consoled.hal.displays.hub75.__main__ import check_library; check_library()"
)
