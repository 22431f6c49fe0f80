"""Turns notes into samples, for a sound card as it plays and for the MP3 module's card.

A note is a few whole cycles, worked out once and repeated. A sound comes in short pieces, so that even the
longest begins at once and takes little memory.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import sin, tau
from random import Random

from .samples import LOUDEST, WIDTH, SampleReader, added, faded_in, faded_out, ramp_length, scaled

# The engine's own types fit these. They are plain so that the helper process need not load it.
Notes = Sequence[tuple[float, int]]  # hertz and milliseconds
Parts = Sequence[tuple[str, Notes]]  # each voice's wave and notes, the tune first

# Each wave at a point of its cycle, from 0 to 1.
_WAVES: dict[str, Callable[[float], float]] = {
    "square": lambda at: 1 if at < 0.5 else -1,
    "sawtooth": lambda at: 2 * at - 1,
    "triangle": lambda at: 1 - abs(4 * at - 2),
    "sine": lambda at: sin(tau * at),
}
# These make all waves sound about as loud.
_HEIGHTS = {"square": 8200, "sawtooth": 11600, "triangle": 18400, "sine": 16400, "noise": 9000}
_BACKING_SHARE = 0.6  # so that the tune stands out
_PIECE = 2048  # samples
_LOOP = 1024  # samples in which whole cycles come within two cents of any pitch
_LOWEST = 8  # hertz


def peak(parts: Parts) -> float:
    """No sample of the sound is larger."""
    return min(_height(parts), LOUDEST)


def synthesize(parts: Parts, rate: int) -> Iterator[bytes]:
    voices = [SampleReader(_voice(wave, notes, rate)) for wave, notes in parts]
    level = peak(parts) / _height(parts)
    left = rate * sum(milliseconds for _, milliseconds in parts[0][1]) // 1000
    while (count := min(left, _PIECE)) > 0:
        blocks = (voice.read(count) or bytes(count * WIDTH) for voice in voices)
        yield added(scaled(block, level * _share(place)) for place, block in enumerate(blocks))
        left -= count


def _share(place: int) -> float:
    return _BACKING_SHARE if place else 1


def _height(parts: Parts) -> float:
    return sum(_HEIGHTS[wave] * _share(place) for place, (wave, _) in enumerate(parts))


def _voice(wave: str, notes: Notes, rate: int) -> Iterator[bytes]:
    elapsed = start = 0
    for hertz, milliseconds in notes:
        elapsed += milliseconds
        end = rate * elapsed // 1000  # by the clock, or rounding would pull the voices apart
        yield from _note(wave, hertz, end - start, rate)
        start = end


def _note(wave: str, hertz: float, count: int, rate: int) -> Iterator[bytes]:
    fade = ramp_length(rate)
    audible = _LOWEST <= hertz < rate / 2 and count > 2 * fade
    loop = _loop(wave, hertz, rate) if audible else bytes(WIDTH)
    done = 0
    while (left := count - done) > 0:
        length = left if left < _PIECE + fade else _PIECE  # the last piece holds the whole fade
        start = done * WIDTH % len(loop)
        end = start + length * WIDTH
        piece = (loop * (end // len(loop) + 1))[start:end]
        if audible and not done:
            piece = faded_in(piece, fade)
        yield faded_out(piece, fade) if audible and length == left else piece
        done += length


@lru_cache(maxsize=128)
def _loop(wave: str, hertz: float, rate: int) -> bytes:
    if wave == "noise":
        return _noise(hertz, rate)
    pace = Fraction(hertz / rate).limit_denominator(max(_LOOP, round(rate / hertz)))
    form, height, (cycles, count) = _WAVES[wave], _HEIGHTS[wave], pace.as_integer_ratio()
    return array("h", [int(height * form(at * cycles % count / count)) for at in range(count)]).tobytes()


def _noise(hertz: float, rate: int) -> bytes:
    """Half a second of noise that has a pitch, and is the same each time."""
    hold = max(1, round(rate / hertz / 4))
    steps = array("h", scaled(Random(hertz).randbytes(rate // 2 // hold * WIDTH), _HEIGHTS["noise"] / 2**15))
    samples = steps * hold
    for offset in range(hold):
        samples[offset::hold] = steps
    return samples.tobytes()
