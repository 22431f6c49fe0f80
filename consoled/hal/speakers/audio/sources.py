"""Where a tune's samples come from: the owner's recording if there is one, or else its notes."""

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from ..recordings import decoded, recordings_in
from ..samples import faded_in, faded_out, ramp_length
from ..synth import peak, synthesize
from .messages import Tune
from .mixer import RATE

_FULL_SCALE = 2**15
_PIECE = 2048  # samples


class SampleSource:
    """What it prints goes to the log."""

    def __init__(self, folder: Path | None) -> None:
        self._recordings: dict[str, Path] = {}
        if folder:
            try:
                next(folder.iterdir(), None)  # a glob hides what is wrong
                self._recordings = dict(recordings_in(folder))
            except OSError as error:
                _warn(f"{folder} cannot be read: {error.strerror}. Correct sounds in [audio].")
        if self._recordings:
            import_module("miniaudio")  # now, as it would make the first of them late

    def samples_of(self, tune: Tune) -> tuple[Iterator[bytes], float]:
        if path := self._recordings.get(tune.key.lower()):
            return self._recorded(tune, path), _FULL_SCALE
        return synthesize(tune.parts, RATE), peak(tune.parts)

    def _recorded(self, tune: Tune, path: Path) -> Iterator[bytes]:
        import miniaudio

        fade = ramp_length(RATE)
        try:
            pieces = decoded(path, RATE, _PIECE)
            held = faded_in(next(pieces), fade)
            for piece in pieces:
                if len(piece) > len(held) // 2:  # a short last piece has no room for the fade
                    yield held
                    held = b""
                held += piece
            yield faded_out(held, fade)
        except (miniaudio.MiniaudioError, OSError):
            if self._recordings.pop(tune.key.lower(), None):
                _warn(f"{path} cannot be read as sound, so its notes play. Save it again as a WAV file.")
            yield from synthesize(tune.parts, RATE)


def _warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
