"""`consoled check`"""

import os
from argparse import ArgumentParser, Namespace
from itertools import groupby
from pathlib import Path

from consoled.config.section import pin_number
from consoled.daemon.config import INSTALLED, load_config
from consoled.errors import ConfigError, UserError
from consoled.hal.needs import SoundCard
from consoled.hal.speakers.recordings import find_recordings, recordings_in
from consoled.hal.tile import Tile
from consoled.pictures.listing import list_pictures
from consoled.plugins.levels import misplaced_levels

# The header's pin for each BCM number.
HEADER = (
    27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13,
)  # fmt: skip


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=f"default: {INSTALLED}, or else etc/console.toml"
    )


def run(options: Namespace) -> int:
    path = options.file or (INSTALLED if INSTALLED.exists() else Path("etc/console.toml"))
    if not options.file and not path.exists():
        raise ConfigError(f"There is neither {INSTALLED} nor {path}. Name a config: `consoled check FILE`.")
    config = load_config(path)
    owners: dict[tuple[str, str], list[str]] = {}
    for name, claim in config.claims():
        owners.setdefault((claim.resource, claim.use), []).append(f"[{name}]")
    display, size = next(iter(config.displays().items()))
    print(f"{path} is good. Games are played on {display}, at {size}.")
    for name, section in config.drivers().items():
        if len(tiles := section.tiles()) > 1:
            print(
                f"[{name}] makes {section.size()}. From the front, with 1 nearest the Pi, and each panel's top:"
            )
            print(_panel_map(tiles))
    for resource, use in sorted(owners, key=lambda key: (not key[0].startswith("gpio"), len(key[0]), key[0])):
        header = f"pin {HEADER[pin_number(resource)]}" if resource.startswith("gpio") else ""
        print(f"  {resource:10} {header:7} {' '.join(owners[resource, use])} {use}")
    levels, games = config.folder(config.console.levels), config.folder(config.console.games)
    if levels and (fault := misplaced_levels(levels)):
        print(f"warning: [console] levels: {fault}")
    if games and not os.path.isdir(games):
        print(f"warning: [console] games: The folder {games} does not exist. Create it, or mend its name.")
    if pictures := config.folder(config.console.pictures):
        for fault in list_pictures(pictures).faults:
            print(f"warning: [console] pictures: {fault}")
    for name, card in config.needs(SoundCard):
        if (folder := config.folder(card.recordings)) and (
            fault := _misnamed_recordings(folder, bool(games))
        ):
            print(f"warning: [{name}] sounds: {fault}")
    return 0


def _panel_map(tiles: list[Tile]) -> str:
    rows = groupby(sorted(tiles, key=lambda tile: (tile.y, tile.x)), lambda tile: tile.y)
    return "\n".join("  " + "".join(f"[{tile.number:2} {tile.top:5}]" for tile in row) for _, row in rows)


def _misnamed_recordings(folder: Path, has_own_games: bool) -> str:
    """The games folder is not run to learn its sounds, as the installer checks a config as root."""
    from consoled.appliance.sound_card.programme import Programme  # these two load every game
    from consoled.plugins.library import load_games

    keys = set(Programme(load_games(None, None), None).sounds)
    try:
        if has_own_games:
            known = {key.partition("/")[0] for key in keys}
            keys |= {key for key, _ in recordings_in(folder) if key.partition("/")[0] not in known}
        find_recordings(folder, keys)
    except (UserError, OSError) as error:
        return str(error)
    return ""
