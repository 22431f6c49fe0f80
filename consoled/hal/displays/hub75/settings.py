"""The `[hub75]` section. Each option is checked here, as the library answers a bad one with a segfault."""

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import Claim, Percent, SettingError

from ...device import Device, DeviceContext
from ...needs import PANEL_LIBRARY, Boot, Need
from ...section import DeviceSection
from ...tile import Tile
from .brightness import dimmed, enough_bits
from .layout import Cable, PanelLayout

if TYPE_CHECKING:
    from consoled.engine import Size


SOUND_MODULE = "snd_bcm2835"
_SIGNALS = ("OE", "CLK", "LAT", "A", "B", "C", "D", "E")
_COLOURS = ("R1", "G1", "B1", "R2", "G2", "B2")
_REGULAR_CHAINS = ((11, 27, 7, 8, 9, 10), (12, 5, 6, 19, 13, 20), (14, 2, 3, 26, 16, 21))
_ADAFRUIT_CHAINS = ((5, 13, 6, 12, 16, 23),)
# For each mapping: the pins of _SIGNALS, then those of _COLOURS for each parallel chain.
_PINS = {
    "regular": ((18, 17, 4, 22, 23, 24, 25, 15), _REGULAR_CHAINS),
    "adafruit-hat": ((4, 17, 21, 22, 26, 27, 20, 24), _ADAFRUIT_CHAINS),
    "adafruit-hat-pwm": ((18, 17, 21, 22, 26, 27, 20, 24), _ADAFRUIT_CHAINS),
}
_SLOWDOWN = {3: 1, 4: 4, 5: 2}
_LEAST_REFRESH = 60  # below it the panel flickers
_ANY, _TWOS, _FOURS, _EIGHTS = (range(0, 257, step) for step in (1, 2, 4, 8))
# The widths and heights at which each type of multiplexing gives every pixel an LED of its own.
_MULTIPLEXING: dict[tuple[int, ...], tuple[Container[int], Container[int]]] = {
    (0,): (_ANY, _ANY),
    (1, 2, 17, 20): (_ANY, _FOURS),
    (3, 21): (_FOURS, _FOURS),
    (4, 8, 11, 12, 13, 14): (_EIGHTS, _EIGHTS),
    (5,): (_FOURS, _EIGHTS),
    (6,): (_TWOS, {32}),
    (7, 15): ({32}, range(16, 65, 8)),
    (9,): ({32}, {16}),
    (10,): (_FOURS, {20}),
    (16,): ({40}, {20}),
    (18, 19): (_EIGHTS, {16}),
    (22,): (_EIGHTS, {20, 40, 60}),
}
_FOUR_ROWS_AS_ONE = (7, 9, 15, 18)  # the other types of multiplexing drive two


class Settings(DeviceSection, frozen=True, kw_only=True):
    mapping: Literal["regular", "adafruit-hat", "adafruit-hat-pwm"]  # never guessed: a wrong one can do harm
    width: Annotated[int, Meta(ge=16, le=256)] = 64
    height: Annotated[int, Meta(ge=8, le=64, multiple_of=2)] = 64
    chain: Annotated[int, Meta(ge=1, le=8)] = 1
    parallel: Annotated[int, Meta(ge=1, le=3)] = 1
    stack: Annotated[int, Meta(ge=1, le=8)] = 1
    cable: Cable = "u"
    rotation: Literal[0, 90, 180, 270] = 0
    mirror: bool = False
    max_brightness: Percent = 50
    slowdown: Annotated[int, Meta(ge=0, le=10)] | None = None
    panel_type: Literal["standard", "fm6126a", "fm6127"] = "standard"
    addressing: Annotated[int, Meta(ge=0, le=5)] = 0
    multiplexing: Annotated[int, Meta(ge=0, le=22)] = 0
    colour_order: Literal["rgb", "rbg", "grb", "gbr", "brg", "bgr"] = "rgb"
    inverse_colours: bool = False
    scan_mode: Literal["progressive", "interlaced"] = "progressive"
    refresh_limit: Annotated[int, Meta(ge=0, le=1000)] = 0
    pwm_bits: Annotated[int, Meta(ge=1, le=11)] = 9
    pwm_nanoseconds: Annotated[int, Meta(ge=50, le=3000)] = 130
    pwm_dither_bits: Annotated[int, Meta(ge=0, le=2)] = 1  # at 0, 64 rows refresh under 120 times a second
    hardware_pulsing: bool = True

    @property
    def enable_pin(self) -> int:
        """OE. The panel is dark while it is high."""
        return _PINS[self.mapping][0][0]

    @property
    def layout(self) -> PanelLayout:
        return PanelLayout(*(getattr(self, key) for key in PanelLayout._fields))

    def check(self, board: Board) -> None:
        if self.parallel > len(_PINS[self.mapping][1]):
            raise SettingError(
                "parallel", f"the {self.mapping} mapping has one output. Use 1, and set chain."
            )
        if board.generation == 5 and self.addressing not in (0, 2):
            raise SettingError("addressing", f"a Pi 5 cannot drive type {self.addressing}. Use 0 or 2.")
        if 0 < self.refresh_limit < _LEAST_REFRESH:
            raise SettingError(
                "refresh_limit", f"the panel would flicker. Use {_LEAST_REFRESH} or more, or 0 for no limit."
            )
        self.layout.check()
        self._check_multiplexing()
        if self.scan_mode == "interlaced":
            self._check_interlacing()

    def _check_multiplexing(self) -> None:
        fitting = sorted(
            kind
            for kinds, (widths, heights) in _MULTIPLEXING.items()
            if self.width in widths and self.height in heights
            for kind in kinds
        )
        if self.multiplexing not in fitting:
            raise SettingError(
                "multiplexing",
                f"type {self.multiplexing} is not for a {self.width}x{self.height} panel. "
                f"Give one panel's width and height, or use {', '.join(map(str, fitting))}.",
            )
        # The library takes such a panel for twice its height, and most mappers move the picture off its LEDs.
        if self.multiplexing == 19 and (
            self.parallel > 1 or self.layout.mappers() not in ("", "Rotate:90", "Mirror:H")
        ):
            raise SettingError(
                "multiplexing",
                "type 19 cannot be laid out so. Use one row of panels, with at most one of mirror and rotation = 90.",
            )

    def _check_interlacing(self) -> None:
        advice = 'Use "progressive".'
        if self.addressing == 5:
            raise SettingError("scan_mode", f"addressing 5 can only step from a row to the next. {advice}")
        as_one = 4 if self.multiplexing in _FOUR_ROWS_AS_ONE else 2 if self.multiplexing else 1
        if (rows := self.height // as_one // 2) % 2:  # the library would skip one, and read past its buffer
            raise SettingError(
                "scan_mode", f"a panel that scans an odd number of rows ({rows}) cannot interlace. {advice}"
            )

    def claims(self, board: Board) -> Iterator[Claim]:
        signals, chains = _PINS[self.mapping]
        pins = dict(zip(signals, _SIGNALS, strict=True))
        if self.height <= 32 and self.addressing == 0:
            del pins[signals[-1]]
        for chain in chains[: self.parallel]:
            pins.update(zip(chain, _COLOURS, strict=True))
        if self.mapping != "regular":
            pins = {4: "OE jumper", 18: "OE jumper"} | pins  # the library resets both, bridged or not
        for pin, signal in pins.items():
            yield Claim(f"gpio{pin}", "mapping", f"{signal} of the {self.mapping} mapping")

    def needs(self, board: Board) -> Iterator[Need]:
        yield PANEL_LIBRARY
        # The panel's pulses and the Pi's own sound need the same PWM block.
        if self.hardware_pulsing and self.enable_pin == 18 and board.generation != 5:
            yield Boot(("dtparam=audio=off",), blacklist=(SOUND_MODULE,))
        # Dark from the first moment, and when the library lets the pin float.
        yield Boot((f"gpio={self.enable_pin}=op,dh,pu",), isolate_core=True)

    def dimensions(self) -> tuple[int, int]:
        return self.layout.dimensions()

    def tiles(self) -> list[Tile]:
        return list(self.layout.tiles())

    def size(self) -> "Size":
        from consoled.engine import Size  # the helper process starts sooner without it

        return Size(*self.dimensions())

    def device(self, name: str, context: DeviceContext) -> Device:
        from .panel import Panel  # as for the engine

        return Panel(name, context.config_path, self.enable_pin)

    def slowdown_on(self, board: Board) -> int:
        return _SLOWDOWN.get(board.generation or 3, 1) if self.slowdown is None else self.slowdown

    def library_brightness(self, percent: int) -> int:
        return dimmed(self.max_brightness, percent, enough_bits(self.max_brightness, self.pwm_bits))

    def library_options(self, board: Board) -> dict[str, object]:
        """The fields of `RGBMatrixOptions`."""
        options: dict[str, object] = {
            "hardware_mapping": self.mapping,
            "cols": self.width,
            "rows": self.height,
            "chain_length": self.chain,
            "parallel": self.parallel,
            "brightness": self.max_brightness,
            "gpio_slowdown": self.slowdown_on(board),
            "row_address_type": self.addressing,
            "multiplexing": self.multiplexing,
            "led_rgb_sequence": self.colour_order.upper(),
            "inverse_colors": self.inverse_colours,
            "scan_mode": int(self.scan_mode == "interlaced"),
            "limit_refresh_rate_hz": self.refresh_limit,
            "pwm_bits": enough_bits(self.max_brightness, self.pwm_bits),
            "pwm_lsb_nanoseconds": self.pwm_nanoseconds,
            "pwm_dither_bits": self.pwm_dither_bits,
            "disable_hardware_pulsing": not self.hardware_pulsing,
            "rp1_rio": 0,  # the Pi 5's other backend overwrites every pin, the chips' selects included
            "drop_privileges": 0,
        }
        if self.panel_type != "standard":
            options["panel_type"] = self.panel_type.upper()
        if mappers := self.layout.mappers():
            options["pixel_mapper_config"] = mappers
        return options
