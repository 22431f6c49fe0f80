"""Which effect a speaker with one voice plays: the important one wins, and a stale one is dropped."""

from collections import deque
from collections.abc import Iterable

from consoled.engine import Cue

_LATE = 0.13  # seconds after which a blip no longer belongs to what the player saw
_FANFARE_GRACE = 0.2  # a long sound may start this much later still


class Voice:
    """A queue of effects. `offer` is for the loop, and the rest for the speaker's own thread."""

    def __init__(self) -> None:
        self.quiet_at = 0.0  # when the effect that began last is over
        self._priority = 0
        self._offered: deque[tuple[Cue, float]] = deque(maxlen=64)
        self._waiting: list[tuple[Cue, float]] = []

    def offer(self, cues: Iterable[Cue], now: float) -> None:
        for cue in cues:
            self._offered.append((cue, now + _LATE + min(cue.sound.milliseconds / 4000, _FANFARE_GRACE)))

    def next(self, now: float) -> Cue | None:
        """The effect that should begin now, if any. Among equals it is the newest."""
        self._waiting += [self._offered.popleft() for _ in range(len(self._offered))]
        self._waiting = [(cue, stale_at) for cue, stale_at in self._waiting if now <= stale_at]
        newest_first = (cue for cue, _ in reversed(self._waiting))
        best = max(newest_first, key=lambda cue: cue.sound.priority, default=None)
        return best if best and (now >= self.quiet_at or best.sound.priority >= self._priority) else None

    def begin(self, cue: Cue, now: float) -> None:
        """Notes that an effect has begun, and drops the others that were waiting."""
        self._waiting.clear()
        self.quiet_at, self._priority = now + cue.sound.milliseconds / 1000, cue.sound.priority
