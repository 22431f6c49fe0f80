"""`consoled games`. They load in a child process, so that one that kills it is listed like any other failure."""

import multiprocessing
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from multiprocessing.connection import Connection

from consoled.config.load import Config
from consoled.errors import UserError
from consoled.plugins import games_of
from consoled.plugins.barred import BarredGames
from consoled.plugins.sources import Source
from consoled.store.folder import state_folder

from .find_game import quiet_games
from .options import add_games_config, config_at


def add_arguments(parser: ArgumentParser) -> None:
    add_games_config(parser)


def run(options: Namespace) -> int:
    config, fatal = config_at(options.config), set[str]()
    while isinstance(last_word := _ask_a_child(config, fatal), str):
        fatal.add(last_word)
    if last_word is None:
        raise UserError("The games cannot be listed. The lines above say why.")
    for line in last_word:
        print(line)
    return 0


def _ask_a_child(config: Config, fatal: set[str]) -> list[str] | str | None:
    """The list; or else, if the child died while it was loading a game, that game's name."""
    hearing, telling = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.Process(target=_list_games, args=(config, fatal, telling))
    child.start()
    telling.close()
    last_word: list[str] | str | None = None
    try:
        with hearing, suppress(EOFError):
            while not isinstance(last_word, list):
                last_word = hearing.recv()
    finally:
        child.terminate()  # a game may have left a thread running
        child.join()
    return last_word


class _Announced(BarredGames):
    """Tells the parent which game is loading, and keeps out those that killed an earlier child."""

    def __init__(self, fatal: set[str], parent: Connection) -> None:
        super().__init__(state_folder())
        self._fatal = fatal
        self._parent = parent

    def reason(self, source: Source) -> str | None:
        if source.name in self._fatal:
            return f"importing {source.path} crashes or freezes Python itself. The stack above shows where."
        return super().reason(source)

    def loading(self, source: Source) -> None:
        self._parent.send(source.name)

    def loaded(self, source: Source, hung: bool) -> None:
        self._parent.send(None)


def _list_games(config: Config, fatal: set[str], parent: Connection) -> None:
    with quiet_games():
        games, failures = games_of(config, _Announced(fatal, parent))
    lines = []
    for name, cartridge in games.items():
        players = "1 player" if cartridge.game.seats == 1 else f"{cartridge.game.seats} players"
        sizes = " ".join(map(str, cartridge.sizes)) or "any size"
        lines.append(f"{name:14} {cartridge.title:14} {players:10} {sizes}")
    parent.send(lines + [f"{name:14} failed to load: {reason}" for name, reason in failures.items()])
