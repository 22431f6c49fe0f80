"""Creatures and moving platforms. Where each is follows from the time, so those out of sight cost nothing."""

from math import ceil
from random import Random

from consoled.engine import Body, Cell, seconds

from .level import (
    BOBBER,
    DARTER,
    DROPPER,
    FLOORS,
    FLOWER,
    FOES,
    LEDGE,
    LIFT,
    RAFT,
    SOLID,
    SPIKY,
    THORNS,
    TILE,
    WALKER,
    Level,
)

Point = tuple[float, float]  # the middle of a creature's feet, or of a platform's top
DECK = 3 * TILE
FOE_REACH, FOE_HEIGHT = 3.5, 4  # from its middle to the hopper's; a little less than it looks
_ROUND_TRIP, _LONGEST_TRIP = seconds(4), 8 * TILE
_DRIP = seconds(2.2)
_SPEEDS = {WALKER: 0.1, SPIKY: 0.08, BOBBER: 0.12, DARTER: 0.2}
_RANGES = {WALKER: 3, SPIKY: 2, BOBBER: 2, DARTER: 4, DROPPER: 12}  # in tiles, each way


class Patrol:
    """It goes to and fro between two points, the first of which is the left or the upper."""

    rest = 0.0  # the share of a trip for which it stays at each end

    def __init__(self, kind: str, start: Point, end: Point, period: float, phase: float) -> None:
        self.kind, self.period, self.phase = kind, period, phase
        (self.left, self.top), (self.right, self.bottom) = start, end

    def lap(self, time: float) -> float:
        """From 0 to 1, and on its way back after a half."""
        return (time / self.period + self.phase) % 1

    def share(self, time: float) -> float:
        share = (1 - abs(1 - 2 * self.lap(time)) - self.rest) / (1 - 2 * self.rest)
        return 0 if share < 0 else 1 if share > 1 else share

    def at(self, time: float) -> Point:
        share = self.share(time)
        return self.left + (self.right - self.left) * share, self.top + (self.bottom - self.top) * share


class Foe(Patrol):
    @property
    def is_soft(self) -> bool:
        return self.kind not in (SPIKY, DROPPER)


class Dropper(Foe):
    """It hangs, trembles, falls, and grows again."""

    HANGS = 0.65

    def share(self, time: float) -> float:
        fallen = max(0, self.lap(time) - self.HANGS) / (1 - self.HANGS)
        return fallen * fallen


class Platform(Patrol):
    rest = 0.12

    def __init__(self, kind: str, start: Point, end: Point, phase: float) -> None:
        # They share one beat, so that two neighbours meet on every trip.
        trips = max(1, ceil((end[0] - start[0] + end[1] - start[1]) / _LONGEST_TRIP))
        super().__init__(kind, start, end, trips * _ROUND_TRIP, phase)
        self._body = Body(0, 0, DECK, 2)

    def body_at(self, time: int) -> Body:
        """On whole pixels, or a rider would shiver on it."""
        x, y = self.at(time)
        self._body.x, self._body.y = (x - DECK / 2) // 1, y // 1
        return self._body


def foot_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * TILE, (cell[1] + 1) * TILE


def platforms_of(level: Level, random: Random) -> list[Platform]:
    platforms: list[Platform] = []
    tracks = {cell: level.rows[cell[1]][cell[0]] for cell in level.find(RAFT + LIFT)}
    phase = random.random()
    for (column, row), kind in tracks.items():
        across, down = (1, 0) if kind == RAFT else (0, 1)
        if tracks.get((column - across, row - down)) == kind:
            continue
        last = column, row
        while tracks.get(further := (last[0] + across, last[1] + down)) == kind:
            last = further
        start, end = foot_of((column + across, row - 1)), foot_of((last[0] - across, last[1] - 1))
        platforms.append(Platform(kind, start, end, phase + len(platforms) / 2))
    return platforms


def foes_of(level: Level, terrain: dict[Cell, str], random: Random) -> list[Foe]:
    foes: list[Foe] = []
    for cell in level.find(FOES):
        kind = level.rows[cell[1]][cell[0]]
        across, down = (0, 1) if kind in (BOBBER, DROPPER) else (1, 0)
        end = foot_of(_furthest(level, terrain, kind, cell, across, down))
        if kind == DROPPER:
            foes.append(Dropper(kind, foot_of(cell), end, _DRIP, random.random()))
        else:
            start = foot_of(_furthest(level, terrain, kind, cell, -across, -down))
            length = max(TILE, end[0] - start[0] + end[1] - start[1])
            foes.append(Foe(kind, start, end, 2 * length / _SPEEDS[kind], random.random()))
    return foes


def _furthest(level: Level, terrain: dict[Cell, str], kind: str, cell: Cell, across: int, down: int) -> Cell:
    """Where it turns: at a wall, a brink, or the end of its range."""
    walks = kind in (WALKER, SPIKY)
    for _ in range(_RANGES[kind]):
        column, row = ahead = cell[0] + across, cell[1] + down
        if not 0 <= column < len(level.rows[0]) or row >= len(level.rows):
            break
        if terrain.get(ahead, " ") in FLOORS + THORNS + FLOWER:
            break
        if walks and terrain.get((column, row + 1), " ") not in SOLID + LEDGE:
            break
        cell = ahead
    return cell
