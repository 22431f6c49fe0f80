"""`consoled games`"""

from argparse import ArgumentParser, Namespace

from .find_game import games_of
from .options import add_games_config, config_at


def add_arguments(parser: ArgumentParser) -> None:
    add_games_config(parser)


def run(options: Namespace) -> int:
    games, failures = games_of(config_at(options.config))
    for name, cartridge in games.items():
        players = "1 player" if cartridge.game.seats == 1 else f"{cartridge.game.seats} players"
        sizes = " ".join(map(str, cartridge.sizes)) or "any size"
        print(f"{name:14} {cartridge.title:14} {players:10} {sizes}")
    for name, fault in failures.items():
        print(f"{name:14} failed to load: {fault}")
    return 0
