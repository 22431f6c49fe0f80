"""The computer player. It weighs a few positions on each tick, and leans towards its best column so far."""

from collections.abc import Iterator
from itertools import islice

from consoled.engine import Computer, seconds

from .search import MIDDLE_FIRST, WORST, weigh
from .state import FourUpState, Phase

POSITIONS_A_TICK = 40
_EVER_DEEPER = (3, 5, 7, 10, 14, 20)  # discs: only a rack that is nearly full allows the last
_LONGEST_THOUGHT = seconds(0.8)
_DEMONSTRATION = seconds(1.1)  # a turn, when nobody plays: slow enough to follow


class Thinker(Computer[FourUpState]):
    tactical = True
    thinking_time = seconds(4)

    _played = -1  # the discs that had been played when it last began to think
    _began = 0
    _column = 3
    _thought: Iterator[None] | None = None

    def look(self) -> None:
        game = self.game
        if self._has_the_turn() and self._played != game.played:
            self._played, self._began, self._column = game.played, game.tick, game.aims[self.seat]
            self._thought = self._think()

    def move(self) -> None:
        game, pad = self.game, self.pad
        if not self._has_the_turn() or self._played != game.played:
            pad.x = 0
            pad.fire.set(False)
            return
        if self._thought:
            weighed = len(list(islice(self._thought, POSITIONS_A_TICK)))
            if weighed < POSITIONS_A_TICK or game.tick - self._began >= _LONGEST_THOUGHT:
                self._thought = None
        gap, beat = self._column - game.aims[self.seat], game.tick // 2 % 2 == 0
        pad.x = (gap > 0) - (gap < 0) if beat else 0
        ready = not self._thought and (bool(game.hands) or game.tick - game.since > _DEMONSTRATION)
        pad.fire.set(ready and beat and abs(game.glide - self._column) < 0.3 and not gap)

    def _has_the_turn(self) -> bool:
        return self.game.turn == self.seat and self.game.phase is Phase.AIMING

    def _think(self) -> Iterator[None]:
        """Deeper and deeper, so that it has an answer whenever its time is up."""
        rack, error = self.game.rack, self.skill.error
        careless = self.random.random() < (error - 0.45) * error * 0.65
        depths = (1,) if careless else (2,) if error > 0.8 else (3,) if error > 0.5 else _EVER_DEEPER
        whims = {column: round(self.misjudge(4)) for column in MIDDLE_FIRST if column in rack.open_columns()}
        for depth in depths:
            best = WORST
            # The last best goes first, so that whatever replaces it is better.
            for column in sorted(whims, key=lambda column: column != self._column):
                worth = whims[column] + (
                    yield from weigh(rack, self.seat, column, depth, best - whims[column])
                )
                if worth > best:
                    best, self._column = worth, column
