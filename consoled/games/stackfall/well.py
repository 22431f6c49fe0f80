"""One player's well: steering a piece, setting it, clearing rows and taking rubble."""

from enum import Enum, auto

from consoled.engine import Cell, Pad, seconds
from consoled.engine.maths import seeded_random

from .pieces import Piece, bags
from .stack import COLUMNS, MELT, RIM, ROWS, Stack

# The ticks that a piece takes to fall by a row, at each speed.
FALL_TICKS = (96, 82, 69, 58, 48, 40, 33, 27, 22, 18, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1)
LOCK_TICKS, LOCK_RESETS = seconds(0.5), 15
MELT_TICKS, CLEAR_TICKS = seconds(0.35), seconds(0.25)
FULL_HEAT = 5
_SOFT_DROP_TICKS = 4
_REPEAT = seconds(0.19), seconds(0.05)
_DROP_GUARD = seconds(0.08)  # a push that was meant for the last piece must not drop this one
_KICKS = ((0, 0), (-1, 0), (1, 0), (0, 1), (-1, 1), (1, 1), (-2, 0), (2, 0), (0, -1), (0, -2))
_RUBBLE_FOR = (0, 0.5, 1, 2, 4)  # by rows cleared
_MOST_RUBBLE = 3  # rows that rise at once


class Phase(Enum):
    FALLING = auto()
    MELTING = auto()
    CLEARING = auto()
    FULL = auto()


class WellEvent(Enum):
    MOVE = auto()
    TURN = auto()
    DROP = auto()
    LOCK = auto()
    HOT = auto()
    MELT = auto()
    CLEAR = auto()
    RUBBLE = auto()


class Well:
    """Wells with one seed get the same pieces, and the same gaps in their rubble."""

    piece: Piece
    shadow: Piece  # where it would land
    landed: Piece  # the last that did
    phase: Phase
    age: int  # ticks in this phase
    rested: int  # ticks for which the piece has lain on the stack

    def __init__(self, seed: int, melts: bool) -> None:
        self.stack = Stack()
        self._shapes, self._gaps = bags(seeded_random(seed)), seeded_random(seed + 1)
        self.melts = melts
        self.next = next(self._shapes)
        self.heat = FULL_HEAT - 2 if melts else 0  # a head start, so that a guest soon meets a molten piece
        self.placed = self.cleared = 0
        self.incoming = self.outgoing = 0.0  # rows of rubble
        self.events: list[tuple[WellEvent, int]] = []  # of this tick, each with the rows that it concerns
        self.drips: list[Cell] = []  # where a molten piece would run to
        self._turns_owed = 0
        self._deal()

    @property
    def next_is_molten(self) -> bool:
        return self.heat >= FULL_HEAT

    def update(self, pad: Pad, speed: int) -> None:
        self.events.clear()
        self.age += 1
        self._turns_owed += pad.fire.pressed - pad.action.pressed
        if self.phase is Phase.FALLING:
            self._steer(pad)
            self._fall(pad, FALL_TICKS[speed - 1])
        elif self.phase is Phase.MELTING and self.age >= MELT_TICKS:
            self._set(self.drips, MELT)
        elif self.phase is Phase.CLEARING and self.age >= CLEAR_TICKS:
            self.stack.remove_full_rows()
            self._deal()

    def put(self, piece: Piece) -> None:
        self.piece, self.shadow = piece, self.stack.landing(piece)
        if piece.molten:
            self.drips = self.stack.gaps_under(self.shadow)

    def _begin(self, phase: Phase) -> None:
        self.phase, self.age = phase, 0

    def _deal(self) -> None:
        piece = Piece(
            self.next, 4 if self.next == "o" else 3, RIM - (self.next == "i"), 0, self.next_is_molten
        )
        if not self.stack.fits(piece):
            piece = piece.moved(0, -1)
        if self.stack.height > ROWS or not self.stack.fits(piece):
            self._begin(Phase.FULL)
            return
        self.next = next(self._shapes)
        self.heat -= FULL_HEAT * piece.molten
        self.put(piece)
        self.rested = self._fallen = 0
        self._lowest, self._resets = piece.y, LOCK_RESETS
        self._begin(Phase.FALLING)

    def _steer(self, pad: Pad) -> None:
        if self._turns_owed:
            way = 1 if self._turns_owed > 0 else -1
            self._turns_owed -= way
            self._turn(way)
        pushed = pad.right.every(*_REPEAT) - pad.left.every(*_REPEAT)
        way = self._way_to_knob(pad.x) if pad.absolute else pushed
        if way and self.stack.fits(moved := self.piece.moved(way, 0)):
            self._shift(moved, WellEvent.MOVE)

    def _way_to_knob(self, position: float) -> int:
        if self.age % _REPEAT[1]:
            return 0
        columns = [x for x, _ in self.piece.cells]
        away = (position + 1) / 2 * (COLUMNS - 1 - max(columns) + min(columns)) - min(columns)
        return (away > 0.6) - (away < -0.6)  # over a half, so that a knob between columns does not shiver

    def _turn(self, way: int) -> None:
        before = set(self.piece.cells)
        for dx, dy in _KICKS:
            turned = self.piece.moved(dx * way, dy, way)
            # It keeps one of its cells, so that no kick takes it through a wall.
            if (dy >= 0 or self._resets) and self.stack.fits(turned) and before.intersection(turned.cells):
                self._shift(turned, WellEvent.TURN)
                return

    def _shift(self, piece: Piece, event: WellEvent) -> None:
        if self._resets and (self.rested or piece.y < self.piece.y):
            self._resets -= 1
            self.rested = 0
        self.put(piece)
        self.events.append((event, 0))

    def _fall(self, pad: Pad, ticks: int) -> None:
        # A stick that rolls through a corner on its way to one side is not asking for a drop.
        if 0 < pad.up.ticks <= self.age - _DROP_GUARD and (pad.absolute or abs(pad.x) < -pad.y * 0.7):
            self.events.append((WellEvent.DROP, self.shadow.y - self.piece.y))
            self._lock()
        elif self.piece.y == self.shadow.y:
            self.rested += 1
            if self.rested >= LOCK_TICKS:
                self.events.append((WellEvent.LOCK, 0))
                self._lock()
        else:
            self._fallen += 1
            if self._fallen >= ticks or (0 < pad.down.ticks <= self.age and self._fallen >= _SOFT_DROP_TICKS):
                self.piece, self._fallen = self.piece.moved(0, 1), 0
                if self.piece.y > self._lowest:
                    self._lowest, self.rested = self.piece.y, 0

    def _lock(self) -> None:
        self.landed = piece = self.shadow
        self.placed += 1
        if piece.molten:
            self.events.append((WellEvent.MELT, 0))
            self._begin(Phase.MELTING)
        else:
            self._set(piece.cells, piece.shape)

    def _set(self, cells: list[Cell], block: str) -> None:
        self.stack.fill(cells, block)
        if count := len(self.stack.full_rows()):
            self.cleared += count
            cancelled = min(self.incoming, _RUBBLE_FOR[count])
            self.incoming -= cancelled
            self.outgoing += _RUBBLE_FOR[count] - cancelled
            self.events.append((WellEvent.CLEAR, count))
            self._warm(count)
            self._begin(Phase.CLEARING)
            return
        if count := min(int(self.incoming), _MOST_RUBBLE):
            self.incoming -= count
            self.stack.push_up(count, self._gaps.randrange(COLUMNS))
            self.events.append((WellEvent.RUBBLE, count))
        self._deal()
        self._warm(count)  # after the deal, so that a molten piece is always seen coming

    def _warm(self, rows: int) -> None:
        if self.melts:
            if self.heat < FULL_HEAT <= self.heat + rows:
                self.events.append((WellEvent.HOT, 0))
            self.heat += rows
