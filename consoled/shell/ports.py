"""What the screens need from the cabinet's devices."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from consoled.hal.controls.admitted import Admitted
from consoled.hal.controls.power_button import PowerButton
from consoled.hal.tile import Tile
from consoled.party import Party

if TYPE_CHECKING:
    from consoled.teleball.line import RadioLine

PowerAction = Literal["poweroff", "reboot"]  # as systemd names them


class DeviceStatus(NamedTuple):
    name: str
    state: str  # starting, up, unverified or down
    cause: str


class Vitals(NamedTuple):
    """Of the computer. None is for what it does not have, or does not say."""

    host_name: str
    address: str | None
    celsius: float | None
    under_voltage: bool | None


class Power(Protocol):
    def request(self, action: PowerAction) -> None:
        """Returns at once. Raises OSError if it could not be passed on."""


class Phones(Protocol):
    """The web page, when it is open to the LAN."""

    party: Party

    @property
    def guests(self) -> int: ...

    def join_code(self) -> Sequence[Sequence[int]]:
        """The rows of a QR code that lets a phone in, 1 for dark; none while there is no address to give."""


class Gamepads(Protocol):
    """Teaching a pad its buttons. Meanwhile no pad works the controls."""

    @property
    def mapping_prompt(self) -> str:
        """What to press next; empty once the mapping is over."""

    @property
    def mapping_kept(self) -> bool:
        """Whether the mapping that is over gave a pad new buttons."""

    @property
    def newcomer_buttons(self) -> set[int] | None:
        """The buttons that are down on the last pad taken, or None once it has gone."""

    def take_newcomer(self) -> int | None:
        """The seat of a pad whose buttons are a guess, if there is one. No pad is given twice."""

    def start_mapping(self, offered: bool = False) -> None:
        """An offered one is for the last pad taken, and no other."""

    def stop_mapping(self) -> None: ...


class InputState(Protocol):
    """What the screens know of the inputs, beside the pads."""

    sideways_only: bool  # no control goes up or down, so left and right do that job on pages
    pads_lost: int
    typed: str  # this tick's letter from a keyboard, or a backspace, while the top screen takes text
    guest_pressed_last: bool
    admitted: Admitted | None  # None for everyone
    fired_at_cabinet: tuple[int, ...]  # the players whose fire was pressed on this tick, by no guest
    used_at_cabinet: bool
    power_button: PowerButton

    def has_pause_button(self, player: int) -> bool: ...


class Hardware(Protocol):
    @property
    def inputs(self) -> InputState: ...

    @property
    def phones(self) -> Phones | None: ...

    @property
    def gamepads(self) -> Gamepads | None: ...

    @property
    def line(self) -> "RadioLine | None":
        """To the link, on a cabinet that has a radio or a UDP peer."""

    @property
    def power(self) -> Power | None:
        """Only the installed service has it."""

    @property
    def has_pause_button(self) -> bool: ...

    @property
    def tiles(self) -> Sequence[Tile]:
        """The panels of the games' display."""

    def statuses(self) -> list[DeviceStatus]: ...

    def vitals(self) -> Vitals | None:
        """As of the last call; None at first."""

    def analog_readings(self) -> Mapping[str, int]: ...

    def calibrate(self, pin: str, low: int, centre: int, high: int) -> None: ...

    def forget_calibration(self) -> None: ...

    def now(self) -> datetime | None:
        """The local time, or None while the clock cannot be trusted."""
