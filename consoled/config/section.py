"""What every section of the config has in common."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta, Struct

from .board import Board

_GPIO = r"gpio(?:1?\d|2[0-7])"
Gpio = Annotated[str, Meta(pattern=rf"^{_GPIO}$", description='a BCM pin from "gpio0" to "gpio27"')]
Adc = Annotated[str, Meta(pattern=r"^adc[0-7]$", description='an MCP3008 channel from "adc0" to "adc7"')]
GpioOrAdc = Annotated[
    str, Meta(pattern=rf"^(?:{_GPIO}|adc[0-7])$", description='"gpio0" to "gpio27", or "adc0" to "adc7"')
]
Percent = Annotated[int, Meta(ge=1, le=100)]


def pin_number(pin: str) -> int:
    """12 for "gpio12", and 4 for "adc4"."""
    return int(pin.removeprefix("gpio").removeprefix("adc"))


class Claim(NamedTuple):
    """Something that a section takes for itself: a pin ("gpio12"), a channel ("adc0") or a select ("spi1.0")."""

    resource: str
    key: str  # the key that the owner would change to move it
    use: str
    bus: str = ""  # claims that name the same bus may share


class SettingError(Exception):
    """A key's value does not go with the rest of its section, or with this Pi."""

    def __init__(self, key: str, cause_and_fix: str) -> None:
        super().__init__(f"{key}: {cause_and_fix}")


class Section(Struct, forbid_unknown_fields=True, frozen=True, kw_only=True):
    verbatim: ClassVar[tuple[str, ...]] = ()  # keys whose letter case matters, such as paths

    def check(self, board: Board) -> None:
        """Raises SettingError for what the keys' own types cannot refuse."""

    def claims(self, board: Board) -> Iterable[Claim]:
        return ()
