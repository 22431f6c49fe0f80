"""Keeps the menu's games in step with the disk, and plays an author's game or level afresh at each save."""

import logging
from functools import partial
from pathlib import Path

from consoled.engine import Cartridge
from consoled.errors import UserError
from consoled.hal.device import Output
from consoled.plugins.built_in import DescriptionCache
from consoled.plugins.catalogue import Catalogue
from consoled.plugins.levels import misplaced_levels
from consoled.plugins.library import Library
from consoled.plugins.prints import LOG
from consoled.plugins.sources import GameSource, Sources, find_sources, script
from consoled.shell.shell import Shell
from consoled.store.folder import state_folder

from .config import Config

log = logging.getLogger(__name__)
_LOOK_EVERY, _LOOK_EVERY_FOR_AN_AUTHOR = 1.0, 0.1


class GameList:
    def __init__(
        self,
        config: Config,
        shell: Shell,
        output: Output,
        first: str | Path | None,
        level: Path | None = None,
    ) -> None:
        """`first` is a game's name, or an author's file. It takes the place of any other of its name."""
        self._shell, self._output = shell, output
        self._levels, self._folder = config.folder(config.console.levels), config.folder(config.console.games)
        self._catalogue: Catalogue | None = None
        self._library = Library({}, {})
        self._first: Cartridge | None = None
        self._authors: Catalogue | None = None
        self._authors_loads = 0
        self._trouble = ""
        if level:
            from consoled.plugins.level_game import game_of_level  # with the worker, which few starts need

            self._watch(game_of_level(level, first, self._folder))
        elif isinstance(first, Path):
            self._watch(script(first))
        elif first:
            self._play_named(first)

    def load_all(self) -> None:
        if self._levels and (fault := misplaced_levels(self._levels)):
            log.warning("%s", fault)
        find = partial(find_sources, self._folder)
        watched = [self._folder] if self._folder else []
        cache = DescriptionCache(state_folder() / "games.cache")
        self._catalogue = Catalogue(find, self._levels, watched, _LOOK_EVERY, cache)

    def poll(self) -> bool:
        """Returns whether every game has been tried."""
        tried = bool(self._catalogue and self._catalogue.loads)
        if self._catalogue and self._catalogue.library is not self._library:
            self._library = self._catalogue.library
            self._list()
        if self._authors:
            self._serve_author(self._authors)
        return tried

    def close(self) -> None:
        for catalogue in filter(None, (self._catalogue, self._authors)):
            catalogue.close()

    def _list(self) -> None:
        games = self._library.cartridges
        if self._first and not self._authors and self._first.name in games:
            self._first = None
        self._shell.set_games((games | {self._first.name: self._first} if self._first else games).values())

    def _play_named(self, name: str) -> None:
        from consoled.plugins.open_game import OpenGame, source_of  # as for a level

        with OpenGame(source_of(name, self._folder), self._levels, LOG) as opened:
            self._first = game = opened.cartridge
        if not game.size_on(display := self._shell.display):
            raise UserError(
                f"{game.title} does not fit a {display} display. `consoled games` lists its sizes."
            )
        self._list()
        self._shell.play(game)

    def _watch(self, source: GameSource) -> None:
        for handler in logging.root.handlers:
            handler.filters.clear()  # a cabinet's log soon tires of a game's lines; an author's never does
        self._file = next(path.name for path in (source.level, source.script) if path)
        watched = [path for path in (source.level, source.script and source.script.parent) if path]
        sources = Sources({source.name: source}, {})
        self._authors = Catalogue(lambda: sources, self._levels, watched, _LOOK_EVERY_FOR_AN_AUTHOR)

    def _serve_author(self, catalogue: Catalogue) -> None:
        shell = self._shell
        if catalogue.loads != self._authors_loads:
            self._authors_loads = catalogue.loads
            self._take_saved(catalogue.library)
            self._show_theirs()
        elif self._first and (fault := shell.host.crashes.get(self._first)):
            self._trouble = str(fault)
        if shell.top.attract:  # they are in their editor, and want no other game's demo when they look up
            self._show_theirs()
        self._output.trouble = "" if shell.top.match else self._trouble  # its box would cover the game

    def _take_saved(self, library: Library) -> None:
        game, display = next(iter(library.cartridges.values()), None), self._shell.display
        self._first = game if game and game.size_on(display) else None
        self._list()
        unfit = f"{self._file}: none of its sizes fits this {display} display."
        self._trouble = "" if self._first else str(next(iter(library.failures.values()), unfit))
        if self._first:
            log.info("Playing %s. Save it to play it afresh.", self._file)

    def _show_theirs(self) -> None:
        if self._first and not self._trouble:
            self._shell.play(self._first)
        elif self._trouble:
            self._shell.show_alarm("Oops!", self._trouble.partition(": ")[0])
