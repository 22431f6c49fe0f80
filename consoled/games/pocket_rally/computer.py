"""A computer driver. Its car is the same as anyone's: the weaker ones lift off, wander and seldom drift."""

from math import sqrt

from consoled.engine import Computer, clamp

from .car import CHARGED, Car
from .ground import BOOST, ICE, SURFACES
from .road import WIDTH
from .state import RallyPhase, RallyState

_LANES = (-2.4, -1.2, 0.0, 1.2, 2.4)


class Driver(Computer[RallyState]):
    lane = 0.0  # units to the right of the middle
    reach = 6  # how many posts ahead it aims
    throttle = 1.0
    drifts = False

    def look(self) -> None:
        game, error = self.game, self.skill.error
        if game.phase is not RallyPhase.RACE:
            return
        car = game.race.cars[self.seat]
        self.lane = clamp(self._best_lane(car) + self.misjudge(2), -3.5, 3.5)
        self.reach = round(clamp((9 if car.under == ICE else 6.5) + self.misjudge(3), 2, 11))
        if self.is_novice():  # who sees a bend late, wanders, and never drifts
            self.lane, self.reach = self.lane + self.misjudge(4), max(2, self.reach - 2)
        elif not car.drifting:
            self.drifts = self.random.random() > error * 1.5
        lead = min((car.post - game.race.cars[seat].post for seat in game.people), default=0)
        # A rival far ahead of everyone eases off, so that there is still a race.
        self.throttle = 1.0 if self.seat in game.people else self._pace() - clamp(lead / 400, 0, 0.15) * error

    def move(self) -> None:
        game, pad = self.game, self.pad
        if game.tick & 1 != self.seat & 1:  # sixty times a second is plenty
            return
        if game.phase is not RallyPhase.RACE:
            pad.x = pad.y = 0
            pad.fire.set(False)
            return
        race = game.race
        car, posts = race.cars[self.seat], race.track.posts
        x, y, way_x, way_y = posts[(car.post + self.reach) % len(posts)]
        x, y = x - way_y * self.lane - car.x, y + way_x * self.lane - car.y
        far = sqrt(x * x + y * y) or 1
        if race.wheel:
            turn = (car.nose_x * y - car.nose_y * x) / far * 4
            if not -1 < turn < 1 or car.nose_x * x + car.nose_y * y < 0:
                turn = 1 if turn > 0 else -1
            pad.x, pad.y = turn, 1 - self.throttle
        else:
            pad.x, pad.y = x / far * self.throttle, y / far * self.throttle
        if self.drifts:
            straight = car.nose_x * way_x + car.nose_y * way_y
            pad.fire.set(straight < ((0.9 if car.charge >= CHARGED else 0.97) if car.drifting else 0.8))
        elif pad.fire.held:
            pad.fire.set(False)

    def _pace(self) -> float:
        """Hard is nearly flat out, and normal is a match for a beginner."""
        error = self.skill.error
        return min(1, max(1.08 - 0.637 * error, 0.82 - 0.21 * error))

    def _best_lane(self, car: Car) -> float:
        """The fastest ground ahead, on the inside of the bend and clear of other cars."""
        race = self.game.race
        posts = race.track.posts
        x, y, way_x, way_y = posts[(car.post + 8) % len(posts)]
        _, _, then_x, then_y = posts[(car.post + 12) % len(posts)]
        bend = way_x * then_y - way_y * then_x
        in_the_way = [
            (other.y - y) * way_x - (other.x - x) * way_y
            for other in race.cars
            if 0 < other.post - car.post < 9
        ]
        best, most = 0.0, -9.0
        for lane in _LANES:
            under = race.ground[int(y + way_x * lane) * WIDTH + int(x - way_y * lane)]
            worth = (
                SURFACES[under].speed + (under == BOOST) + 0.05 * bend * lane - 0.02 * abs(lane - self.lane)
            )
            for aside in in_the_way:
                worth -= 0.15 * (abs(aside - lane) < 2.5)
            if worth > most:
                best, most = lane, worth
        return best
