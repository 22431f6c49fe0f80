"""One car: how it steers, slides, flies and meets the banks. Speeds are in units a tick."""

from enum import Enum, auto
from math import sqrt

from consoled.engine import Pad, seconds

from .ground import BOOST, HUMP, ICE, MUD, SURFACES, SWEPT
from .road import WIDTH, Post

LEEWAY = 3.7  # how far a car's centre can be from the middle of the road
CHARGED = 2.4  # how far a drift must slide to earn a boost
BOOST_TIME, BOOST_SPEED = seconds(0.6), 1.5
FLIGHT = seconds(0.45)
_TURN, _DRIFT_TURN = 0.042, 0.058  # radians a tick
_DRIFT_GRIP, _DRIFT_SPEED = 0.55, 0.93
_DEAD_ZONE = 0.25
_CRASH = 0.075  # the speed into a bank that is more than a scrape


class Event(Enum):
    CRASH = auto()
    BUMP = auto()
    CHARGE = auto()
    BOOST = auto()
    JUMP = auto()
    LAND = auto()
    SPLASH = auto()
    SKID = auto()
    LAP = auto()
    FINISH = auto()


class Car:
    def __init__(self, seat: int, events: "list[tuple[Event, Car]]", top_speed: float) -> None:
        self.seat, self.top_speed, self._events = seat, top_speed, events
        self.x = self.y = self.dx = self.dy = 0.0
        self.nose_x, self.nose_y = 1.0, 0.0  # the way that it points
        self.post = 0  # counted from the start, through every lap. Driving backwards counts down
        self.furthest = 0
        self.lap = 0  # those that are done
        self.time: int | None = None  # once it has finished
        self.under = SWEPT
        self.drifting = False
        self.charge = 0.0
        self.boost = self.air = 0  # the ticks that are left of each

    def place(self, posts: tuple[Post, ...], post: int, aside: float = 0) -> None:
        x, y, self.nose_x, self.nose_y = posts[post % len(posts)]
        self.x, self.y = x - self.nose_y * aside, y + self.nose_x * aside
        self.post = self.furthest = post

    def drive(self, pad: Pad, wheel: bool, ground: bytearray) -> None:
        """With `wheel`, left and right turn it. Otherwise it goes the way that the stick points."""
        if self.air:
            self.air -= 1
            if not self.air:
                self._events.append((Event.LAND, self))
        else:
            if pad.fire.held != self.drifting:
                self._work_handbrake()
            x, y = pad.x, pad.y
            if wheel or pad.absolute:
                throttle, steer = 1 - y if y > 0.1 else 1, x if abs(x) > 0.1 else 0
            elif (push := sqrt(x * x + y * y)) > _DEAD_ZONE:
                throttle, steer = push if push < 1 else 1, (self.nose_x * y - self.nose_y * x) / push * 6
                if not -1 < steer < 1 or self.nose_x * x + self.nose_y * y < 0:
                    steer = 1 if steer > 0 else -1
            else:
                throttle = steer = 0
            self._roll(throttle, steer, ground)
        self.x += self.dx
        self.y += self.dy

    def coast(self) -> None:
        self.air = self.boost = 0
        self.drifting = False
        self.dx, self.dy = self.dx * 0.975, self.dy * 0.975
        self.x, self.y = self.x + self.dx, self.y + self.dy

    def keep_to(self, posts: tuple[Post, ...]) -> None:
        """A car knows only its own stretch of road, so it can neither pass a bank nor turn off at a crossing."""
        x, y, way_x, way_y = posts[self.post % len(posts)]
        if step := round((self.x - x) * way_x + (self.y - y) * way_y):
            self.post += step
            x, y, way_x, way_y = posts[self.post % len(posts)]
        aside = (self.y - y) * way_x - (self.x - x) * way_y
        if -LEEWAY <= aside <= LEEWAY:
            return
        out_x, out_y = (-way_y, way_x) if aside > 0 else (way_y, -way_x)
        beyond = abs(aside) - LEEWAY
        self.x, self.y = self.x - out_x * beyond, self.y - out_y * beyond
        if (impact := self.dx * out_x + self.dy * out_y) > 0:
            kept, rebound = 0.988, impact
            if impact > _CRASH:
                kept, rebound = 0.8, impact * 1.5
                self._events.append((Event.CRASH, self))
            self.dx, self.dy = (self.dx - out_x * rebound) * kept, (self.dy - out_y * rebound) * kept

    def _work_handbrake(self) -> None:
        self.drifting = not self.drifting
        if self.charge >= CHARGED:
            self._fire_boost()
        self.charge = 0

    def _fire_boost(self) -> None:
        self.boost = BOOST_TIME
        self._events.append((Event.BOOST, self))

    def _roll(self, throttle: float, steer: float, ground: bytearray) -> None:
        nose_x, nose_y = self.nose_x, self.nose_y
        if steer:
            turn = steer * (_DRIFT_TURN if self.drifting else _TURN)
            scale = 1 / sqrt(1 + turn * turn)
            nose_x, nose_y = (nose_x - nose_y * turn) * scale, (nose_y + nose_x * turn) * scale
            self.nose_x, self.nose_y = nose_x, nose_y
        ahead, slide = self.dx * nose_x + self.dy * nose_y, self.dy * nose_x - self.dx * nose_y
        under = ground[int(self.y + nose_y) * WIDTH + int(self.x + nose_x)]
        if under != self.under:
            self._meet(under, ahead)
        speed, pull, grip = SURFACES[under]
        if self.boost:
            self.boost -= 1
            throttle, pull = BOOST_SPEED, pull * 2
        if self.drifting:
            speed, grip = speed * _DRIFT_SPEED, grip * _DRIFT_GRIP
            if self.charge < CHARGED:
                self.charge += abs(slide)
                if self.charge >= CHARGED:
                    self._events.append((Event.CHARGE, self))
        # The tyres turn some of a slide into speed, or every bend would be a stop.
        ahead += (self.top_speed * speed * throttle - ahead) * pull + abs(slide) * grip * 0.15
        slide -= slide * grip
        self.dx, self.dy = ahead * nose_x - slide * nose_y, ahead * nose_y + slide * nose_x

    def _meet(self, under: int, speed: float) -> None:
        self.under = under
        if under == BOOST and self.boost < BOOST_TIME // 2:
            self._fire_boost()
        elif speed > self.top_speed / 2:
            if under == HUMP:
                self.air = FLIGHT
                self._events.append((Event.JUMP, self))
            elif under in (MUD, ICE):
                self._events.append((Event.SPLASH if under == MUD else Event.SKID, self))
