"""Makes sound files, from notes or from an owner's recording."""

import shutil
import subprocess
import wave
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from math import sin, tau
from pathlib import Path
from random import Random

from consoled.engine import Note, Sound
from consoled.errors import UserError

RATE = 22_050
_MOST_MINUTES = 20  # of a recording
_OWN_RATE = 44_100
_FADE = RATE // 500  # samples at each end of a note, against clicks
# Each wave's sample at a point of its cycle, from 0 to 1. Their heights make all sound about as loud.
_WAVES: dict[str, Callable[[float], float]] = {
    "square": lambda at: 8200 if at < 0.5 else -8200,
    "sawtooth": lambda at: 11600 * (2 * at - 1),
    "triangle": lambda at: 18400 * (1 - abs(4 * at - 2)),
    "sine": lambda at: 16400 * sin(tau * at),
}
_NOISE_LEVEL = 9000
_BACKING_SHARE = 0.6  # so that the tune stands out
_LOUDEST = 29_000  # MP3 overshoots a little


def render(sound: Sound | None, target: Path) -> None:
    """`target` ends in .wav or .mp3. No sound makes a moment's silence."""
    if sound and sound.backing:
        samples = _mixed(sound)
    else:
        samples = b"".join(_samples(note, sound.wave) for note in sound.notes) if sound else b""
    _save([samples or bytes(RATE // 10 * 2)], RATE, target)


def convert(recording: Path, target: Path) -> None:
    """Writes the recording in a form that the module is sure to play, a little at a time."""
    import miniaudio  # slow to import, and most cards have no recordings

    # Channels are mixed as floats: as whole numbers, miniaudio overflows with 3 or 6 of them.
    floats, whole = miniaudio.SampleFormat.FLOAT32, miniaudio.SampleFormat.SIGNED16

    def read(path: Path) -> Iterator[bytes]:
        count = 0
        for block in miniaudio.stream_file(str(path.absolute()), floats, 1, _OWN_RATE, 2**16):
            if (count := count + len(block)) > _MOST_MINUTES * 60 * _OWN_RATE:
                raise UserError(f"{recording} is over {_MOST_MINUTES} minutes long. Shorten it.")
            yield miniaudio.convert_sample_format(floats, block.tobytes(), whole)
        if not count:
            raise miniaudio.DecodeError

    recording.open("rb").close()  # miniaudio would blame a locked file's format
    with suppress(miniaudio.DecodeError):
        return _save(read(recording), _OWN_RATE, target)
    unreadable = f"{recording} cannot be read as sound. Save it again as a WAV file"
    if not shutil.which("ffmpeg"):
        raise UserError(f"{unreadable}, or install ffmpeg, which reads more formats.")
    plain = target.with_suffix(".plain.wav")
    if not _ffmpeg(recording, plain, "-t", str(_MOST_MINUTES * 60 + 1), "-ac", "1", "-ar", str(_OWN_RATE)):
        with suppress(miniaudio.DecodeError):
            return _save(read(plain), _OWN_RATE, target)
    raise UserError(f"{unreadable}.")


def _mixed(sound: Sound) -> bytes:
    mix = [0.0] * (RATE * sound.milliseconds // 1000)
    for voice, (shape, notes) in enumerate([(sound.wave, sound.notes), *sound.backing]):
        share, milliseconds = _BACKING_SHARE if voice else 1, 0
        for note in notes:
            start = RATE * milliseconds // 1000  # by the clock, or rounding would pull the voices apart
            for at, sample in enumerate(array("h", _samples(note, shape)), start):
                mix[at] += sample * share
            milliseconds += note.milliseconds
    gain = _LOUDEST / max(_LOUDEST, max(map(abs, mix), default=0))
    return array("h", (int(sample * gain) for sample in mix)).tobytes()


@cache
def _samples(note: Note, shape: str) -> bytes:
    count = RATE * note.milliseconds // 1000
    if not note.hertz or count <= 2 * _FADE:
        return bytes(2 * count)
    if shape == "noise":
        samples = _noise(note.hertz, count)
    else:
        form, pace = _WAVES[shape], note.hertz / RATE
        samples = array("h", (int(form(sample * pace % 1)) for sample in range(count)))
    for step in range(_FADE):
        for at in (step, ~step):
            samples[at] = samples[at] * step // _FADE
    return samples.tobytes()


def _noise(hertz: float, count: int) -> "array[int]":
    """Noise that has a pitch, and is the same each time."""
    random, hold = Random(hertz), max(1, round(RATE / hertz / 4))
    steps = [random.randint(-_NOISE_LEVEL, _NOISE_LEVEL) for _ in range(count // hold + 1)]
    return array("h", (steps[sample // hold] for sample in range(count)))


def _save(blocks: Iterable[bytes], rate: int, target: Path) -> None:
    with wave.open(str(wav := target.with_suffix(".wav")), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        for block in blocks:
            file.writeframesraw(block)
    if target != wav:
        if not shutil.which("ffmpeg"):
            raise UserError("ffmpeg is needed to write MP3. Install it, or leave --mp3 out.")
        if fault := _ffmpeg(wav, target):
            raise UserError(f"ffmpeg cannot write MP3: {fault}\nInstall one with LAME, or leave --mp3 out.")


def _ffmpeg(source: Path, target: Path, *options: str) -> str:
    """Returns what went wrong, if anything."""
    command = ["ffmpeg", "-nostdin", "-v", "error", "-i", str(source.absolute()), *options, str(target)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return done.stderr.strip() or "it was stopped" if done.returncode else ""
