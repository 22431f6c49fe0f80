"""Chooses the module's next command. It takes only about nine a second, so each must be the one that matters."""

from math import ceil, inf

from consoled.engine import Cue

from ..voice import Voice
from . import protocol
from .catalogue import TrackList

_REFRESH = 3.0  # seconds from one sending of volume and play mode to the next
_REFRESH_IN_SILENCE = 10.0
# Without RX a reset goes unseen, so music begins again at the end of the first loop after this long.
_RESTART = 30.0
_MOST_EFFECTS_IN_A_ROW = 3  # while something else waits


class Conductor:
    def __init__(self, catalogue: TrackList, restarts_music: bool) -> None:
        self.voice = Voice()
        self.music: Cue | None = None  # what is wanted, and how loud; the loop sets both
        self.volume = 0
        self._track_of, self._is_own = catalogue.track, catalogue.is_own
        self._restarts_music = restarts_music
        self.forget()

    def forget(self) -> None:
        """Assumes nothing of the module: it may have been reset, or be playing on from an earlier run."""
        self.playing: Cue | None = None
        self._must_stop = True
        self._volume_sent = self._mode_sent = b""
        self._mode = b""  # as far as is known; `_mode_sent` is also cleared to have it sent again
        self._set_up_for: Cue | None = None
        self._refresh_at = self._restart_at = inf
        self._effects_in_a_row = 0

    def command(self, now: float) -> bytes | None:
        """The frame to send now, which is then taken as sent."""
        music = self.music if self.volume and self.music and self._track_of(self.music) else None
        if music != self._set_up_for or now >= self._refresh_at:
            self._set_up_for, self._volume_sent, self._mode_sent = music, b"", b""
            self._refresh_at = inf
        effect = self.voice.next(now) if self.volume else None
        if effect and self._effects_in_a_row < _MOST_EFFECTS_IN_A_ROW and (sent := self._effect(effect, now)):
            self._effects_in_a_row += 1
            return sent
        self._effects_in_a_row = 0
        if self._refresh_at == inf:
            self._refresh_at = now + (_REFRESH if music else _REFRESH_IN_SILENCE)
        return self._chore(music, now, bool(effect)) or (self._effect(effect, now) if effect else None)

    def next_due(self, now: float) -> float:
        """When there may be a command again, if nothing new is asked for."""
        times = (self._refresh_at, self._restart_at, self.voice.quiet_at)
        return min((time for time in times if time > now), default=now)

    def _effect(self, cue: Cue, now: float) -> bytes | None:
        """The command, or None while the module is not ready for it."""
        over_music = self.playing and self._set_up_for
        if not (over_music or self._mode == protocol.ONCE) or not (track := self._track_of(cue)):
            return None
        suspended_until = max(now, self.voice.quiet_at)
        self.voice.begin(cue, now)
        if over_music:
            self._restart_at += self.voice.quiet_at - suspended_until
            return protocol.interlude(track)
        self._silenced()
        return protocol.play(track)

    def _chore(self, music: Cue | None, now: float, effect_waits: bool) -> bytes | None:
        quiet = now >= self.voice.quiet_at  # an effect is left to finish before the music changes
        mode = protocol.REPEAT if music else protocol.ONCE
        if self._must_stop and not music and quiet and not effect_waits:
            self._silenced()
            return protocol.STOP
        mode_first = effect_waits and self._mode not in (b"", mode)
        if self._volume_sent != protocol.volume(self.volume) and not mode_first:
            self._volume_sent = protocol.volume(self.volume)
            return self._volume_sent
        if self._mode_sent != mode and (quiet or self.playing or not music):  # or the effect would repeat
            self._mode = self._mode_sent = mode
            return mode
        if music and quiet and (music != self.playing or now >= self._restart_at):
            self.playing, self._must_stop, self._restart_at = music, True, inf
            if self._restarts_music and not self._is_own(music):
                loop = max(music.sound.milliseconds, 1) / 1000
                self._restart_at = now + ceil(_RESTART / loop) * loop
            return protocol.play(self._track_of(music) or 0)
        return None

    def _silenced(self) -> None:
        self.playing, self._must_stop, self._restart_at = None, False, inf
