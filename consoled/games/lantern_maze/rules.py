"""One maze, from dark to lit. Positions are in cells."""

from enum import Enum, auto
from random import Random

from consoled.engine import TICK_RATE, Cell, Pad, Walker, seconds, ways_pushed

from .hunters import KINDS, Hunter, Mood
from .maze import Maze

WALK = 7 / TICK_RATE  # the lantern's speed; the next lines are shares of it
FIRST_PACE, PACE_A_MAZE, PACE_BY_DAWN = 0.86, 0.04, 0.14  # a hunter's, in the dark
IN_LIGHT, DASH, DAZZLED, BANISHED, FLARING = 0.75, 1.35, 0.5, 2.2, 1.15
HARDEST = 5  # mazes after this one are no harder
CHASE, SCATTER = seconds(14), seconds(5)
FIRST_SLEEPS, NAP = (seconds(0.8), seconds(2), seconds(3.5), seconds(5)), seconds(3)
LONGEST_FLARE, FLARE_LOST_A_MAZE = seconds(6), seconds(0.4)
GUTTERING = seconds(1.5)  # the last of a flare, which is a warning
FLARE_REACH = 3  # it lights all within so many steps
MOST_OIL = 3
RATTLE = seconds(0.3)  # an empty lantern answers fire no more often than this
TURN_KEPT = seconds(0.6)  # after the stick is let go
TOUCH = 0.9


class Event(Enum):
    LIT = auto()
    OIL = auto()
    NO_OIL = auto()
    FLARE = auto()
    GUTTER = auto()
    FLARE_OUT = auto()
    CHASE = auto()
    SCATTER = auto()
    BANISHED = auto()
    CAUGHT = auto()


class Night:
    """`depth` counts the mazes before this one, and `pace` scales every speed."""

    def __init__(self, maze: Maze, random: Random, depth: int, pace: float, oil: int) -> None:
        self.maze, self.oil = maze, oil
        self._random, self._depth, self._walk = random, min(depth, HARDEST), WALK * pace
        self.flare_length = LONGEST_FLARE - FLARE_LOST_A_MAZE * self._depth
        self.dark = dict.fromkeys(maze.lanes)  # a set that keeps its order
        del self.dark[maze.start]
        self.lit = [maze.start]
        self.flasks = list(maze.flasks)
        self.events: list[tuple[Event, Walker]] = []
        self.take_places()

    def take_places(self) -> None:
        """Everyone goes to their start. What is lit stays lit."""
        maze = self.maze
        self.lantern = Walker(maze.start, maze.lanes.__contains__, wrap=maze.size)
        self.hunters = [
            kind(maze, nest, self.lantern, self.dark, self._random, sleep)
            for kind, nest, sleep in zip(KINDS, maze.nests, FIRST_SLEEPS, strict=True)
        ]
        self.flare = 0  # ticks that it has left
        self.chasing = True
        self._wave = CHASE
        self._let_go = self._rattle = 0

    def steer(self, pad: Pad) -> None:
        """A push waits for its corner while it is held, and for a little longer."""
        if ways := ways_pushed(pad):
            self.lantern.queued, self._let_go = ways, 0
        else:
            self._let_go += 1
            if self._let_go == TURN_KEPT:
                self.lantern.queued = ()

    def step(self, wants_flare: bool) -> None:
        self.events.clear()
        self._rattle = max(0, self._rattle - 1)
        self._walk_lantern()
        if wants_flare and self.oil and self.flare <= GUTTERING:
            self._start_flare()
        elif self.flare:
            self._burn()
        else:
            if wants_flare and not self._rattle:
                self._rattle = RATTLE
                self.events.append((Event.NO_OIL, self.lantern))
            self._pass_time()
        dawn = len(self.lit) / len(self.maze.lanes)
        pace = FIRST_PACE + PACE_A_MAZE * self._depth + PACE_BY_DAWN * dawn
        for hunter in self.hunters:
            self._move(hunter, pace)
        if self.dark:
            self._meet()

    def gap(self, hunter: Hunter) -> float:
        """How far it is from the lantern, across and down, with tunnels but without regard to walls."""
        (columns, rows), walker = self.maze.size, hunter.walker
        across, down = abs(walker.x - self.lantern.x), abs(walker.y - self.lantern.y)
        return min(across, columns - across) + min(down, rows - down)

    def _walk_lantern(self) -> None:
        lantern = self.lantern
        lantern.run(self._walk * (FLARING if self.flare else 1))
        if lantern.cell in self.dark:
            self._light(lantern.cell)
        if lantern.cell in self.flasks and self.oil < MOST_OIL:
            self.flasks.remove(lantern.cell)
            self.oil += 1
            self.events.append((Event.OIL, lantern))

    def _light(self, cell: Cell) -> None:
        del self.dark[cell]
        self.lit.append(cell)
        self.events.append((Event.LIT, self.lantern))

    def _start_flare(self) -> None:
        self.oil -= 1
        self.flare = self.flare_length
        self.events.append((Event.FLARE, self.lantern))
        steps = self.maze.distances(self.lantern.cell)
        for cell in [cell for cell in self.dark if (steps[cell] or 0) <= FLARE_REACH]:
            self._light(cell)
        for hunter in self.hunters:
            if hunter.mood is Mood.HUNTING:
                hunter.mood, hunter.dashing = Mood.DAZZLED, False
                if (steps[hunter.walker.beside(hunter.walker.way)] or 0) <= (steps[hunter.walker.cell] or 0):
                    hunter.walker.turn_back()

    def _burn(self) -> None:
        self.flare -= 1
        if self.flare == GUTTERING:
            self.events.append((Event.GUTTER, self.lantern))
        elif not self.flare:
            self.events.append((Event.FLARE_OUT, self.lantern))
            for hunter in self.hunters:
                if hunter.mood is Mood.DAZZLED:
                    hunter.mood = Mood.HUNTING

    def _pass_time(self) -> None:
        """Chase and scatter take turns, and sleepers wake. A flare stops both clocks."""
        self._wave -= 1
        if not self._wave:
            self.chasing = not self.chasing
            self._wave = CHASE if self.chasing else SCATTER - seconds(0.4) * self._depth
            self.events.append((Event.CHASE if self.chasing else Event.SCATTER, self.lantern))
            for hunter in self.hunters:
                hunter.chasing = self.chasing
                if hunter.mood is Mood.HUNTING and not self.chasing:
                    hunter.walker.turn_back()
        for hunter in self.hunters:
            if hunter.mood is Mood.ASLEEP:
                hunter.sleep -= 1
                if hunter.sleep <= 0:
                    hunter.mood = Mood.HUNTING

    def _move(self, hunter: Hunter, pace: float) -> None:
        walker = hunter.walker
        if hunter.mood is Mood.HUNTING:
            share = pace * (1 if walker.cell in self.dark else IN_LIGHT) * (DASH if hunter.dashing else 1)
            walker.roam(self._walk * share, hunter.choose)
        elif hunter.mood is Mood.DAZZLED:
            walker.roam(self._walk * DAZZLED, hunter.choose)
        elif hunter.mood is Mood.BANISHED:
            walker.roam(self._walk * BANISHED, hunter.choose)
            if not walker.moving:
                hunter.mood, hunter.sleep, walker.way = Mood.ASLEEP, NAP, (0, 0)

    def _meet(self) -> None:
        """At most one meeting a tick, so that each gets its moment."""
        column, columns = self.lantern.cell[0], self.maze.size[0]
        for hunter in self.hunters:
            if 2 < abs(hunter.walker.cell[0] - column) < columns - 2:
                continue  # as most are, and this is quicker than measuring
            if hunter.mood is Mood.HUNTING and self.gap(hunter) < TOUCH:
                self.events.append((Event.CAUGHT, hunter.walker))
                return
            if hunter.mood is Mood.DAZZLED and self.gap(hunter) < TOUCH * 1.3:
                hunter.mood = Mood.BANISHED
                self.events.append((Event.BANISHED, hunter.walker))
                return
