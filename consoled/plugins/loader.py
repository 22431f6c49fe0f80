"""Loads the games: those installed under the `consoled.games` entry point, and the owner's single files."""

import logging
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from consoled.config.load import Config
from consoled.engine import Cartridge, Game
from consoled.engine.mistakes import AuthorError, check_class
from consoled.errors import UserError
from consoled.store.folder import state_folder
from consoled.systemd import notify

from .barred import BarredGames, CrashRecorder
from .levels import misplaced_levels, read_levels
from .names import plain_name
from .running import GameStuck, caller_for
from .sources import NoGameError, Source, helpers_of, installed, scripts_in
from .watch import allow_an_import, watching

log = logging.getLogger(__name__)
MENU_ORDER = ("soccer-pong", "wallbreaker", "breakout", "tennis", "nokius-pong", "breakin")


class Library(NamedTuple):
    games: dict[str, Cartridge]
    failures: dict[str, str]  # why each missing game is missing


class LoadError(Exception):
    """Why a game is left out, in one line."""

    def __init__(self, reason: str, traceback: str = "", *, no_game: bool = False) -> None:
        super().__init__(reason)
        self.traceback = traceback
        self.no_game = no_game


def games_of(config: Config, barred: BarredGames | None = None) -> Library:
    """All the games that a cabinet with this config has, with its levels. Call it on the main thread."""
    levels, folder = config.folder(config.console.levels), config.folder(config.console.games)
    if levels and (fault := misplaced_levels(levels)):
        log.warning("%s", fault)
    with nullcontext() if isinstance(barred, CrashRecorder) else watching():  # the daemon is watching already
        return load_games(levels, None, folder, barred or BarredGames(state_folder()))


def load_games(
    levels: Path | None = None,
    only: str | None = None,
    folder: Path | None = None,
    barred: BarredGames | None = None,
) -> Library:
    """Every game that is installed or in `folder`, or `only` one. One that fails is left out, and the rest load."""
    games: dict[str, Cartridge] = {}
    failures: dict[str, LoadError] = {}
    sources = sorted(installed(), key=_menu_place)
    try:
        sources += scripts_in(folder) if folder else ()
    except OSError as error:
        failures["folder"] = LoadError(f"{folder}: {error.strerror}. Create it, or mend the config.")
    places: dict[str, Path] = {}
    for source in sources:
        if only is not None and plain_name(only) != plain_name(source.name):
            continue
        if source.name in places:
            reason = f"{places[source.name]} has the same name. Rename or remove one of them."
            failures[f"{source.name} ({source.path})"] = LoadError(reason)
            continue
        places[source.name] = source.path
        try:
            games[source.name] = load(source, levels, barred)
        except LoadError as error:
            failures[source.name] = error
    helpers = helpers_of(folder).values() if folder and failures else ()
    failures = {name: why for name, why in failures.items() if not (why.no_game and places[name] in helpers)}
    for name, why in failures.items():
        log.error("Game %s is left out: %s", name, f"{why}\n{why.traceback}".strip(), extra={"game": name})
    return Library(games, {name: str(why) for name, why in failures.items()})


def game_called(
    name: str, config: Config, barred: BarredGames | None = None, levels: Path | None = None
) -> Cartridge:
    """Raises UserError, with the names to choose from."""
    folder = config.folder(config.console.games)
    games, failures = load_games(levels or config.folder(config.console.levels), name, folder, barred)
    if games and name not in failures:
        return games.get(name) or next(iter(games.values()))
    for failed, reason in failures.items():
        if plain_name(failed) == plain_name(name):
            raise UserError(f"The game {failed} failed to load: {reason}")
    sources = [
        *sorted(installed(), key=_menu_place),
        *(scripts_in(folder) if folder and not failures else ()),
    ]
    names = ", ".join(source.name for source in sources)
    raise UserError(f"There is no game called {name!r}. Give a .py file, or choose from: {names}.")


def load(source: Source, levels: Path | None = None, barred: BarredGames | None = None) -> Cartridge:
    """Raises LoadError."""
    if barred and (reason := barred.reason(source)):
        raise LoadError(reason)
    notify("WATCHDOG=1")  # each game may be slow, and all of them together slower than systemd allows
    hung = False
    if barred:
        barred.loading(source)
    try:
        cartridge: Cartridge = caller_for(source.name)(source.name, _import, (source, levels))
    except BaseException as error:
        from .blame import Blame, pass_on_ctrl_c

        pass_on_ctrl_c(error)
        hung, blame = isinstance(error, GameStuck), Blame(error, source.path)
        traceback = "" if isinstance(error, AuthorError) else blame.traceback
        raise LoadError(blame.summary, traceback, no_game=isinstance(error, NoGameError)) from None
    finally:
        if barred:
            barred.loaded(source, hung)
    return cartridge


def _import(source: Source, levels: Path | None) -> Cartridge:
    allow_an_import()
    name, game = source.name, source.load()
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise AuthorError(f"{game!r:.60} is not a subclass of consoled.engine.Game. Mend the entry point.")
    check_class(game)
    return Cartridge(name, game, read_levels(name, game.level_format, levels) if game.level_format else ())


def _menu_place(source: Source) -> tuple[int, str]:
    return (MENU_ORDER.index(source.name) if source.name in MENU_ORDER else len(MENU_ORDER), source.name)
