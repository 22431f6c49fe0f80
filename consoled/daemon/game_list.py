"""Keeps the menu's games in step with the disk, and plays an author's file afresh at each save."""

import logging
from functools import partial
from pathlib import Path

from consoled.engine import Cartridge
from consoled.errors import UserError
from consoled.hal.device import Output
from consoled.plugins.catalogue import Catalogue
from consoled.plugins.levels import misplaced_levels
from consoled.plugins.library import Library
from consoled.plugins.open_game import OpenGame, source_of
from consoled.plugins.sources import Sources, find_sources, script
from consoled.plugins.worker import LOG
from consoled.shell.shell import Shell

from .config import Config

log = logging.getLogger(__name__)
_LOOK_EVERY, _LOOK_EVERY_FOR_AN_AUTHOR = 1.0, 0.1


class GameList:
    def __init__(self, config: Config, shell: Shell, output: Output, first: str | Path | None) -> None:
        """`first` is a game's name, or an author's file. It takes the place of any other of its name."""
        self._shell, self._output = shell, output
        self._levels, self._folder = config.folder(config.console.levels), config.folder(config.console.games)
        self._catalogue: Catalogue | None = None
        self._library = Library({}, {})
        self._first: Cartridge | None = None
        self._authors: Catalogue | None = None
        self._authors_loads = 0
        if isinstance(first, Path):
            self._watch_file(first)
        elif first:
            self._play_named(first)

    def load_all(self) -> None:
        if self._levels and (fault := misplaced_levels(self._levels)):
            log.warning("%s", fault)
        find = partial(find_sources, self._folder)
        self._catalogue = Catalogue(find, self._levels, self._folder, _LOOK_EVERY)

    def poll(self) -> bool:
        """Returns whether every game has been tried."""
        tried = bool(self._catalogue and self._catalogue.loads)
        if self._catalogue and self._catalogue.library is not self._library:
            self._library = self._catalogue.library
            self._list()
        if self._authors and self._authors.loads != self._authors_loads:
            self._authors_loads = self._authors.loads
            self._play_saved(self._authors.library)
        elif self._authors and self._first and (fault := self._shell.host.crashes.get(self._first)):
            self._output.trouble = str(fault)
        return tried

    def close(self) -> None:
        for catalogue in filter(None, (self._catalogue, self._authors)):
            catalogue.close()

    def _list(self) -> None:
        games = self._library.games
        if self._first and not self._authors and self._first.name in games:
            self._first = None
        self._shell.set_games((games | {self._first.name: self._first} if self._first else games).values())

    def _play_named(self, name: str) -> None:
        with OpenGame(source_of(name, self._folder), self._levels, LOG) as opened:
            self._first = game = opened.cartridge
        if not game.size_on(display := self._shell.display):
            raise UserError(
                f"{game.title} does not fit a {display} display. `consoled games` lists its sizes."
            )
        self._list()
        self._shell.play(game)

    def _watch_file(self, path: Path) -> None:
        for handler in logging.root.handlers:
            handler.filters.clear()  # a cabinet's log soon tires of a game's lines; an author's never does
        self._file, source = path, script(path)
        sources = Sources({source.name: source}, {})
        self._authors = Catalogue(
            lambda: sources, self._levels, path.absolute().parent, _LOOK_EVERY_FOR_AN_AUTHOR
        )

    def _play_saved(self, library: Library) -> None:
        shell, file = self._shell, self._file.name
        game = next(iter(library.games.values()), None)
        self._first = game if game and game.size_on(shell.display) else None
        self._list()
        if self._first:
            log.info("Playing %s. Save it to play it afresh.", file)
            self._output.trouble = ""
            shell.play(self._first)
            return
        unfit = f"{file}: none of its sizes fits this {shell.display} display."
        self._output.trouble = str(next(iter(library.failures.values()), unfit))
        shell.show_alarm("Oops!", self._output.trouble.partition(": ")[0])
