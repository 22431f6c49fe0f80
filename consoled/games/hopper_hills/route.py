"""The way to the goal from every place where the hopper can stand, read from the level itself."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf

from consoled.engine import Cell

from .flight import FULL, STEP_OFF, TAP, fly, is_in_reach
from .level import AIR, CRUMBLING, FLOORS, FLOWER, LEDGE, TILE
from .patrols import Platform, Point, foot_of
from .rules import Course

WALK = -1  # in place of a hold
_WIDEST_JUMP = 9  # tiles
_SPOTS_A_TICK = 5


class Spot:
    """A tile to stand in, a flower, or a moving platform, which counts as being at its ends and its middle."""

    __slots__ = ("cost", "hold", "is_flower", "onward", "place", "places", "platform")

    def __init__(self, *places: Point, is_flower: bool = False, platform: Platform | None = None) -> None:
        self.places, self.place, self.is_flower, self.platform = places, places[0], is_flower, platform
        self.cost = inf
        self.onward: Spot | None = None
        self.hold = WALK  # how to get there

    def at(self, time: float) -> Point:
        return self.platform.at(time) if self.platform else self.place


class Route:
    """Run `search` to its end first. It yields often, so that no tick takes long."""

    def __init__(self, course: Course) -> None:
        self._course, self._physics = course, course.hopper.physics
        self.spots: dict[Cell, Spot] = {}
        self.decks: list[Spot] = []
        self._columns: dict[int, list[tuple[Spot, Point]]] = defaultdict(list)

    def near(self, x: float, tiles: int = _WIDEST_JUMP) -> list[tuple[Spot, Point]]:
        column = int(x // TILE)
        columns = range(column - tiles, column + tiles + 1)
        return [entry for one in columns for entry in self._columns.get(one, ())]

    def search(self) -> Iterator[None]:
        """Backwards from the goal, cheapest first. A jump is pictured only when it would be the best way on."""
        yield from self._find_spots()
        goal, order, settled = self.spots[self._course.goal], count(), 0
        queue = [(0.0, next(order), goal, goal.place, goal, goal.place)]
        while queue:
            cost, _, spot, start, onward, end = heappop(queue)
            if spot.cost < inf:
                continue
            if spot is not goal:
                for hold in self._holds(spot, start, onward, end):
                    if hold != WALK:
                        yield
                    if hold == WALK or self._lands(spot, start, hold, onward, end):
                        spot.onward, spot.hold = onward, hold
                        break
                else:
                    continue
            spot.cost = cost
            for place in spot.places:
                for other, origin in self.near(place[0]):
                    if other.cost == inf and (effort := self._effort(other, origin, spot, place)):
                        heappush(queue, (cost + effort, next(order), other, origin, spot, place))
            if (settled := settled + 1) % _SPOTS_A_TICK == 0:
                yield

    def _find_spots(self) -> Iterator[None]:
        terrain = dict(self._course.terrain)
        for number, ((column, row), letter) in enumerate(terrain.items()):
            above = column, row - 1
            if letter == FLOWER:
                self.spots[column, row] = Spot(foot_of((column, row)), is_flower=True)
            elif letter in FLOORS and terrain.get(above, AIR) in AIR + LEDGE + CRUMBLING:
                self.spots[above] = Spot(foot_of(above))
            if number % 200 == 0:
                yield
        for one in self._course.platforms:
            middle = (one.left + one.right) / 2, (one.top + one.bottom) / 2
            self.decks.append(Spot((one.left, one.top), middle, (one.right, one.bottom), platform=one))
        for spot in (*self.spots.values(), *self.decks):
            for place in spot.places:
                self._columns[int(place[0] // TILE)].append((spot, place))

    def _speed(self, spot: Spot) -> float:
        return self._physics.spring if spot.is_flower else self._physics.jump

    def _effort(self, spot: Spot, start: Point, onward: Spot, end: Point) -> float:
        """In tiles walked, or 0 if it is out of reach. A long jump costs more, as it is easier to miss."""
        if _is_a_step(spot, start, onward, end):
            return 1
        if not is_in_reach(self._physics, self._speed(spot), start, end):
            return 0
        across = abs(end[0] - start[0]) / TILE
        return 2 + across * (1 + across / 8) + abs(end[1] - start[1]) / TILE / 4

    def _holds(self, spot: Spot, start: Point, onward: Spot, end: Point) -> tuple[int, ...]:
        if _is_a_step(spot, start, onward, end):
            return (WALK,)
        if spot.is_flower or spot.platform or onward.platform:
            return (FULL,)
        return (STEP_OFF, FULL, TAP) if end[1] > start[1] else (FULL, TAP)

    def _lands(self, spot: Spot, start: Point, hold: int, onward: Spot, end: Point) -> bool:
        dy = -self._speed(spot) if hold else 0
        start = start[0], start[1] - 2 * spot.is_flower
        deck = (lambda tick: end) if onward.platform else None
        return fly(self._course, start, 0, dy, hold, end, deck) is not None


def _is_a_step(spot: Spot, start: Point, onward: Spot, end: Point) -> bool:
    if start[1] != end[1] or abs(start[0] - end[0]) != TILE:
        return False
    return not (spot.is_flower or spot.platform or onward.platform)
