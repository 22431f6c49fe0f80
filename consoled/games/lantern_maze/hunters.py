"""The four hunters, and what each has in mind at a fork."""

from collections.abc import Collection
from enum import Enum, auto
from random import Random

from consoled.engine import Cell, Walker

from .maze import Maze

AMBUSH, POUNCE, SIGHT = 6, 6, 10  # in cells


class Mood(Enum):
    ASLEEP = auto()  # at its nest, and harmless
    HUNTING = auto()
    DAZZLED = auto()
    BANISHED = auto()  # caught, and on its way to its nest


class Hunter:
    name = ""

    def __init__(
        self, maze: Maze, nest: Cell, lantern: Walker, dark: Collection[Cell], random: Random, sleep: int
    ) -> None:
        self.maze, self.nest, self.lantern, self.dark, self.random = maze, nest, lantern, dark, random
        self.walker = Walker(nest, maze.lanes.__contains__, wrap=maze.size)
        self.mood = Mood.ASLEEP
        self.sleep = sleep  # ticks until it wakes
        self.chasing = True  # or else it has scattered
        self.dashing = False

    def choose(self, cell: Cell) -> Cell:
        """The way on from the middle of `cell`. Only a dead end, or being caught, makes it turn back there."""
        if self.mood is Mood.BANISHED:
            return self.maze.distances(self.nest).way(cell)
        exits, (dx, dy) = self.maze.lanes[cell], self.walker.way
        ways = [way for way in exits if way != (-dx, -dy)] or list(exits)
        self.dashing = False
        if self.mood is Mood.DAZZLED:
            return self._by_distance(ways, self.lantern.cell)[-1]
        return self.hunt(ways) if self.chasing else self._by_distance(ways, self.nest)[0]

    def hunt(self, ways: list[Cell]) -> Cell:
        return self._by_distance(ways, self.goal())[0] if len(ways) > 1 else ways[0]

    def goal(self) -> Cell:
        return self.lantern.cell

    def _by_distance(self, ways: list[Cell], goal: Cell) -> list[Cell]:
        if len(ways) == 1:
            return ways
        return [way for way in self.maze.distances(goal).ways(self.walker.cell) if way in ways]

    def _is_within(self, steps: int) -> bool:
        return (self.maze.distances(self.lantern.cell)[self.walker.cell] or 0) <= steps


class Hound(Hunter):
    """Follows by the shortest way."""

    name = "hound"


class Bat(Hunter):
    """Cuts the lantern off: it makes for where the lane ahead of it leads."""

    name = "bat"

    def goal(self) -> Cell:
        cell, way = self.lantern.cell, self.lantern.way
        if not self.lantern.moving or self._is_within(AMBUSH // 2):
            return cell
        for _ in range(AMBUSH):
            exits = self.maze.lanes[cell]
            if way not in exits:
                way = next((turn for turn in exits if turn != (-way[0], -way[1])), way)
            cell = exits.get(way, cell)
        return cell


class Spider(Hunter):
    """Lurks in the nearest dark, where it is quick and where the lantern must come. There it pounces."""

    name = "spider"

    def hunt(self, ways: list[Cell]) -> Cell:
        if len(ways) == 1 or not self.dark or self._is_within(POUNCE):
            return super().hunt(ways)
        return next(way for way in self.maze.distances(*self.dark).ways(self.walker.cell) if way in ways)


class Moth(Hunter):
    """Flutters at random, until it sees the lantern down a straight lane. Then it dashes."""

    name = "moth"

    def hunt(self, ways: list[Cell]) -> Cell:
        for way in ways:
            cell = self.walker.cell
            for _ in range(SIGHT):
                cell = self.maze.lanes[cell].get(way, cell)
                if cell == self.lantern.cell:
                    self.dashing = True
                    return way
        return self.random.choice(ways)


KINDS = (Hound, Bat, Spider, Moth)
