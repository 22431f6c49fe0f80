"""Maths that gives the same bits on every machine, so that a replay ends alike wherever it is played.

Each system's library rounds `sin` and its kin in its own way, and a bouncing ball magnifies the last bit.
These use only + - * / and `sqrt`, which IEEE 754 defines exactly. Saved replays depend on every bit of them.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import copysign, fmod, frexp, fsum, inf, ldexp, pi, sqrt, tau
from random import Random

# Each constant in two parts. The first has so few bits that its multiples are exact.
_QUARTER_TURN, _QUARTER_TURN_REST = 1.5707963109016418, 1.5893254773528196e-08
_LN_2, _LN_2_REST = 0.6931471675634384, 1.2996506893889889e-08
_use_system = False


@contextmanager
def system_maths() -> Iterator[None]:
    """Within this, all of these are the system's own, with which replays of format 1 were recorded."""
    global _use_system
    before, _use_system = _use_system, True
    try:
        yield
    finally:
        _use_system = before


def sin(angle: float) -> float:
    return math.sin(angle) if _use_system else _sine(angle, 0)


def cos(angle: float) -> float:
    return math.cos(angle) if _use_system else _sine(angle, 1)


def tan(angle: float) -> float:
    return math.tan(angle) if _use_system else _sine(angle, 0) / _sine(angle, 1)


def _sine(angle: float, quarters_on: int) -> float:
    """Taylor's series, about the nearest quarter turn."""
    if not -1e8 < angle < 1e8:
        return angle if math.isnan(angle) else _sine(fmod(angle, tau), quarters_on)
    quarters = math.floor(angle * 0.6366197723675814 + 0.5)
    x = angle - quarters * _QUARTER_TURN - quarters * _QUARTER_TURN_REST
    z = x * x
    quarters += quarters_on
    if quarters & 1:
        tail = 1 / 3628800 - z * (1 / 479001600 - z * (1 / 87178291200 - z / 20922789888000.0))
        value = 1.0 - z * (0.5 - z * (1 / 24 - z * (1 / 720 - z * (1 / 40320 - z * tail))))
    else:
        tail = 1 / 39916800 - z * (1 / 6227020800 - z / 1307674368000.0)
        value = x - x * z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * (1 / 362880 - z * tail))))
    return -value if quarters & 2 else value


def _atan_of_sixteenths(top: int) -> float:
    """Euler's series, in whole numbers."""
    square = 256 + top * top
    term, added, step = (16 * top << 80) // square, 0, 0
    while term:
        added, step = added + term, step + 2
        term = term * step * top * top // ((step + 1) * square)
    return added / (1 << 80)


_ATANS = [_atan_of_sixteenths(top) for top in range(17)]


def atan2(y: float, x: float) -> float:
    """The angle of the point (x, y), from -pi to pi."""
    if _use_system or not (x and y and -inf < x < inf and -inf < y < inf):
        return math.atan2(y, x)  # on an axis, C defines the answer exactly
    across, up = abs(x), abs(y)
    slope = across / up if up > across else up / across
    nearest = int(slope * 16.0 + 0.5)
    rest = (slope * 16.0 - nearest) / (16.0 + slope * nearest)
    z = rest * rest
    angle = _ATANS[nearest] + (rest - rest * z * (1 / 3 - z * (1 / 5 - z * (1 / 7 - z / 9.0))))
    if up > across:
        angle = pi / 2 - angle
    return copysign(pi - angle if x < 0 else angle, y)


def atan(slope: float) -> float:
    return math.atan(slope) if _use_system else atan2(slope, 1.0)


def asin(x: float) -> float:
    return math.asin(x) if _use_system else atan2(x, sqrt((1 - x) * (1 + x)))


def acos(x: float) -> float:
    return math.acos(x) if _use_system else atan2(sqrt((1 - x) * (1 + x)), x)


def hypot(x: float, y: float) -> float:
    """The length of (x, y)."""
    return math.hypot(x, y) if _use_system else sqrt(x * x + y * y)


def dist(start: Sequence[float], end: Sequence[float]) -> float:
    """From one (x, y) to another."""
    (x0, y0), (x1, y1) = start, end
    return hypot(x1 - x0, y1 - y0)


def exp(x: float) -> float:
    if _use_system or not -1000 < x < 1000:
        return math.exp(x)
    doublings = round(x / _LN_2)
    rest, value = x - doublings * _LN_2 - doublings * _LN_2_REST, 1.0
    for step in range(13, 0, -1):
        value = 1.0 + value * rest / step
    return ldexp(value, doublings)


def log(x: float, base: float | None = None) -> float:
    if _use_system or not 0 < x < inf:
        return math.log(x) if base is None else math.log(x, base)
    share, doublings = frexp(x)
    if share < 0.7:
        share, doublings = share * 2, doublings - 1
    ratio, series = (share - 1) / (share + 1), 0.0
    for odd in range(21, 0, -2):
        series = 1 / odd + series * ratio * ratio
    value = doublings * _LN_2 + (2 * ratio * series + doublings * _LN_2_REST)
    return value if base is None else value / log(base)


def power(x: float, exponent: float) -> float:
    """`x ** exponent`, for fractions."""
    if _use_system or not x:
        return math.pow(x, exponent)
    if exponent == 0.5:
        return sqrt(x)
    if exponent % 1:
        return exp(exponent * log(x))
    value = 1.0
    for bit in f"{abs(int(exponent)):b}":
        value *= value * x if bit == "1" else value
    return 1 / value if exponent < 0 else value


def total(numbers: Iterable[float]) -> float:
    """`sum`, for fractions: Python 3.12 changed how that rounds them."""
    return sum(numbers) if _use_system else fsum(numbers)


class _PortableRandom(Random):
    """The distributions that `Random` works out with the system's library."""

    gauss_next: float | None

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        # The Box-Muller method makes two at a time.
        value, self.gauss_next = self.gauss_next, None
        if value is None:
            angle, radius = self.random() * tau, sqrt(2 * self.expovariate())
            value, self.gauss_next = cos(angle) * radius, sin(angle) * radius
        return mu + value * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        return self.gauss(mu, sigma)

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return exp(self.gauss(mu, sigma))

    def expovariate(self, lambd: float = 1.0) -> float:
        return -log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha: float) -> float:
        return exp(self.expovariate(alpha))

    def weibullvariate(self, alpha: float, beta: float) -> float:
        return alpha * power(self.expovariate(), 1 / beta)


def seeded_random(seed: int) -> Random:
    """What a game and its computer players have as `self.random`."""
    return Random(seed) if _use_system else _PortableRandom(seed)
