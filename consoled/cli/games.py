"""`consoled games`"""

import sys
from argparse import ArgumentParser, Namespace

from consoled.plugins.sources import plain_name

from .find_game import games_of
from .options import add_games_config, config_at


def add_arguments(parser: ArgumentParser) -> None:
    add_games_config(parser)


def run(options: Namespace) -> int:
    config = config_at(options.config)
    games, failures, scenes = games_of(config)
    for name, cartridge in games.items():
        players = "1 player" if cartridge.game.seats == 1 else f"{cartridge.game.seats} players"
        sizes = " ".join(map(str, cartridge.sizes)) or "any size"
        levels = f"; levels: {len(cartridge.levels) - cartridge.owners_levels}" if cartridge.levels else ""
        if levels and config.console.levels:
            levels += f", and {cartridge.owners_levels} of yours"
        print(f"{name:14} {cartridge.title:14} {players:10} {sizes}{levels}")
    for name, scene in scenes.items():
        print(f"{name:14} {scene.title:14} {'scene':10} {' '.join(map(str, scene.sizes)) or 'any size'}")
    for name, fault in failures.items():
        print(f"{name:14} failed to load: {fault}")
    if folder := config.folder(config.console.levels):
        played = {plain_name(name) for name, cartridge in games.items() if cartridge.levels}
        for path in sorted(folder.glob("[!.]*/")):
            if plain_name(path.name) not in played:
                print(
                    f"{path} is not played: name it after one of {', '.join(sorted(played))}.",
                    file=sys.stderr,
                )
    return 0
