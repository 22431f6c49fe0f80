"""`consoled scores`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from datetime import datetime

from consoled.appliance.backup import saved_scores
from consoled.daemon.wall_clock import local_time
from consoled.shell.match.table import ScoreTable, tables_of
from consoled.store import Score, Store
from consoled.store.file import FILE_NAME
from consoled.store.folder import state_folder

from .find_game import games_of, open_game
from .options import add_games_config, config_at


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="a name from `consoled games`; default: all")
    add_games_config(parser)
    parser.add_argument("--json", action="store_true", help="print the tables as JSON")


def run(options: Namespace) -> int:
    config, store, now = config_at(options.config), Store(None), local_time()
    for score in saved_scores(path := state_folder() / FILE_NAME):
        store.put_score(score)
    if options.game:
        with open_game(options.game, config) as opened:
            games = {opened.cartridge.name: opened.cartridge}
    else:
        played = {score.game for score in store.scores()}
        games = games_of(config, only=played).games
        for name in sorted(played - games.keys()):
            print(f"{name} has scores too, but only the game can rank them. Put it back.", file=sys.stderr)
    tables = [table for game in games.values() for table in tables_of(store, game)]
    if options.json:
        print(json.dumps({"tables": [_as_json(table, store, now) for table in tables]}))
    else:
        texts = ("\n".join(_lines(table, store, now)) for table in tables)
        print("\n\n".join(texts) or f"There are no {options.game or 'high'} scores yet in {path}.")
    return 0


def _lines(table: ScoreTable, store: Store, now: datetime | None) -> Iterator[str]:
    def line(place: object, score: Score) -> str:
        return f"{place:>10}  {score.initials:3}  {table.written(score.value):>8}  {score.day or ''}".rstrip()

    yield ": ".join(filter(None, (table.cartridge.title, table.description)))
    yield from (line(place, score) for place, score in enumerate(table.leaders(store), 1))
    if best := table.best_of_week(store, now):
        yield line("this week", best)


def _as_json(table: ScoreTable, store: Store, now: datetime | None) -> dict[str, object]:
    def entry(score: Score) -> dict[str, object]:
        day = score.day and score.day.isoformat()
        return {
            "initials": score.initials,
            "value": score.value,
            "text": table.written(score.value),
            "date": day,
        }

    best = table.best_of_week(store, now)
    return {
        "game": table.cartridge.name,
        "title": table.cartridge.title,
        "variant": table.description,
        "ranking": table.cartridge.game.ranking,
        "scores": [entry(score) for score in table.leaders(store)],
        "this_week": best and entry(best),
    }
