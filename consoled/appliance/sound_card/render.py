"""Makes sound files, from notes or from an owner's recording."""

import shutil
import subprocess
import wave
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from consoled.engine import Sound
from consoled.errors import UserError
from consoled.hal.speakers.recordings import decoded
from consoled.hal.speakers.samples import WIDTH
from consoled.hal.speakers.synth import synthesize

RATE = 22_050
_MOST_MINUTES = 20  # of a recording
_OWN_RATE = 44_100


def render(sound: Sound | None, target: Path) -> None:
    """`target` ends in .wav or .mp3. No sound makes a moment's silence."""
    if sound and sound.milliseconds:
        _save(synthesize([(sound.wave, sound.notes), *sound.backing], RATE), RATE, target)
    else:
        _save([bytes(RATE // 10 * WIDTH)], RATE, target)


def convert(recording: Path, target: Path) -> None:
    """Writes the recording in a form that the module is sure to play, a little at a time."""
    import miniaudio  # slow to import, and most cards have no recordings

    def read(path: Path) -> Iterator[bytes]:
        count = 0
        for block in decoded(path, _OWN_RATE, 2**16):
            if (count := count + len(block) // WIDTH) > _MOST_MINUTES * 60 * _OWN_RATE:
                raise UserError(f"{recording} is over {_MOST_MINUTES} minutes long. Shorten it.")
            yield block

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
