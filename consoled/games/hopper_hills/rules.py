"""One level in play: the hopper, and all that it can touch."""

from enum import Enum, auto
from random import Random

from consoled.engine import Box, Cell, Pad, clamp, seconds

from . import scenery
from .hopper import HEIGHT, PHYSICS, Hopper
from .level import (
    AIR,
    CHECKPOINT,
    CRUMBLING,
    FLOORS,
    FLOWER,
    GOAL,
    HEART,
    ICE,
    SEED,
    START,
    THORNS,
    TILE,
    Level,
)
from .patrols import DECK, FOE_HEIGHT, FOE_REACH, foes_of, foot_of, platforms_of

CRUMBLES_IN, REGROWS_IN = seconds(0.65), seconds(2)
SHIELD = seconds(1.5)  # from creatures, after coming back
DAZE = seconds(0.5)
SEED_TIME = seconds(1)
_TOUCHABLE = SEED + HEART + THORNS + FLOWER


class Event(Enum):
    JUMP = auto()
    LAND = auto()
    SPRING = auto()
    STOMP = auto()
    SEED = auto()
    HEART = auto()
    CRUMBLE = auto()
    CHECKPOINT = auto()
    BLOOM = auto()
    GOAL = auto()
    HURT = auto()
    LATE = auto()


class Course:
    def __init__(self, level: Level, random: Random, blooms: bool) -> None:
        self.level, self._blooms = level, blooms
        self.terrain = {cell: level.rows[cell[1]][cell[0]] for cell in level.find(FLOORS + THORNS + FLOWER)}
        self.tiles = scenery.tile_map(level)
        self.platforms = platforms_of(level, random)
        self.foes = foes_of(level, self.terrain, random)
        self.home, self.goal = level.find(START)[0], level.find(GOAL)[0]
        self.checkpoints = dict.fromkeys(level.find(CHECKPOINT), False)  # whether each has been reached
        self._gates = {cell: self._gate(cell) for cell in (*self.checkpoints, self.goal)}
        self.seeds_left = len(level.find(SEED))
        self.flowers_grown = self.time = 0
        self.changes = 0  # to the tiles and lanterns, so that the view knows when to draw them afresh
        self.events: list[tuple[Event, float, float]] = []
        self._crumbling: dict[Cell, int] = {}  # when each was stepped on
        self.shielded_until = 0
        # Those from which the hopper may touch a tile or a gate. In the rest there is no need to look.
        things = level.find(_TOUCHABLE + CHECKPOINT + GOAL)
        self._busy_columns = {column - side for column, _ in things for side in (0, 1)}
        self._set_out()

    def come_back(self) -> None:
        self._set_out()
        self.shielded_until, self.hopper.dazed = self.time + SHIELD, DAZE

    def _set_out(self) -> None:
        self.hopper = Hopper(*foot_of(self.home), PHYSICS[self.level.world])
        self.time_left = seconds(self.level.seconds)
        self._footing = self.home[1] + 1  # the row that it last stood on

    def step(self, pad: Pad) -> None:
        """One tick. What happened is in `events`, where one that ends the run comes last."""
        self.events.clear()
        self.time += 1
        self.time_left -= 1
        hopper = self.hopper
        x, feet, falling = hopper.middle, hopper.bottom, hopper.dy
        near = [one.body_at(self.time) for one in self.platforms if one.left - DECK < x < one.right + DECK]
        if hopper.steer(pad, self.tiles, near):
            self._tell(Event.JUMP)
        hopper.on_ice = False
        if hopper.on_ground:
            self._stand(falling)
        if self._crumbling:
            self._crumble()
        is_busy = hopper.x // TILE in self._busy_columns
        if (
            ending := (is_busy and (self._touch() or self._pass_gates()))
            or self._meet_foes(feet)
            or self._run_out()
        ):
            self._tell(ending)
            for cell in self._crumbling:
                self._put(cell, CRUMBLING)
            self._crumbling.clear()

    def _tell(self, event: Event, cell: Cell | None = None) -> None:
        self.events.append((event, *(self.tiles.centre_of(cell) if cell else self.hopper.centre)))

    def _put(self, cell: Cell, letter: str) -> None:
        self.terrain[cell] = letter
        self._show(cell, letter)

    def _show(self, cell: Cell, letter: str) -> None:
        self.tiles[cell] = letter
        self.changes += 1

    def _gate(self, cell: Cell) -> Box:
        """The air above a checkpoint or the goal, so that nobody jumps over one."""
        column, top = cell
        while top > -10 and self.terrain.get((column, top - 1), AIR) not in FLOORS:
            top -= 1
        return Box(column * TILE, top * TILE, (column + 1) * TILE, (cell[1] + 1) * TILE)

    def _stand(self, falling: float) -> None:
        hopper = self.hopper
        if falling > 0.5:
            self._tell(Event.LAND)
        self._footing = row = round(hopper.bottom / TILE)
        if hopper.riding:
            return
        for x in (hopper.x + 0.01, hopper.right - 0.01):
            letter = self.terrain.get(cell := (int(x // TILE), row))
            if letter == ICE:
                hopper.on_ice = True
            elif letter == CRUMBLING and cell not in self._crumbling:
                self._crumbling[cell] = self.time
                self._show(cell, scenery.CRACKED)

    def _crumble(self) -> None:
        for cell, since in list(self._crumbling.items()):
            if self.time - since == CRUMBLES_IN:
                self._put(cell, AIR)
                self._tell(Event.CRUMBLE, cell)
            elif self.time - since == CRUMBLES_IN + REGROWS_IN:
                self._put(cell, CRUMBLING)
                del self._crumbling[cell]

    def _touch(self) -> Event | None:
        hopper, tiles = self.hopper, self.tiles
        for cell in tiles.touching(hopper, _TOUCHABLE):
            letter, is_deep = tiles[cell], hopper.bottom > cell[1] * TILE + 2
            if letter == SEED:
                self._show(cell, AIR)
                self.seeds_left -= 1
                self.time_left = min(self.time_left + SEED_TIME, seconds(self.level.seconds))
                self._tell(Event.SEED, cell)
            elif letter == HEART:
                self._show(cell, AIR)
                self._tell(Event.HEART, cell)
            elif letter == FLOWER and is_deep and hopper.dy >= 0:
                hopper.bounce(sprung=True)
                self._tell(Event.SPRING, cell)
            elif letter == THORNS and is_deep and hopper.dy >= 0 and hopper.middle // TILE == cell[0]:
                self._bloom(cell)
                return Event.HURT
        return None

    def _meet_foes(self, feet_before: float) -> Event | None:
        hopper = self.hopper
        middle = hopper.middle
        for foe in self.foes:
            if foe.left - TILE < middle < foe.right + TILE:
                x, y = foe.at(self.time)
                aside, above = abs(middle - x), y - hopper.bottom
                if aside > TILE or not 1 - HEIGHT < above < FOE_HEIGHT:
                    continue
                # A stomp reaches wider than a bite.
                if foe.is_soft and hopper.dy > 0 and y - feet_before > 1:
                    self.foes.remove(foe)
                    hopper.bounce(sprung=False)
                    self.events.append((Event.STOMP, x, y - 2))
                    return None
                if aside < FOE_REACH and self.time > self.shielded_until:
                    return Event.HURT
        return None

    def _pass_gates(self) -> Event | None:
        x, y = self.hopper.centre
        for cell, gate in self._gates.items():
            if gate.contains(x, y):
                if cell == self.goal:
                    return Event.GOAL
                del self._gates[cell]
                self.home, self.checkpoints[cell] = cell, True
                self.changes += 1
                self.time_left = seconds(self.level.seconds)
                self._tell(Event.CHECKPOINT, cell)
                break
        return None

    def _run_out(self) -> Event | None:
        if self.hopper.y > self.tiles.box.bottom:
            self._bloom_in_pit()
            return Event.HURT
        return Event.LATE if self.time_left <= 0 else None

    def _bloom_in_pit(self) -> None:
        """On a stalk that is tall enough for the flower to throw the hopper out again."""
        tiles = self.tiles
        column, row = int(clamp(self.hopper.middle // TILE, 0, tiles.columns - 1)), tiles.rows - 1
        if not self._blooms or tiles[column, row] not in scenery.BARE:
            return
        while row > self._footing + 1 and tiles[column, row - 1] in scenery.BARE:
            self._show((column, row), scenery.STALK)
            row -= 1
        self._bloom((column, row))

    def _bloom(self, cell: Cell) -> None:
        if self._blooms:
            self._put(cell, FLOWER)
            self._busy_columns |= {cell[0] - 1, cell[0]}
            self.flowers_grown += 1
            self._tell(Event.BLOOM, cell)
