"""The computer player. It finds a route through any level, and pictures each jump before it makes it."""

from collections.abc import Iterator
from math import inf
from random import Random

from consoled.engine import Computer, Skill, clamp

from .flight import FULL, STEP, STEP_OFF, TAP, fly, is_in_reach
from .hopper import GRIP, HEIGHT, ICE_GRIP, RUN, WIDTH
from .level import TILE
from .patrols import FOE_HEIGHT, FOE_REACH, Foe, Point
from .route import WALK, Route, Spot
from .state import HopperState, Phase

_SIGHT = 44  # pixels: what the smallest display shows ahead
_FORESIGHT = 10  # steps for which a walk, or a wait, must be safe
_MARGIN = 1.5  # pixels that it keeps from a creature
_READING_TIME = 150  # ticks, on the screen of controls
_SPOTS_AT_EASE = 160  # with more, it thinks harder in each tick, or its time would run out
_Ticks = Iterator[None]  # something that it does over several ticks


class HopperPlayer(Computer[HopperState]):
    def __init__(self, game: HopperState, seat: int, skill: Skill, random: Random) -> None:
        super().__init__(game, seat, skill, random)
        self._foes: list[Foe] = []
        self._stray = self._lag = 0.0
        self._aim: Spot | None = None
        self._hold = 0
        self._flowers = 0
        self._course = game.course
        self._route = Route(game.course)
        self._doing = self._play()

    def look(self) -> None:
        course = self.game.course
        x = course.hopper.x
        self._foes = [foe for foe in course.foes if foe.left - _SIGHT < x < foe.right + _SIGHT]
        # A novice has no feel yet for the length of a jump, or for a creature's pace.
        aim, timing = (5, 45) if self.is_novice() else (1, 5)
        self._stray, self._lag = self.misjudge(aim), self.misjudge(timing)

    def move(self) -> None:
        course = self.game.course
        if course is not self._course or course.flowers_grown != self._flowers:
            self._course, self._flowers, self._route = course, course.flowers_grown, Route(course)
            self._aim, self._hold, self._doing = None, 0, self._play()
        next(self._doing)
        if self.game.phase is Phase.PLAY:
            self.pad.x = self._push()
        else:
            self.pad.x = self.game.phase is Phase.CONTROLS and self.game.tick > _READING_TIME
        self.pad.fire.set(self._hold > 0)
        self._hold -= 1

    def _push(self) -> float:
        """Towards its aim, braking in time."""
        hopper = self._course.hopper
        if not self._aim:
            return 0
        (x, y), dx = self._aim.at(self._course.time), hopper.dx
        if not hopper.on_ground:
            x += self._stray
        elif y > hopper.bottom + 2:  # right off the brink
            return 1 if x > hopper.middle else -1
        gap = x - hopper.middle - dx * (1 + abs(dx) / (2 * (ICE_GRIP if hopper.on_ice else GRIP)))
        return 1 if gap > 1 else -1 if gap < -1 else 0

    def _play(self) -> _Ticks:
        for effort, _ in enumerate(self._route.search()):
            if effort % (1 + len(self._route.spots) // _SPOTS_AT_EASE) == 0:
                yield
        while True:
            if self.game.phase is not Phase.PLAY:
                self._aim, self._hold = None, 0
            elif not self._course.hopper.on_ground:
                yield from self._find_a_landing()
            elif (here := self._here()) and here.onward:
                yield from self._go_on(here, here.onward)
            else:  # it sees no way, so it hopes for the best
                self._aim, self._hold = self._route.spots[self._course.goal], FULL
                yield from self._in_the_air()
            yield

    def _here(self) -> Spot | None:
        hopper, route = self._course.hopper, self._route
        if deck := hopper.riding:
            x, y, time = deck.centre[0], deck.y, self._course.time
            return min(route.decks, key=lambda one: abs(one.at(time)[0] - x) + abs(one.at(time)[1] - y))
        row = round(hopper.bottom / TILE) - 1
        for x in (hopper.middle, hopper.x, hopper.x + WIDTH):
            if spot := route.spots.get((int(x // TILE), row)):
                return spot
        return None

    def _go_on(self, here: Spot, onward: Spot) -> _Ticks:
        self._aim = _walk_from(here, 3)
        if here.hold != WALK:
            tries = [(onward, here.hold), (onward, FULL if here.hold == STEP_OFF else TAP)]
            if (further := _walk_from(onward, 1)) is not onward:
                tries.insert(0, (further, here.hold))
            for spot, hold in tries:
                if self._try(spot, hold):
                    yield from self._in_the_air()
                    return
                yield
        if not self._is_safe(self._stroll(self._aim)):
            yield from self._dodge(here)
        else:
            yield
            yield

    def _dodge(self, here: Spot) -> _Ticks:
        """Over the creature if it can; or else it waits, or gets out of the way."""
        can_wait = self._is_safe(self._stroll(here))
        x, y = self._feet()
        near = self._route.near(x, 4)
        spots = [_walk_from(here, tiles) for tiles in (4, 3, 5)] if here.hold == WALK else []
        spots += [spot for spot, place in near if place[1] < y and spot.cost < here.cost + 3]
        if can_wait:
            self._aim = here
        else:
            spots += [here, *(spot for spot, place in near if place[1] == y and spot.cost < inf)]
        for spot in dict.fromkeys(spots):
            if self._try(spot, FULL):
                yield from self._in_the_air()
                return
            yield

    def _find_a_landing(self) -> _Ticks:
        """After a bounce or a slip: the place in reach that is nearest to the goal."""
        hopper = self._course.hopper
        near = dict.fromkeys(spot for spot, _ in self._route.near(hopper.x) if spot.cost < inf)
        spots = sorted(near, key=lambda spot: spot.cost)
        if hopper.sprung and self._aim and self._aim.is_flower and self._aim.onward:
            spots.insert(0, self._aim.onward)
        self._hold = FULL
        for spot in spots:
            if hopper.on_ground or self.game.phase is not Phase.PLAY:
                break
            if is_in_reach(hopper.physics, -hopper.dy, self._feet(), spot.at(self._course.time)):
                if self._try(spot, FULL):
                    yield from self._in_the_air()
                    return
                yield
        self._hold = 0

    def _try(self, spot: Spot, hold: int) -> bool:
        """Sets off for `spot`, if that would end well."""
        course, start = self._course, self._feet()
        hopper, time = course.hopper, course.time
        dy = -hopper.physics.jump if hopper.on_ground and hold else hopper.dy
        if hopper.on_ground and not is_in_reach(
            hopper.physics, hopper.physics.jump, start, spot.at(time + 50)
        ):
            return False
        deck = (lambda tick: spot.at(time + tick)) if spot.platform else None
        path = fly(course, start, hopper.dx, dy, hold, spot.at(time), deck)
        if not path or not self._is_safe(path + path[-1:] * 4):
            return False
        self._aim, self._hold = spot, hold
        return True

    def _in_the_air(self) -> _Ticks:
        hopper = self._course.hopper
        bounces = hopper.bounces
        for _ in range(40 if self._hold == STEP_OFF else 16):  # a hand may be late to leave the ground
            if not hopper.on_ground:
                break
            yield
        while not hopper.on_ground and hopper.bounces == bounces and self.game.phase is Phase.PLAY:
            if hopper.dy > 0:
                self._hold = 0
            yield
        self._hold = 0 if hopper.on_ground else self._hold

    def _feet(self) -> Point:
        return self._course.hopper.middle, round(self._course.hopper.bottom, 3)

    def _stroll(self, spot: Spot) -> list[Point]:
        """Its feet at each step of a walk to `spot`, and a wait there."""
        if not self._foes:
            return []
        x, y = self._feet()
        gap = spot.at(self._course.time)[0] - x
        return [(x + clamp(gap, -far, far), y) for far in _STRIDES]

    def _is_safe(self, path: list[Point]) -> bool:
        if not path:
            return True
        reach, now = FOE_REACH + _MARGIN, self._course.time + self._lag
        for foe in self._foes:
            left, right, before = foe.left - reach, foe.right + reach, path[0][1]
            for step, (x, y) in enumerate(path, 1):
                if left < x < right:
                    foe_x, foe_y = foe.at(now + step * STEP)
                    if abs(x - foe_x) < reach and -HEIGHT < foe_y - y < FOE_HEIGHT + _MARGIN:
                        if foe.is_soft and y > before and foe_y - before > FOE_HEIGHT:
                            break  # it comes down on top
                        return False
                before = y
        return True


_STRIDES = [RUN * STEP * step for step in range(1, _FORESIGHT + 1)]


def _walk_from(spot: Spot, tiles: int) -> Spot:
    """Where the route leads on foot, within so many tiles."""
    for _ in range(tiles):
        if spot.hold == WALK and spot.onward:
            spot = spot.onward
    return spot
