"""A serpent that makes for the nearest pearl, minds dead ends, and now and then daydreams."""

from consoled.engine import WAYS, Cell, Computer, seconds

from .arena import beside, distances, neighbours, offset
from .rules import Sea
from .serpent import DIVE, Serpent
from .state import Phase, SerpentsState

_FAR = 99
_DREAM, _DREAM_STEPS = 1.3, 4  # the misjudgement that makes it swim straight on, and for how long


class Swimmer(Computer[SerpentsState]):
    _sea: Sea | None = None
    _step = _let_go = -1

    def look(self) -> None:
        sea, me = self.game.sea, self.game.serpents.get(self.seat)
        if sea is not self._sea:
            self._sea, self._step, self._dreams_until, self._seen_at = sea, -1, 0, -1
        if me and sea.steps != self._seen_at:
            self._seen_at, self._pearls, self._rising = sea.steps, sea.pearls, sea.rising
            self._seen = sea.taken
            rivals = [other for other in sea.serpents if other is not me]
            self._risky = [beside(other.head, other.way, steps) for other in rivals for steps in (1, 2)]
            if not me.turns and beside(me.head, me.way) in sea.taken:
                self._step = -1

    def move(self) -> None:
        game, pad = self.game, self.pad
        if pad.fire.released or (pad.fire.held and game.tick >= self._let_go):
            pad.fire.set(False)
        elif pad.fire.pressed:
            pad.fire.set(True)
        if (sea := game.sea).steps == self._step or sea is not self._sea:
            return
        pad.x = pad.y = 0
        me = game.serpents.get(self.seat)
        if game.phase is not Phase.SWIM or me is None:
            return
        self._step = sea.steps
        if me not in sea.serpents or me.turns or sea.steps < self._dreams_until:
            return
        if abs(self.misjudge(1)) > _DREAM and sea.steps > 2 * DIVE:
            self._dreams_until = sea.steps + _DREAM_STEPS
            return
        way, dive = self._choose(sea, me)
        if way != me.way:
            pad.x, pad.y = way
        if dive:
            pad.fire.set(True)
            self._let_go = game.tick + seconds(0.1)

    def _choose(self, sea: Sea, me: Serpent) -> tuple[Cell, bool]:
        """The way to go, and whether to dive."""
        head, back = me.head, (-me.way[0], -me.way[1])
        shut = self._seen.union([cell for cell, _, under in me.body if not under])
        to_pearls = distances(sea.rocks, self._pearls)

        def cost(way: Cell) -> float:
            far = to_pearls[cell := beside(head, way)]
            if cell in self._rising:
                return 2 * _FAR + _from_middle(cell)
            return (_FAR if far is None else far) + 1.5 * (cell in self._risky) - 0.5 * (way == me.way)

        ways = sorted((way for way in WAYS if way != back), key=cost)
        need = round(min(me.length + 2, 24) * max(0.1, 1 - abs(self.misjudge(1))))
        if me.dived is not None:
            reach = max(1, DIVE + 1 - me.dived)
            return max(ways, key=lambda way: _room(beside(head, way, reach), shut, need)), False
        rooms = {}
        for way in ways:
            rooms[way] = _room(beside(head, way), shut, need)
            if rooms[way] >= max(1, need):
                return way, False
        best = max(ways, key=rooms.__getitem__)
        if me.can_dive and not rooms[best]:
            return max(ways, key=lambda way: _room(beside(head, way, DIVE + 1), shut, need)), True
        return best, False


def _from_middle(cell: Cell) -> int:
    across, down = offset(cell, (8, 7))
    return abs(across) + abs(down)


def _room(start: Cell, shut: frozenset[Cell], enough: int) -> int:
    """How much open water there is from a cell. It stops counting at `enough`."""
    if start in shut:
        return 0
    found, known, near = [start], {start}, neighbours()
    for cell in found:
        if len(found) >= enough:
            return max(1, enough)
        for other in near[cell]:
            if other not in shut and other not in known:
                known.add(other)
                found.append(other)
    return len(found)
