"""Keeps the best card fed from the mixer, and lets go of it in silence."""

import errno
import select
from contextlib import suppress
from time import monotonic

import alsaaudio
from msgspec import UNSET

from ..samples import stereo
from .messages import PlayReport, PlayRequest
from .mixer import RATE, Mixer

# A block is mixed only once the card has room for it, so a cue waits for two or three of them: 16 to 24 ms.
_BLOCK, _BLOCKS = RATE * 8 // 1000, 3
_LINGER = 3 * RATE  # samples of silence before the card is closed: opening takes time, and some speakers pop
_SETTLING = 5.0  # seconds for which a card that has just come may refuse, and is tried again
_STUCK = 1000  # milliseconds


class CardPlayer:
    def __init__(self, mixer: Mixer) -> None:
        self.pcm: alsaaudio.PCM | None = None
        self._mixer = mixer
        self._name = ""
        self._names: list[str] = []
        self._settled_at = 0.0
        self._block = _BLOCK
        self._room = select.poll()
        self._quiet = 0

    def obey(self, request: PlayRequest) -> PlayReport:
        mixer, refusals = self._mixer, {}
        mixer.volume = request.volume
        if request.music is not UNSET:
            mixer.play_music(request.music)
        for effect in request.effects:
            mixer.play_effect(effect)
        if self._name not in request.pcms:
            self.close()
        if request.pcms != self._names:
            self._names, self._settled_at = request.pcms, monotonic() + _SETTLING
        if not mixer.silent and (not self.pcm or monotonic() < self._settled_at):
            refusals = self._open_best()
        if not self.pcm:
            mixer.drop_effects()
        return PlayReport(self._name, refusals)

    def wait(self) -> None:
        """Until the card has room for a block."""
        assert self.pcm
        try:
            while 0 <= self.pcm.avail() < self._block:
                if not (ready := dict(self._room.poll(_STUCK))):
                    return self.close()
                events = [(one, ready.get(one, 0)) for one, _ in self.pcm.polldescriptors()]
                if self.pcm.polldescriptors_revents(events) & select.POLLERR:
                    return None  # the write will say what is wrong
        except alsaaudio.ALSAAudioError:
            self.close()

    def feed(self) -> None:
        """A card that fails is closed. The daemon's next request opens the best that is left."""
        assert self.pcm
        self._quiet = self._quiet + self._block if self._mixer.silent else 0
        if self._quiet > _LINGER:
            return self.close()
        block = stereo(self._mixer.mix(self._block))
        try:
            if self.pcm.write(block) == -errno.EPIPE:  # it had run dry, and is ready again
                self.pcm.write(block)
        except alsaaudio.ALSAAudioError:
            self.close()

    def close(self) -> None:
        if self.pcm:
            with suppress(alsaaudio.ALSAAudioError):
                self.pcm.drop()  # or closing would wait for a card that may be stuck
            self.pcm.close()
        self.pcm, self._name = None, ""

    def _open_best(self) -> dict[str, str]:
        refusals = {}
        for name in self._names:
            if name == self._name:
                break
            try:
                pcm = alsaaudio.PCM(device=name, rate=RATE, channels=2, periodsize=_BLOCK, periods=_BLOCKS)
            except alsaaudio.ALSAAudioError as error:
                refusals[name] = str(error).partition(" [")[0]
                continue
            self.close()
            self.pcm, self._name, self._quiet = pcm, name, 0
            self._block, self._room = pcm.info()["period_size"], select.poll()
            for descriptor, events in pcm.polldescriptors():
                self._room.register(descriptor, events)
            break
        return refusals
