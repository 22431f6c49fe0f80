"""Arithmetic on sound, as bytes of 16-bit mono samples."""

import warnings
from array import array
from collections.abc import Iterable
from functools import reduce

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    import audioop  # from Python 3.13 it comes from audioop-lts

WIDTH = 2  # bytes
LOUDEST = 29_000  # an MP3 or a card's resampler overshoots a little


class SampleReader:
    """Reads a stream of pieces in blocks of any length."""

    def __init__(self, pieces: Iterable[bytes]) -> None:
        self._pieces = iter(pieces)
        self._ahead = b""

    def read(self, count: int) -> bytes:
        """Silence fills up the last block, and those after it are empty."""
        size, ahead = count * WIDTH, self._ahead
        while len(ahead) < size and (piece := next(self._pieces, None)) is not None:
            ahead += piece
        self._ahead = ahead[size:]
        return ahead and ahead[:size].ljust(size, b"\0")


def ramp_length(rate: int) -> int:
    """How many samples a change of level takes, so that it does not click."""
    return rate // 500


def scaled(samples: bytes, level: float) -> bytes:
    return audioop.mul(samples, WIDTH, level)


def ramped(samples: bytes, start: float, end: float, length: int) -> bytes:
    """The level goes from `start` to `end` over the first `length` samples."""
    step = (end - start) / length
    head = [int(one * (start + step * at)) for at, one in enumerate(array("h", samples[: length * WIDTH]))]
    return array("h", head).tobytes() + scaled(samples[length * WIDTH :], end)


def faded_in(samples: bytes, length: int) -> bytes:
    return ramped(samples, 0, 1, length)


def faded_out(samples: bytes, length: int) -> bytes:
    return audioop.reverse(faded_in(audioop.reverse(samples, WIDTH), length), WIDTH)


def added(blocks: Iterable[bytes]) -> bytes:
    return reduce(lambda total, block: audioop.add(total, block, WIDTH), blocks)


def stereo(samples: bytes) -> bytes:
    return audioop.tostereo(samples, WIDTH, 1, 1)
