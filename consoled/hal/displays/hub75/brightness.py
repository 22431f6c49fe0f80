"""The library's brightness is CIE lightness. It turns each colour into 11 bits of light, and shows the top few."""

from math import ceil

_BITS = 11
_FAINTEST_TEXT = 120 / 255  # the engine's GREY
_KNEE, _SLOPE = 8, 902.3  # the curve is straight up to this lightness, and a cube above it


def dimmed(ceiling: int, percent: int, bits: int) -> int:
    """The brightness for that share of the ceiling's current, or else the least at which text is lit."""
    light = ceiling / _SLOPE if ceiling <= _KNEE else ((ceiling + 16) / 116) ** 3
    floor = _least_readable(min(bits, _BITS - 2))  # the two shortest pulses are too faint to carry text
    return min(ceiling, max(floor, round(_lightness(light * percent / 100))))


def enough_bits(ceiling: int, asked: int) -> int:
    """More than were asked for, if those would leave text dark even at the ceiling."""
    return next(bits for bits in range(asked, _BITS + 1) if _least_readable(bits) <= ceiling)


def _least_readable(bits: int) -> int:
    one_step = (2 ** (_BITS - bits) - 0.5) / (2**_BITS - 1)  # the library rounds, and then drops bits
    return ceil(_lightness(one_step) / _FAINTEST_TEXT)


def _lightness(light: float) -> float:
    return light * _SLOPE if light <= _KNEE / _SLOPE else 116 * float(light ** (1 / 3)) - 16
