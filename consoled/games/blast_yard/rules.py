"""One round: bombs, blasts, gifts, ghosts and the closing wall. Positions are in cells."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from random import Random
from typing import NamedTuple

from consoled.engine import TICK_RATE, WAYS, Cell, Pad, Walker, seconds, ways_pushed

from .layout import CRATE, FLOOR, KEG, MAYBE_CRATE, PILLAR, SIDE, Layout

EMBERS, WALL, PAINTS = "*", "w", "0123"  # the ground that only play makes; a paint for each seat
OPEN = FLOOR + PAINTS
FUSE, BURN, CHAIN_DELAY = seconds(2.3), seconds(0.45), 8
WALL_STEP, WALL_WARNING = seconds(0.22), seconds(1.5)
GHOST_REST, GRACE = seconds(4), seconds(1.5)
KEG_REACH, GHOST_REACH = 2, 1
MOST_BOMBS, MOST_REACH, MOST_BOOTS = 5, 6, 3
_WALK, _BOOT, _FLOAT = 3.5 / TICK_RATE, 0.45 / TICK_RATE, 4.5 / TICK_RATE
ON_OWN_PAINT = 1.25
_CRATE_CHANCE = 0.7


class Gift(Enum):
    BOMB = auto()
    REACH = auto()
    BOOTS = auto()
    SHIELD = auto()


_GIFT_BAG = (Gift.BOMB, Gift.REACH, Gift.BOOTS, Gift.BOMB, Gift.REACH, Gift.SHIELD)
_CRATES_TO_A_GIFT = 3


class Event(Enum):
    DROP = auto()
    BLAST = auto()
    CHAIN = auto()
    GIFT = auto()
    SHIELD_LOST = auto()
    OUT = auto()
    BACK = auto()
    ALARM = auto()
    SLAM = auto()


class Player:
    def __init__(self, seat: int, walker: Walker, pace: float) -> None:
        self.seat, self.walker, self.pace = seat, walker, pace
        self.standing = True  # or else a ghost
        self.bombs, self.reach, self.boots, self.shield = 1, 2, 0, False
        self.last_gift: Gift | None = None
        self.safe_until = 0
        self.rests_until = 0  # as a ghost, between bombs
        self.knockouts = 0

    @property
    def speed(self) -> float:
        return (_WALK + _BOOT * self.boots) * self.pace


class Bomb:
    def __init__(self, owner: int | None, seat: int, reach: int, due: int) -> None:
        self.owner = owner  # whose stock it came from: nobody's, for a keg or a ghost's
        self.seat = seat  # who gets its paint and its knockouts: whoever began the chain
        self.reach, self.due, self.chained = reach, due, False


class Flame(NamedTuple):
    seat: int
    until: int
    way: Cell  # (0, 0) where a bomb was, or two blasts cross
    tip: bool


class Yard:
    """`paces` has a share of the full speed for each player. The wall begins to close at tick `closing`."""

    def __init__(self, layout: Layout, random: Random, paces: Sequence[float], closing: int) -> None:
        self.name, self.closing, self.tick = layout.name, closing, 0
        self.ground, self.hidden = _stock(layout, random)
        self.gifts: dict[Cell, Gift] = {}
        self.bombs: dict[Cell, Bomb] = {}
        self.flames: dict[Cell, Flame] = {}  # the oldest first
        self.paint = [0] * len(paces)  # cells, with those that the wall has covered
        self.players = [
            Player(seat, Walker(layout.starts[seat], self.is_open), pace) for seat, pace in enumerate(paces)
        ]
        self.spiral = [cell for cell in _spiral(random.randrange(4)) if self.ground[cell] != PILLAR]
        self.closed = 0  # how many of the spiral's cells
        self.events: list[tuple[Event, Player | None]] = []
        self.over = self.on_paint = False
        self.winner: int | None = None

    def is_open(self, cell: Cell) -> bool:
        return self.ground.get(cell, WALL) in OPEN and cell not in self.bombs

    def can_drop(self, player: Player) -> bool:
        if not player.standing:
            return self.tick >= player.rests_until
        return sum(bomb.owner == player.seat for bomb in self.bombs.values()) < player.bombs

    def blast(self, cell: Cell, reach: int) -> list[Cell]:
        """The cells that a bomb there would burn. Each arm ends on the first thing that it meets."""
        cells, ground = [cell], self.ground
        for dx, dy in WAYS:
            column, row = cell
            for _ in range(reach):
                column, row = there = column + dx, row + dy
                tile = ground.get(there, WALL)
                if tile in (PILLAR, WALL):
                    break
                cells.append(there)
                if tile not in OPEN or there in self.bombs:
                    break
        return cells

    def closes_at(self, index: int) -> int:
        return self.closing + index * WALL_STEP

    def step(self, pads: Sequence[Pad]) -> None:
        self.tick += 1
        self.events.clear()
        if self.flames:
            self._cool()
        if self.over:
            return
        for player in self.players:
            self._act(player, pads[player.seat])
        for cell in [cell for cell, bomb in self.bombs.items() if bomb.due <= self.tick]:
            self._explode(cell)
        if self.tick >= self.closing - WALL_WARNING:
            self._close()
        if self.flames or self.closed:
            self._judge()

    def _act(self, player: Player, pad: Pad) -> None:
        walker = player.walker
        if pad.fire.pressed and self.is_open(walker.cell) and self.can_drop(player):
            self._drop(player)
        if not (ways := ways_pushed(pad)):
            walker.moving = False
        elif player.standing:
            on_own_paint = self.ground[walker.cell] == PAINTS[player.seat]
            walker.walk(player.speed * (ON_OWN_PAINT if on_own_paint else 1), ways)
        else:
            walker.walk(_FLOAT * player.pace, ways)
        if player.standing and walker.cell in self.gifts:
            self._give(player, self.gifts.pop(walker.cell))

    def _drop(self, player: Player) -> None:
        if player.standing:
            bomb = Bomb(player.seat, player.seat, player.reach, self.tick + FUSE)
        else:
            bomb = Bomb(None, player.seat, GHOST_REACH, self.tick + FUSE)
            player.rests_until = self.tick + GHOST_REST
        self.bombs[player.walker.cell] = bomb
        self.events.append((Event.DROP, player))
        if flame := self.flames.get(player.walker.cell):
            self._light(bomb, flame.seat)

    def _give(self, player: Player, gift: Gift) -> None:
        player.bombs = min(MOST_BOMBS, player.bombs + (gift is Gift.BOMB))
        player.reach = min(MOST_REACH, player.reach + (gift is Gift.REACH))
        player.boots = min(MOST_BOOTS, player.boots + (gift is Gift.BOOTS))
        player.shield |= gift is Gift.SHIELD
        player.last_gift = gift
        self.events.append((Event.GIFT, player))

    def _light(self, bomb: Bomb, seat: int) -> None:
        if bomb.due > self.tick + CHAIN_DELAY:
            bomb.due, bomb.seat, bomb.chained = self.tick + CHAIN_DELAY, seat, True

    def _explode(self, centre: Cell) -> None:
        bomb = self.bombs.pop(centre)
        cells = self.blast(centre, bomb.reach)
        for cell in cells:
            tile = self.ground[cell]
            if tile == KEG:
                self.bombs[cell] = Bomb(None, bomb.seat, KEG_REACH, self.tick + FUSE)
            if cell in self.bombs:
                self._light(self.bombs[cell], bomb.seat)
            if tile in (CRATE, EMBERS):
                self.ground[cell] = EMBERS  # it still shelters what is behind it from the rest of a chain
            else:
                self._paint(cell, bomb.seat)
            self.gifts.pop(cell, None)
            dx, dy = _sign(cell[0] - centre[0]), _sign(cell[1] - centre[1])
            tip = (cell[0] + dx, cell[1] + dy) not in cells
            if (older := self.flames.pop(cell, None)) and older.way not in ((dx, dy), (-dx, -dy)):
                dx = dy = 0
            self.flames[cell] = Flame(bomb.seat, self.tick + BURN, (dx, dy), tip and not older)
        self.events.append((Event.CHAIN if bomb.chained else Event.BLAST, None))

    def _paint(self, cell: Cell, seat: int) -> None:
        if (tile := self.ground[cell]) in PAINTS:
            self.paint[int(tile)] -= 1
        self.paint[seat] += 1
        self.ground[cell] = PAINTS[seat]

    def _cool(self) -> None:
        while self.flames and self.flames[cell := next(iter(self.flames))].until <= self.tick:
            seat = self.flames.pop(cell).seat
            if self.ground[cell] == EMBERS:
                self._paint(cell, seat)
                if cell in self.hidden:
                    self.gifts[cell] = self.hidden.pop(cell)

    def _close(self) -> None:
        if self.tick == self.closing - WALL_WARNING:
            self.events.append((Event.ALARM, None))
        if self.tick >= self.closes_at(self.closed):
            self.ground[cell := self.spiral[self.closed]] = WALL
            self.closed += 1
            for things in (self.bombs, self.gifts, self.flames):
                things.pop(cell, None)
            self.events.append((Event.SLAM, None))

    def _judge(self) -> None:
        fallen = [player for player in self.players if player.standing and self._falls(player)]
        if not fallen:
            return
        ghosts = [player for player in self.players if not player.standing]
        for player in fallen:
            cell = player.walker.cell
            player.standing, player.rests_until = False, self.tick + GRACE
            player.walker = Walker(cell, self.ground.__contains__)
            self.events.append((Event.OUT, player))
            if (flame := self.flames.get(cell)) and flame.seat != player.seat:
                victor = self.players[flame.seat]
                victor.knockouts += 1
                if victor in ghosts and not victor.standing:
                    victor.standing, victor.safe_until = True, self.tick + GRACE
                    victor.walker = Walker(cell, self.is_open)
                    self.events.append((Event.BACK, victor))
        standing = [player for player in self.players if player.standing]
        if len(standing) <= 1:
            last = [player.seat for player in standing or fallen]
            best = [seat for seat in last if self.paint[seat] == max(self.paint[seat] for seat in last)]
            self.over, self.on_paint = True, not standing
            self.winner = best[0] if len(best) == 1 else None
            self.bombs.clear()

    def _falls(self, player: Player) -> bool:
        cell = player.walker.cell
        if self.ground[cell] == WALL:
            return True
        if cell not in self.flames or self.tick < player.safe_until:
            return False
        if player.shield:
            player.shield, player.safe_until = False, self.tick + GRACE
            self.events.append((Event.SHIELD_LOST, player))
            return False
        return True


def _stock(layout: Layout, random: Random) -> tuple[dict[Cell, str], dict[Cell, Gift]]:
    """The crates and what they hide. Each quarter mirrors the others, so no start is luckier."""
    quarter = {
        cell: (min(cell[0], SIDE - 1 - cell[0]), min(cell[1], SIDE - 1 - cell[1])) for cell in layout.tiles
    }
    chance = {place: random.random() for place in dict.fromkeys(quarter.values())}
    ground = {
        cell: tile if tile != MAYBE_CRATE else CRATE if chance[quarter[cell]] < _CRATE_CHANCE else FLOOR
        for cell, tile in layout.tiles.items()
    }
    crates = [cell for cell, tile in ground.items() if tile == CRATE]
    places = list(dict.fromkeys(quarter[cell] for cell in crates))
    random.shuffle(places)
    gifts = dict(zip(places[::_CRATES_TO_A_GIFT], random.sample(_GIFT_BAG, len(_GIFT_BAG)), strict=False))
    return ground, {cell: gifts[quarter[cell]] for cell in crates if quarter[cell] in gifts}


@cache
def _spiral(quarters: int) -> list[Cell]:
    """Every cell, in the order of the wall. It is turned by so many `quarters`, to begin in any corner."""
    if quarters:
        return [(SIDE - 1 - row, column) for column, row in _spiral(quarters - 1)]
    return sorted(((column, row) for column in range(SIDE) for row in range(SIDE)), key=_inwards)


def _inwards(cell: Cell) -> tuple[int, int]:
    """Sorts cells ring by ring from the outside, and clockwise from the top left."""
    column, row = cell
    ring = min(column, row, SIDE - 1 - column, SIDE - 1 - row)
    return ring, column + row if column >= row else 4 * SIDE - column - row


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
