"""The daemon's side of a sound card: it chooses the card, and passes cues to the helper process.

The helper mixes and plays, because opening a card holds the GIL, and because no tick may delay a block.
"""

import logging
from collections import deque
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from ...device import Device, DeviceError, Output
from ...process.helper import Helper
from .cards import AlsaCard, matching, not_found, playable_cards
from .messages import MOST_EFFECTS, PlayReport, PlayRequest, Tune

if TYPE_CHECKING:  # the helper process starts sooner without the engine
    from consoled.engine import Cue

_LOOK_EVERY = 1.0  # seconds, while there is something to play
_LATE = 0.25  # seconds after which an effect no longer belongs to what the player saw
_LONGEST_OPEN = 5.0
_MOST_NEWS = 12  # lines of the log in an hour, however loose the plug


class Audio(Device):
    advice = "Run `consoled doctor`."
    longest_retry = 2.0

    def __init__(self, name: str, wanted: str | None, recordings: Path | None) -> None:
        super().__init__(name)
        self._wanted = wanted
        self._helper = Helper(name, __package__, *([str(recordings)] if recordings else []))
        self._log = logging.LoggerAdapter(logging.getLogger(__name__), {"device": name})
        self._volume = 0
        self._music: Cue | None = None
        self._music_sent: Cue | None = None
        self._effects: deque[tuple[Cue, float]] = deque(maxlen=64)
        self._cards: list[AlsaCard] = []
        self._look_at = 0.0
        self._news = ""
        self._news_times: deque[float] = deque(maxlen=_MOST_NEWS)

    def present(self, output: Output) -> None:
        music, effects = (output.music, output.effects) if output.volume else (None, [])
        if effects or music != self._music or output.volume != self._volume:
            self._music, self._volume = music, output.volume
            self._effects.extend((cue, monotonic()) for cue in effects)
            self.wake()

    def work(self) -> None:
        if monotonic() >= self._look_at:
            self._look()
        sounding = False
        if self._cards:
            if not self._helper.running:
                self._music_sent = None
                self._helper.start()
            report: PlayReport = self._helper.call(self._request(), _LONGEST_OPEN, PlayReport)
            self._take(report)
            sounding = bool(report.pcm)
        else:
            self._effects.clear()
        self.interval = _LOOK_EVERY if sounding or self._music else None

    def close(self) -> None:
        self._helper.stop()
        self._look_at, self.missing = 0.0, ""

    def _look(self) -> None:
        cards = playable_cards()
        self._cards, self._look_at = matching(cards, self._wanted), monotonic() + _LOOK_EVERY / 2
        if not self._cards:
            if self._wanted:
                raise DeviceError(" ".join(not_found(cards, self._wanted)))
            self._helper.stop()
            self.missing = ""  # a cabinet without a speaker is not broken
            self._tell(logging.INFO, "has no sound card, and is silent until a speaker is plugged in")

    def _request(self) -> PlayRequest:
        cued = [self._effects.popleft() for _ in range(len(self._effects))]
        fresh = {cue.key: cue for cue, at in cued if monotonic() - at < _LATE}
        effects = sorted(fresh.values(), key=lambda cue: cue.sound.priority)[-MOST_EFFECTS:]
        request = PlayRequest([card.pcm for card in self._cards], self._volume, list(map(_tune, effects)))
        if (music := self._music) != self._music_sent:
            request.music, self._music_sent = _tune(music) if music else None, music
        return request

    def _take(self, report: PlayReport) -> None:
        if playing := next((card for card in self._cards if card.pcm == report.pcm), None):
            self.missing = ""
            self._tell(logging.INFO, f"plays on {playing}")
        elif report.refusals:
            self._look()  # it may only have been unplugged
            if card := next((card for card in self._cards if card.pcm in report.refusals), None):
                self._refused(card, report.refusals[card.pcm])

    def _refused(self, card: AlsaCard, reason: str) -> None:
        cause = f"{card} does not open: {reason}."
        if card.kind == "hdmi" and not self._wanted:  # many a monitor has no speakers
            self.missing = ""
            self._tell(logging.INFO, f"is silent until a speaker is plugged in, as {cause}")
        else:
            self.missing = f"{cause} Stop any other program that plays on it, and run `consoled doctor`."
            self._tell(logging.ERROR, f"is down: {self.missing}")

    def _tell(self, level: int, news: str) -> None:
        times = self._news_times
        if news != self._news and (len(times) < _MOST_NEWS or monotonic() - times[0] > 3600):
            self._news = news
            times.append(monotonic())
            self._log.log(level, "%s %s", self.name, news)


def _tune(cue: "Cue") -> Tune:
    sound = cue.sound
    voices = [(sound.wave, sound.notes), *sound.backing]
    return Tune(cue.key, [(wave, list(notes)) for wave, notes in voices], int(sound.priority))
