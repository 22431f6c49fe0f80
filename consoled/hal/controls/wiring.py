"""The players' sections and `[buttons]`: which control is on which pin or channel."""

from collections.abc import Iterator

from consoled.config.board import Board
from consoled.config.section import Adc, Claim, Gpio, GpioOrAdc, SettingError
from consoled.engine.controls import PLAYERS

from ..needs import GpioChip, Need
from ..section import DeviceSection
from .inputs import POWER, ROLES, Control, Wire

PLAYER_SECTIONS = {f"player{player + 1}": player for player in range(PLAYERS)}


class Wired(DeviceSection, frozen=True, kw_only=True):
    def wires(self, player: int = 0) -> Iterator[Wire]:
        for role in (*ROLES, POWER):
            if pin := getattr(self, role, None):
                yield Wire(pin, Control(role, player), getattr(self, f"invert_{role}", False))

    def needs(self, board: Board) -> Iterator[Need]:
        if any(wire.pin.startswith("gpio") for wire in self.wires()):
            yield GpioChip()

    def claims(self, board: Board) -> Iterator[Claim]:
        for wire in self.wires():
            yield Claim(wire.pin, wire.control.role, wire.control.role)


class Buttons(Wired, frozen=True, kw_only=True):
    pause: GpioOrAdc | None = None
    reset: GpioOrAdc | None = None
    # Not a channel, which floats without a pull-up and reads as held without its chip.
    power: Gpio | None = None


class Player(Wired, frozen=True, kw_only=True):
    x: Adc | None = None
    y: Adc | None = None
    knob: Adc | None = None
    up: GpioOrAdc | None = None
    down: GpioOrAdc | None = None
    left: GpioOrAdc | None = None
    right: GpioOrAdc | None = None
    fire: GpioOrAdc | None = None
    action: GpioOrAdc | None = None
    invert_x: bool = False
    invert_y: bool = False
    invert_knob: bool = False

    def check(self, board: Board) -> None:
        for axis in ("x", "y", "knob"):
            if getattr(self, f"invert_{axis}") and not getattr(self, axis):
                raise SettingError(
                    f"invert_{axis}", f"this player has no {axis}. Add one, or remove this key."
                )
