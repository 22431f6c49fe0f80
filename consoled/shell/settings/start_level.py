"""Choosing the level that a game starts at."""

from functools import partial

from consoled.engine import Cartridge
from consoled.engine.context import LEVEL_REACHED, START_AT, levels_skipped
from consoled.store import Store

from ..launcher import Launcher
from ..preferences import game_scope
from ..ui.list_screen import ListScreen, Row


def start_rows(launcher: Launcher, store: Store, game: Cartridge) -> list[Row]:
    """One row, or none while there is nothing to choose."""
    count, reached = len(game.levels), launcher.progress(game).get(LEVEL_REACHED)
    shipped, now = count - game.owners_levels, 1 + levels_skipped(launcher.chosen(game), count)
    last = reached if type(reached) is int else 1
    numbers = [one for one in range(1, count + 1) if one <= last or one > shipped or one in (1, now)]

    def open_list() -> ListScreen:
        def choose(number: int) -> None:
            store.remember(game_scope(game.name), START_AT, str(number))
            page.close()

        rows = [Row(f"level {one}", partial(choose, one), "extra" * (one > shipped)) for one in numbers]
        page = ListScreen("Start at", lambda: rows)
        page.place, page.cartridge = numbers.index(now), game
        return page

    return [Row("start at", open_list, f"L{now}")] if len(numbers) > 1 else []
