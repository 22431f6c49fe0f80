"""Finds and reads an owner's recordings: FOLDER/GAME/SOUND.wav, or another kind of sound file."""

from collections.abc import Collection, Iterator
from pathlib import Path

from consoled.config.advice import nearest
from consoled.errors import UserError

_KINDS = (".wav", ".mp3", ".ogg", ".opus", ".flac", ".m4a", ".aac", ".aif", ".aiff", ".wma")
LARGEST = 64 * 1024 * 1024


def recordings_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each sound file, after the name of its sound in lower case."""
    for path in sorted((*folder.glob("*"), *folder.glob("*/*"))):
        name = path.relative_to(folder)
        if path.suffix.lower() in _KINDS and not any(part.startswith(".") for part in name.parts):
            yield name.with_suffix("").as_posix().lower(), path


def decoded(path: Path, rate: int, piece: int) -> Iterator[bytes]:
    """16-bit mono, `piece` samples at a time. Raises miniaudio.DecodeError if there are none."""
    import miniaudio  # slow to import, and most cabinets have no recordings

    # Channels are mixed as floats: as whole numbers, miniaudio overflows with 3 or 6 of them.
    floats, whole = miniaudio.SampleFormat.FLOAT32, miniaudio.SampleFormat.SIGNED16
    block = None
    for block in miniaudio.stream_file(str(path.absolute()), floats, 1, rate, piece):
        yield bytes(miniaudio.convert_sample_format(floats, block.tobytes(), whole))
    if not block:
        raise miniaudio.DecodeError


def find_recordings(folder: Path, keys: Collection[str]) -> dict[str, Path]:
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Give one with files such as soccer-pong/goal.wav.")
    by_spelling = {key.lower(): key for key in keys}
    found: dict[str, Path] = {}
    for spelling, path in recordings_in(folder):
        if not (key := by_spelling.get(spelling)):
            hint = nearest(spelling, list(by_spelling))
            hint = hint if hint.endswith("?") else "`consoled sounds --list` names them all."
            raise UserError(f"{path}: there is no sound called {spelling}. {hint}")
        if key in found:
            raise UserError(f"{found[key]} and {path} are both for {key}. Remove one.")
        if path.stat().st_size > LARGEST:
            raise UserError(f"{path} is larger than {LARGEST // 2**20} MiB. Shorten it.")
        found[key] = path
    if not found:
        raise UserError(f"{folder} has no sound files. Name them like {folder / 'soccer-pong/goal.wav'}.")
    return found
