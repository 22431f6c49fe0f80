"""A game playing itself."""

from consoled.engine import Canvas, Cartridge, Match, seconds

from ..launcher import Launcher

_OPENING = seconds(3)
_HURRY = 6
_LONGEST_STEP = seconds(0.1)  # after a stall it does not catch up


class Preview:
    def __init__(self, launcher: Launcher, cartridge: Cartridge) -> None:
        self.cartridge = cartridge
        self._launcher = launcher
        self._match: Match | None = None
        self._stage: Canvas | None = None

    def step(self, ticks: int = 1) -> None:
        if self.cartridge in self._launcher.crashes:
            self._match = None
        elif self._match is None or self._match.game.over:
            if self._launcher.is_ready(self.cartridge):
                self._match = self._launcher.new_match(self.cartridge, demo=True)
        else:
            ticks = min(ticks, _LONGEST_STEP)
            # Hurried through its countdown a few ticks at a time, as skipping it at once would stall the loop.
            hurried = min(ticks * _HURRY, _OPENING - self._match.game.tick)
            self._match.step(max(ticks, hurried))

    def draw(self, canvas: Canvas) -> bool:
        """False if there is nothing to show."""
        # Making a match and drawing it first are too much for one tick.
        if self._match is None or not self._match.game.tick or self.cartridge in self._launcher.crashes:
            return False
        self._match.draw(canvas)
        return True

    def picture(self) -> Canvas | None:
        """The game at its own size, to be scaled once."""
        display = self._launcher.display
        self._stage = self._stage or Canvas(self.cartridge.size_on(display) or display)
        return self._stage if self.draw(self._stage) else None
