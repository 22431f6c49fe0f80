"""A player who digs for gifts, corners rivals and hides, and is sometimes wrong about a bomb."""

from collections.abc import Iterator
from random import Random

from consoled.engine import WAYS, Cell, Computer, Skill, seconds
from consoled.engine.maths import power

from .layout import CRATE, KEG, SIDE
from .rules import BURN, CHAIN_DELAY, FUSE, KEG_REACH, Bomb, Player
from .state import BlastYardState, Phase

Dangers = dict[Cell, tuple[float, float]]  # the first and last tick at which a cell may kill
_NEVER = 1e9
_WALL_SIGHT = 12  # cells ahead of the wall
_SIGHT = 7  # steps
_MARGIN = seconds(0.15)
_SLIP = 0.6  # how often an easy player takes a rival's blast to be shorter than it is


class Sapper(Computer[BlastYardState]):
    tactical = True

    def __init__(self, game: BlastYardState, seat: int, skill: Skill, random: Random) -> None:
        super().__init__(game, seat, skill, random)
        self._path: list[Cell] = []
        self._drop_at: Cell | None = None
        self._slips: dict[Cell, bool] = {}  # for each bomb in sight

    def look(self) -> None:
        yard, self._drop_at = self.game.yard, None
        if self.game.phase is not Phase.PLAY or self.seat >= len(yard.players):
            self._path = []
        elif (me := yard.players[self.seat]).standing:
            self._plan(me)
        else:
            self._haunt(me)

    def move(self) -> None:
        pad, path, yard = self.pad, self._path, self.game.yard
        pad.x = pad.y = 0
        if not path or self.game.phase is not Phase.PLAY:
            pad.fire.set(False)
            return
        walker = yard.players[self.seat].walker
        dropping = walker.cell == self._drop_at and walker.cell not in yard.bombs
        pad.fire.set(dropping and yard.tick % 16 < 12)
        if dropping:
            return
        if len(path) > 1 and walker.cell in path:
            del path[: min(path.index(walker.cell) + 1, len(path) - 1)]
        column, row = path[0]
        if walker.cell != path[0]:
            dx, dy = column - walker.cell[0], row - walker.cell[1]
            pad.x, pad.y = ((dx > 0) - (dx < 0), 0) if abs(dx) > abs(dy) else (0, (dy > 0) - (dy < 0))
        else:
            x, y = column + 0.5 - walker.x, row + 0.5 - walker.y
            pad.x, pad.y = (x > 0.15) - (x < -0.15), (y > 0.15) - (y < -0.15)

    def _plan(self, me: Player) -> None:
        yard, here = self.game.yard, me.walker.cell
        self._slips = {
            cell: self._slips[cell] if cell in self._slips else self._slip(bomb)
            for cell, bomb in yard.bombs.items()
        }
        dangers = self._dangers()
        rivals = [other.walker.cell for other in yard.players if other.standing and other is not me]
        armed = yard.can_drop(me)
        if armed and yard.is_open(here) and self._is_worth_a_bomb(me, rivals):
            after = self._dangers((here, me.reach))
            if way_out := next((path for path in self._paths(me, after) if path[-1] not in after), None):
                self._drop_at, self._path = here, way_out
                return
        prey = min(rivals, key=lambda cell: _apart(cell, here))
        best, goal = -_NEVER, self._path[-1] if self._path else None
        for path in self._paths(me, dangers):
            if (cell := path[-1]) in dangers:
                worth = dangers[cell][0] - yard.tick - 10_000
            else:
                worth = self._worth(cell, prey, armed) - len(path) + (cell == goal != here)
                if cell == here and armed:  # it has found no use for this place
                    worth -= 6
            if worth > best:
                best, self._path = worth, path

    def _slip(self, bomb: Bomb) -> bool:
        return self.random.random() < _SLIP * power(self.skill.error, 5) / (
            3 if bomb.owner == self.seat else 1
        )

    def _is_worth_a_bomb(self, me: Player, rivals: list[Cell]) -> bool:
        yard = self.game.yard
        cells = yard.blast(me.walker.cell, me.reach)
        if any(cell in rivals for cell in cells):
            return self.random.random() > self.skill.error * 0.7
        return any(yard.ground[cell] in (CRATE, KEG) for cell in cells) and not any(
            cell in yard.gifts for cell in cells
        )

    def _worth(self, cell: Cell, prey: Cell, armed: bool) -> float:
        yard, (column, row) = self.game.yard, cell
        worth = 9.0 * (cell in yard.gifts)
        if yard.tick > yard.closing - FUSE:
            return worth / 3 - 2 * _apart(cell, (SIDE // 2, SIDE // 2)) - _apart(cell, prey) / 2
        if armed:
            crates = sum([yard.ground.get((column + dx, row + dy)) == CRATE for dx, dy in WAYS])
            worth += (crates and 4 + crates) - 1.2 * _apart(cell, prey) + self.random.random()
        return worth

    def _dangers(self, *planned: tuple[Cell, int]) -> Dangers:
        yard = self.game.yard
        dangers: Dangers = {cell: (0, flame.until) for cell, flame in yard.flames.items()}
        fuses = {cell: (yard.tick + FUSE, reach) for cell, reach in planned}
        for cell, bomb in yard.bombs.items():
            fuses[cell] = bomb.due, bomb.reach - self._slips[cell]
        burnt = []
        while fuses:
            due, reach = fuses.pop(centre := min(fuses, key=fuses.__getitem__))
            burnt.append(centre)
            for cell in yard.blast(centre, reach):
                first, last = dangers.get(cell, (due, 0))
                dangers[cell] = min(first, due), max(last, due + BURN)
                if cell in fuses:
                    fuses[cell] = min(fuses[cell][0], due + CHAIN_DELAY), fuses[cell][1]
                elif yard.ground[cell] == KEG and cell not in burnt:
                    fuses[cell] = due + CHAIN_DELAY, KEG_REACH
        if yard.tick > yard.closing - FUSE:
            for index, cell in enumerate(yard.spiral[yard.closed : yard.closed + _WALL_SIGHT], yard.closed):
                dangers[cell] = min(yard.closes_at(index), dangers.get(cell, (_NEVER,))[0]), _NEVER
        return dangers

    def _paths(self, me: Player, dangers: Dangers) -> Iterator[list[Cell]]:
        """A way to each cell nearby that it can reach unburnt, the shortest first."""
        yard, step = self.game.yard, 1 / me.speed
        paths, seen = [[me.walker.cell]], {me.walker.cell}
        for path in paths:
            yield path
            if (steps := len(path)) > _SIGHT:
                continue
            (column, row), arrival = path[-1], yard.tick + steps * step
            for cell in ((column, row - 1), (column - 1, row), (column, row + 1), (column + 1, row)):
                if cell not in seen and yard.is_open(cell):
                    seen.add(cell)
                    danger = dangers.get(cell)
                    if not danger or arrival + step + _MARGIN < danger[0] or arrival - 1.5 * step > danger[1]:
                        paths.append([*path, cell])

    def _haunt(self, me: Player) -> None:
        yard, here = self.game.yard, me.walker.cell
        standing = (other.walker.cell for other in yard.players if other.standing)
        column, row = prey = min(standing, key=lambda cell: _apart(cell, here))
        stray = 1 if yard.can_drop(me) else 5
        self._path = [(round(column + self.misjudge(stray)), round(row + self.misjudge(stray)))]
        if _apart(prey, here) <= 1 and yard.can_drop(me) and yard.is_open(here):
            self._drop_at = here


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
