"""One stage: four cars, the road that they sweep, their laps and their order."""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt

from consoled.engine import Pad, seconds

from .car import Car, Event
from .ground import LOOSE, SWEPT, fresh_ground
from .road import WIDTH
from .track import Track

SEATS = 4
GRACE = seconds(20)  # to finish in, after the winner
PATIENCE = seconds(18)  # with no car getting any further
TOUCHING = 3.4  # between two cars' centres
_GRID = ((-3, -2.3), (-3, 2.3), (-9, -2.3), (-9, 2.3))  # posts from the line, and units to the right
_KNOCK = 0.04  # the closing speed that is more than a nudge


class Race:
    def __init__(self, track: Track, grid: Sequence[int], top_speed: float, wheel: bool) -> None:
        """`grid` has the seats, from the front."""
        self.track, self.wheel = track, wheel
        self.ground = bytearray(fresh_ground(track))
        self.events: list[tuple[Event, Car]] = []  # of the last tick
        self.swept: list[int] = []  # the squares that it changed
        self.cars = [Car(seat, self.events, top_speed) for seat in range(SEATS)]
        for seat, (post, aside) in zip(grid, _GRID, strict=True):
            self.cars[seat].place(track.posts, post, aside)
        self.finished: list[Car] = []
        self.clock = 0
        self.closes_at = PATIENCE
        self._pairs = list(combinations(self.cars, 2))

    def step(self, pads: Sequence[Pad]) -> None:
        self.events.clear()
        self.swept.clear()
        self.clock += 1
        for car in self.cars:
            if car.time is None:
                car.drive(pads[car.seat], self.wheel, self.ground)
            else:
                car.coast()
        for one, other in self._pairs:
            if -TOUCHING < one.x - other.x < TOUCHING and -TOUCHING < one.y - other.y < TOUCHING:
                self._bump(one, other)
        posts = self.track.posts
        for car in self.cars:
            car.keep_to(posts)
            if car.post > car.furthest and car.time is None:
                self._advance(car)

    def order(self) -> list[Car]:
        racing = [car for car in self.cars if car.time is None]
        return self.finished + sorted(racing, key=lambda car: -car.post)

    def _bump(self, one: Car, other: Car) -> None:
        x, y = other.x - one.x, other.y - one.y
        apart = sqrt(x * x + y * y)
        if not 0 < apart < TOUCHING or one.time or other.time or bool(one.air) != bool(other.air):
            return
        x, y, shove = x / apart, y / apart, min(0.2, (TOUCHING - apart) / 2)
        closing = max(0, (one.dx - other.dx) * x + (one.dy - other.dy) * y)
        for car, way in ((one, -1), (other, 1)):
            car.x, car.y = car.x + x * shove * way, car.y + y * shove * way
            car.dx, car.dy = car.dx + x * closing * 0.85 * way, car.dy + y * closing * 0.85 * way
            if closing > _KNOCK:
                self.events.append((Event.BUMP, car))

    def _advance(self, car: Car) -> None:
        car.furthest = car.post
        if not car.air:
            self._sweep(car)
        if not self.finished:
            self.closes_at = self.clock + PATIENCE
        if car.post >= (car.lap + 1) * len(self.track.posts):
            car.lap += 1
            if car.lap < self.track.laps:
                self.events.append((Event.LAP, car))
                return
            if not self.finished:
                self.closes_at = self.clock + GRACE
            car.time = self.clock
            self.finished.append(car)
            self.events.append((Event.FINISH, car))

    def _sweep(self, car: Car) -> None:
        """Each back wheel takes a layer off."""
        x, y, ground = car.x - car.nose_x, car.y - car.nose_y, self.ground
        for side in (-0.7, 0.7):
            square = int(y + car.nose_x * side) * WIDTH + int(x - car.nose_y * side)
            if SWEPT < ground[square] <= LOOSE:
                ground[square] -= 1
                self.swept.append(square)
