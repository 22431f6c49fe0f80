"""Keeps a flurry of sounds from drowning the rest."""


class SoundGap:
    """For `ticks` after a sound, only one of a higher priority may follow it."""

    def __init__(self, ticks: int) -> None:
        self._ticks = ticks
        self._until = self._priority = 0

    def admits(self, tick: int, priority: int = 0) -> bool:
        """Whether a sound may play now. If so, the gap begins again."""
        if tick < self._until and priority <= self._priority:
            return False
        self._until, self._priority = tick + self._ticks, priority
        return True
