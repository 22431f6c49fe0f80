"""What this cabinet's owner has for the scenes to show."""

from collections.abc import Callable, Iterator
from datetime import datetime

from consoled.engine import Cartridge
from consoled.engine.ambient import Champion, Honours, Keepsakes
from consoled.store import Store

from ..listing import shown
from ..match.table import tables_of


class OwnersKeepsakes(Keepsakes):
    def __init__(
        self, store: Store, games: Callable[[], list[Cartridge]], now: Callable[[], datetime | None]
    ) -> None:
        self._store, self._games, self._now = store, games, now

    def honours(self) -> Iterator[Honours]:
        """Each game's first table, and any other that has a score from this week."""
        store = self._store
        for game in shown(store, self._games()):
            for place, table in enumerate(tables_of(store, game)):
                leaders, this_week = table.leaders(store), table.best_of_week(store, self._now())
                if leaders and (place == 0 or this_week):
                    best = filter(None, (leaders[0], this_week))
                    champions = (Champion(one.initials, table.written(one.value)) for one in best)
                    yield Honours(game.title, game.game.icon, table.description, *champions)
