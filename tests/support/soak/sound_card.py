"""`[audio]` on a fake clock: the real device, player and mixer, with no process between them and no libasound."""

from array import array

import alsaaudio
from msgspec import msgpack

from consoled.hal.speakers.audio import cards, device, player
from consoled.hal.speakers.audio.messages import PlayRequest
from consoled.hal.speakers.audio.mixer import RATE, Mixer
from consoled.hal.speakers.audio.sources import SampleSource

from ..sound_cards import SoundCards

_PERIOD = 2048  # frames; a card may choose its own
_FULL_SCALE = {array("h", [end]).tobytes() for end in (-(2**15), 2**15 - 1)}


class LooseSoundCard:
    """A USB speaker, and the helper that plays on it."""

    def __init__(self, folder, patch, clock):
        self.running, self.returns = False, 0
        self.sounded_at = None  # when it last played anything but silence
        self._cards, self._clock = SoundCards(folder), clock
        self._cards.plug("Speaker")
        self._plugged, self._player, self._full_until = True, None, 0.0
        patch.setattr(cards, "ROOT", folder)
        patch.setattr(device, "Helper", lambda *_: self)
        patch.setattr(device, "monotonic", clock)
        patch.setattr(player, "monotonic", clock)
        patch.setattr(alsaaudio, "PCM", lambda **_: _Pcm(self))

    @property
    def plugged(self):
        return self._plugged

    @plugged.setter
    def plugged(self, plugged):
        self._plugged = plugged
        self.returns += plugged
        (self._cards.plug if plugged else self._cards.unplug)("Speaker")

    def start(self):
        self.running, self._player = True, player.CardPlayer(Mixer(SampleSource(None).samples_of))

    def stop(self):
        self.running, self._player = False, None

    def call(self, request, timeout, kind):
        report = self._player.obey(msgpack.decode(msgpack.encode(request), type=PlayRequest))
        return msgpack.decode(msgpack.encode(report), type=kind)

    def keep_fed(self):
        now = self._clock()
        while self._player and self._player.pcm and self._full_until <= now:
            self._player.feed()
            self._full_until += _PERIOD / RATE
        self._full_until = max(self._full_until, now)

    def play(self, block):
        assert len(block) <= 4 * _PERIOD
        if block.strip(b"\0"):
            self.sounded_at = self._clock()
            assert not any(end * 8 in block for end in _FULL_SCALE), "the sound clips"


class _Pcm:
    def __init__(self, card):
        self._card, self._returns = card, card.returns
        self._check()

    def info(self):
        return {"period_size": _PERIOD}

    def polldescriptors(self):
        return []

    def write(self, block):
        self._check()
        self._card.play(block)

    def drop(self):
        self._check()

    def close(self):
        pass

    def _check(self):
        """What was open when the card was pulled stays dead."""
        if not self._card.plugged or self._returns != self._card.returns:
            raise alsaaudio.ALSAAudioError("No such device [plughw]")
