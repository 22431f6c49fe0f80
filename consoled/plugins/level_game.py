"""Works out which game a level file is for."""

import os
from pathlib import Path

from consoled.errors import UserError

from .levels import NO_LEVELS
from .library import load_all
from .open_game import source_of
from .sources import GameSource, Sources, find_sources, games_in, plain_name


def game_of_level(level: Path, wanted: str | Path | None, games_folder: Path | None) -> GameSource:
    """The game that is `wanted`, or whose folder the level is in, or that alone can read it. Raises UserError."""
    if not os.path.isfile(level):
        raise UserError(f"There is no file {level.absolute()}. Save the level first.")
    level = Path(os.path.abspath(level))
    installed = find_sources(games_folder).found
    if wanted:
        likely = [source_of(wanted, games_folder)]
    else:
        is_a_games_own = level.parent.name.lower() == "levels"
        home = level.parent.parent if is_a_games_own else level.parent
        named = [one for name, one in installed.items() if plain_name(name) == plain_name(home.name)]
        likely = (
            named if any(one.is_built_in for one in named) else (is_a_games_own and games_in(home)) or named
        )
    if len(likely) == 1 and likely[0].script:  # whatever is wrong with it can be mended as it runs
        return likely[0]._replace(level=level)
    sources = {one.name: one._replace(level=level) for one in likely or installed.values()}
    readers, failures, _ = load_all(Sources(sources, {}), None)
    if len(likely) == 1 and NO_LEVELS in failures.values():
        raise UserError(f"{likely[0].name} has no levels. `consoled games` shows which games do.")
    if len(readers) == 1 or len(likely) == 1:
        return sources[next(iter(readers or sources))]
    if readers:
        raise UserError(f"{level.name} could be a level of {' or '.join(readers)}. Add --game NAME.")
    reasons = [f"  {name}: {fault}\n" for name, fault in failures.items() if fault != NO_LEVELS]
    raise UserError(
        f"No game can read {level.name}:\n{''.join(reasons)}Add --game NAME to mend it as the console runs."
    )
