"""The computer player. It plans a route as it looks, and takes each turn of it as it comes."""

from random import Random

from consoled.engine import Cell, Computer, Skill, seconds

from .hunters import Mood
from .state import LanternState, Phase

_Route = tuple[float, tuple[Cell, ...], tuple[Cell, ...]]  # its worth, its cells, and the way from each
_FAR = 99.0
_MOST_WALKS = 20
_HUNTER_STEP = 1.05  # the time that it allows a hunter for a cell, where its own is 1
_LATER = 0.82  # what a prize is worth for each step further off


class Lamplighter(Computer[LanternState]):
    def __init__(self, game: LanternState, seat: int, skill: Skill, random: Random) -> None:
        super().__init__(game, seat, skill, random)
        self._route: dict[Cell, Cell] = {}  # the way to take from each cell
        self._wants_flare = False
        self._horizon, self._watched = (5, 2) if self.is_novice() else (10, 4)  # steps ahead; hunters

    def look(self) -> None:
        game, night = self.game, self.game.night
        self._route, self._wants_flare = {}, False
        if game.phase not in (Phase.READY, Phase.PLAY, Phase.STRIKE) or not night.dark:
            return
        danger, prizes = self._danger(), self._prizes()
        clear, cut_off = self._routes(danger, prizes)
        _, cells, ways = self._best(clear, prizes) if clear else max(cut_off)
        self._route = dict(zip(cells, ways, strict=False))
        near = danger.get(cells[0], _FAR)
        spare = night.oil > 1 and not self.is_novice()
        self._wants_flare = near < 4 if spare or not clear else near < 2

    def move(self) -> None:
        night, pad = self.game.night, self.pad
        lantern = night.lantern
        way = self._route.get(lantern.cell, (0, 0))
        # As a person does, it asks for a turn on the way to the corner, once it cannot be taken too soon.
        ahead = self._route.get(lantern.beside(way), way)
        if way == lantern.way and lantern.moving and ahead not in night.maze.lanes[lantern.cell]:
            way = ahead
        pad.x, pad.y = way
        wanted = self._wants_flare and night.oil > 0 and not night.flare
        pad.fire.set(wanted and not pad.fire.held)

    def _best(self, routes: list[_Route], prizes: dict[Cell, float]) -> _Route:
        """The richest, or else one towards the nearest prize. It turns only for a gain, so as not to dither."""
        night = self.game.night
        if max(routes)[0]:
            return max(routes, key=lambda route: route[0] * (1.2 if route[2][0] == night.lantern.way else 1))
        towards = night.maze.distances(*prizes)
        steps = {end: towards[end] or 0 for end in {cells[-1] for _, cells, _ in routes}}
        return min(routes, key=lambda route: steps[route[1][-1]] - (route[2][0] == night.lantern.way))

    def _danger(self) -> dict[Cell, float]:
        """How soon a hunter could be at each cell nearby, in the lantern's own steps."""
        night, soonest = self.game.night, dict[Cell, float]()
        for hunter in sorted(night.hunters, key=night.gap)[: self._watched]:
            harmless = {Mood.HUNTING: 0, Mood.DAZZLED: night.flare, Mood.ASLEEP: hunter.sleep + night.flare}
            if harmless.get(hunter.mood, _FAR * _FAR) > seconds(1) or night.gap(hunter) > 2 * self._horizon:
                continue
            time, walker = self.misjudge(2.5), hunter.walker
            front = [(walker.cell, (-walker.way[0], -walker.way[1]))]
            for _ in range(self._horizon + 2):
                onward = []
                for cell, back in front:
                    if time < soonest.get(cell, _FAR):
                        soonest[cell] = time
                        exits = night.maze.lanes[cell]
                        onward += [
                            (to, (-dx, -dy))
                            for (dx, dy), to in exits.items()
                            if (dx, dy) != back or len(exits) == 1
                        ]
                front, time = onward, time + _HUNTER_STEP
        return soonest

    def _prizes(self) -> dict[Cell, float]:
        night = self.game.night
        prizes = dict.fromkeys(night.dark, 1.0)
        if night.oil < 2:
            prizes |= dict.fromkeys(night.flasks, 3.0)
        if night.flare > seconds(1.5):
            prizes |= {hunter.walker.cell: 8.0 for hunter in night.hunters if hunter.mood is Mood.DAZZLED}
        return prizes

    def _routes(
        self, danger: dict[Cell, float], prizes: dict[Cell, float]
    ) -> tuple[list[_Route], list[_Route]]:
        """The walks that keep clear of every hunter, and those that one can cut off, worth as long as they last."""
        night = self.game.night
        walks: list[_Route] = [(0, (night.lantern.cell,), ())]
        ended, cut_off, weight = list[_Route](), list[_Route](), 1.0
        for step in range(1, self._horizon + 1):
            longer = []
            for worth, cells, ways in walks:
                exits = [(way, to) for way, to in night.maze.lanes[cells[-1]].items() if to not in cells]
                if not exits:
                    ended.append((worth, cells, ways))
                for way, to in exits:
                    if (hunter := danger.get(to, _FAR)) > step + 1:
                        longer.append((worth + weight * prizes.get(to, 0), (*cells, to), (*ways, way)))
                    else:
                        cut_off.append((step + hunter, (*cells, to), (*ways, way)))
            walks, weight = sorted(longer, reverse=True)[:_MOST_WALKS], weight * _LATER
        return walks + ended, cut_off
