"""A player who weighs one place for the piece on each tick, and then taps it there."""

from collections.abc import Iterator
from functools import lru_cache

from consoled.engine import Computer, seconds

from .pieces import Piece
from .stack import COLUMNS, EMPTY, FLOOR, Stack
from .state import StackfallState
from .well import FALL_TICKS, Phase, Well

_FULL = (1 << COLUMNS) - 1
_WALLS = 1 | 1 << COLUMNS + 1
_DISTINCT_TURNS = {"o": 1, "i": 2, "s": 2, "z": 2}
_PRESS, _RETRY = seconds(0.17), seconds(0.27)  # a press that does nothing is let go, and made again


class Stacker(Computer[StackfallState]):
    tactical = True
    seen = -1  # which piece the plan is for
    goal: Piece | None = None
    thoughts: Iterator[None] = iter(())
    pose = (0, 0)
    rest_until = 0

    def look(self) -> None:
        well = self.game.wells.get(self.seat)
        if well and well.phase is Phase.FALLING and well.placed != self.seen and not self.game.intro.ticks:
            self.seen, self.goal, self.pose = well.placed, None, (well.piece.x, well.piece.turns)
            self.thoughts = self._think(well.stack, well.piece)
            self._rest(1.7)

    def move(self) -> None:
        well, pad, turning = self.game.wells.get(self.seat), self.pad, False
        pad.x = pad.y = 0
        if well and well.placed == self.seen:
            if self.goal is None:
                next(self.thoughts, None)
            else:
                turning = self._steer(well, self.goal)
        pad.fire.set(turning)

    def _steer(self, well: Well, goal: Piece) -> bool:
        """Works the stick, and returns whether to press fire."""
        pose = x, turns = well.piece.x, well.piece.turns
        if pose != self.pose:
            self.pose = pose
            self._rest(0.35)
        since = self.game.tick - self.rest_until
        if since < 0 or since % _RETRY >= _PRESS:
            return False
        self.pad.x = (goal.x > x) - (goal.x < x)
        self.pad.y = -(pose == (goal.x, goal.turns))
        return turns != goal.turns

    def _rest(self, longest: float) -> None:
        """A weak player dawdles, but less as the pieces come faster."""
        leisure = min(1, 0.15 + FALL_TICKS[self.game.speed - 1] / 80)
        self.rest_until = self.game.tick + 6 + seconds(longest * self.skill.error * leisure)

    def _think(self, stack: Stack, piece: Piece) -> Iterator[None]:
        rows, best, least = [_bits(row) for row in stack.rows], piece, float("inf")
        # As the pieces quicken there is no time to waste, so it weighs more places in a tick.
        at_once = 1 + self.game.speed // 4
        for count, place in enumerate(_places(stack, piece), 1):
            cost = _cost(rows, stack, place) + self.misjudge(3 + 10 * self.skill.error)
            if cost < least:
                best, least = place, cost
            if count % at_once == 0:
                yield
        self.goal = best


def _places(stack: Stack, piece: Piece) -> Iterator[Piece]:
    """Each landing that a turn and a slide can reach."""
    for turns in range(_DISTINCT_TURNS.get(piece.shape, 4)):
        for way in (-1, 1):
            place = piece.moved(way > 0, 0, turns - piece.turns)
            while stack.fits(place):
                yield stack.landing(place)
                place = place.moved(way, 0)


@lru_cache(maxsize=64)
def _bits(row: str) -> int:
    return sum(1 << x for x, block in enumerate(row) if block != EMPTY)


def _cost(before: list[int], stack: Stack, place: Piece) -> float:
    """How bad the stack would be: high, ragged, and with gaps that are covered."""
    rows, cells = before[:], stack.gaps_under(place) if place.molten else place.cells
    for x, y in cells:
        rows[y] |= 1 << x
    cleared = rows.count(_FULL)
    cost = sum(FLOOR - y for _, y in cells) * 0.3 - cleared * cleared
    above = covered = 0
    for row in rows:
        if row and row != _FULL:
            walled = row << 1 | _WALLS
            edges = (walled ^ walled >> 1).bit_count() - 3  # a row has two, and its far wall adds one
            shafts = (~walled & walled << 1 & walled >> 1 & ~(covered << 1)).bit_count()
            cost += edges + (row ^ above).bit_count() + 4 * (covered & ~row).bit_count() + shafts
            above, covered = row, covered | row
    return cost + (above ^ _FULL).bit_count()
