"""Which header pins the lines of `config.txt` take."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from consoled.config.board import UART_TX_PINS, Board

from .files import BootLine, Overlay, numbers_in, overlays, switched_on

SWITCH_PINS = {"spi": {7, 8, 9, 10, 11}, "i2c_arm": {2, 3}, "i2c_vc": {0, 1}, "i2s": {18, 19, 20, 21}}
# For each overlay: the parameters that name its pins, and their defaults.
_MOVABLE = {
    "w1-gpio": {"gpiopin": 4},
    "w1-gpio-pullup": {"gpiopin": 4, "extpullup": 5},
    "pwm": {"pin": 18},
    "pwm-2chan": {"pin": 18, "pin2": 19},
    "pwm-pio": {"gpio": 4},
    "ws2812-pio": {"gpio": 4},
    "pwm-ir-tx": {"gpio_pin": 18},
    "gpio-ir": {"gpio_pin": 18},
    "gpio-ir-tx": {"gpio_pin": 18},
    "gpio-fan": {"gpiopin": 12},
    "gpio-key": {"gpio": 3},
    "gpio-shutdown": {"gpio_pin": 3},
    "gpio-poweroff": {"gpiopin": 26},
    "pps-gpio": {"gpiopin": 18},
    "i2c-gpio": {"i2c_gpio_sda": 23, "i2c_gpio_scl": 24},
}
_SPI = {"0": ({9, 10, 11}, (8, 7)), "1": ({19, 20, 21}, (18, 17, 16))}  # data pins, and stock selects
_FIRST_OF_PAIR = {f"uart{number}": pin for number, pin in UART_TX_PINS[4].items()} | {"uart1": 14}
_FIRST_OF_PAIR |= {"i2c0": 0, "i2c1": 2, "i2c3": 4, "i2c4": 8, "i2c5": 12, "i2c6": 22, "audremap": 12}
_FIRST_OF_PAIR_PI5 = {f"uart{number}": pin for number, pin in UART_TX_PINS[5].items()}
_FIRST_OF_PAIR_PI5 |= {"i2c0": 0, "i2c1": 2, "i2c2": 4, "i2c3": 6, "audremap": 12}
I2S_CARDS = ("hifiberry", "iqaudio", "justboom", "googlevoicehat", "max98357a", "i2s-", "rpi-dac", "allo-")
_OFF_THE_HEADER = r"vc4-f?kms-v3d.*|dwc2|nospi10|disable-(wifi|bt)(-pi5)?|miniuart-bt"
_NAMES_A_PIN = r"(\w+_)?(gpio|pin|gpiopin)(_?[ab\d])?"


class Taken(NamedTuple):
    by: str  # an overlay's name, a `dtparam` switch, or "gpio"
    pins: set[int]
    lines: list[BootLine]


def pins_taken(lines: list[BootLine], board: Board) -> Iterator[Taken]:
    for name, line in switched_on(lines).items():
        if name in SWITCH_PINS:
            yield Taken(name, SWITCH_PINS[name], [line])
    for overlay in overlays(lines):
        if (pins := _overlay_pins(overlay, board)) is None:
            named = (value for key, value in overlay.parameters.items() if re.fullmatch(_NAMES_A_PIN, key))
            pins = {int(value) for value in named if value.isdecimal()}
        yield Taken(overlay.name, pins, overlay.lines)
    for line in lines:
        pins_named, _, modes = line.value.partition("=")
        if line.key == "gpio" and re.search(r"\b(op|a\d)\b", modes):  # an input or a pull harms nothing
            yield Taken("gpio", numbers_in(pins_named), [line])


def unknown_overlays(lines: list[BootLine], board: Board) -> list[tuple[str, str]]:
    """The doubt and its remedy, for each overlay that may take pins that its line does not name."""
    return [
        (
            f"{overlay.lines[0]} is an overlay that consoled does not know, so it may take the cabinet's pins.",
            f"Remove it, or compare `dtoverlay -h {overlay.name}` with the pins that `consoled check` lists.",
        )
        for overlay in overlays(lines)
        if _overlay_pins(overlay, board) is None
    ]


def _overlay_pins(overlay: Overlay, board: Board) -> set[int] | None:
    name, given = overlay.name.removesuffix("-pi5"), overlay.parameters

    def pin(parameter: str, default: int) -> int:
        return int(value) if (value := given.get(parameter, "")).isdecimal() else default

    if name in _MOVABLE:
        return {pin(*pair) for pair in _MOVABLE[name].items()}
    if spi := re.fullmatch(r"spi([01])-(\d)cs", name):
        data, selects = _SPI[spi[1]]
        return data | {pin(f"cs{n}_pin", stock) for n, stock in enumerate(selects[: int(spi[2])])}
    if (first := (_FIRST_OF_PAIR_PI5 if board.generation == 5 else _FIRST_OF_PAIR).get(name)) is not None:
        return next((numbers_in(key) for key in given if key.startswith("pins_")), {first, first + 1})
    if name.startswith(I2S_CARDS):
        return SWITCH_PINS["i2s"]
    return set() if re.fullmatch(_OFF_THE_HEADER, name) else None
