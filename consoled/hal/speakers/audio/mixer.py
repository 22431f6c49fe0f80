"""Mixes the music and the effects, a block at a time.

Each sound's peak is known, and the levels are set so that the peaks add up to no more than a card can play.
All levels move along the same short ramp, so no start, stop or change of volume can click or clip.
"""

from collections.abc import Callable, Iterable, Iterator

from ..samples import LOUDEST, WIDTH, SampleReader, added, ramp_length, ramped, scaled
from .messages import MOST_EFFECTS, Tune

RATE = 48_000  # every card has it
_MUSIC_SHARE = 0.5
_RECOVERY = 0.02  # of full level, a block: after a crowd of effects the rest swell back

SamplesOf = Callable[[Tune], tuple[Iterable[bytes], float]]  # gives a tune's samples, and their peak


class _Playing:
    def __init__(self, tune: Tune, pieces: Iterable[bytes], peak: float, share: float) -> None:
        self.tune, self.samples, self.peak = tune, SampleReader(pieces), peak
        self.share = share  # 0 once it has been stopped
        self.level = 0.0


class Mixer:
    def __init__(self, source: SamplesOf) -> None:
        self.volume = 0  # percent
        self._source = source
        self._playing: list[_Playing] = []  # oldest first
        self._music: _Playing | None = None
        self._room = 1.0  # the highest level at which nothing clips

    @property
    def silent(self) -> bool:
        return not self._playing

    def play_music(self, tune: Tune | None) -> None:
        if self._music:
            self._stop(self._music)
        self._music = None
        if tune:
            pieces, peak = self._source(tune)
            self._music = _Playing(tune, self._looped(tune, pieces), peak, _MUSIC_SHARE)
            self._playing.append(self._music)

    def play_effect(self, tune: Tune) -> None:
        """It takes the place of its own last playing or, in a crowd, of the least and oldest effect."""
        effects = [one for one in self._playing if one.share and one is not self._music]
        if same := next((one for one in effects if one.tune.key == tune.key), None):
            self._stop(same)
        elif len(effects) >= MOST_EFFECTS:
            least = min(effects, key=lambda one: one.tune.priority)
            if least.tune.priority > tune.priority:
                return
            self._stop(least)
        self._playing.append(_Playing(tune, *self._source(tune), share=1))

    def drop_effects(self) -> None:
        self._playing = [one for one in self._playing if one is self._music]

    def mix(self, count: int) -> bytes:
        peak = sum(one.peak * one.share for one in self._playing)
        self._room = min(LOUDEST / max(peak, LOUDEST), self._room + _RECOVERY)
        loudness = min((self.volume / 100) ** 2, self._room)
        blocks, going_on = [], []
        for one in self._playing:
            if block := one.samples.read(count):
                was, one.level = one.level, one.share * loudness
                steady = was == one.level
                blocks.append(
                    scaled(block, was) if steady else ramped(block, was, one.level, ramp_length(RATE))
                )
                if one.share:
                    going_on.append(one)
        self._playing = going_on
        return added(blocks) if blocks else bytes(count * WIDTH)

    def _stop(self, playing: _Playing) -> None:
        playing.share = 0
        if not playing.level and playing in self._playing:  # never heard, so it needs no fade
            self._playing.remove(playing)

    def _looped(self, tune: Tune, pieces: Iterable[bytes]) -> Iterator[bytes]:
        while first := next(rest := iter(pieces), None):
            yield first
            yield from rest
            pieces, _ = self._source(tune)
