"""The `consoled` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from consoled import __version__
from consoled.errors import UserError

COMMANDS = {
    "run": "run the console",
    "check": "check a config without hardware, and print its wiring",
    "doctor": "check this Pi against the config",
    "test-panel": "step through panel options, for a panel that cannot be read",
    "boot-settings": "bring the Pi's boot settings in line with the config",
    "backup": "copy the scores and settings to a file",
    "scores": "print the high-score tables",
    "sounds": "write the MP3 module's card",
    "games": "list the games and scenes, and any that failed to load",
    "simulate": "play whole matches, or run a scene, at full speed",
    "playtest": "measure a game with scripted players",
    "new-game": "write a small working game or scene to start from",
    "verify": "test that a game or scene keeps the console's contract",
    "replay": "play back a saved match",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(prog="consoled", description="An LED-matrix arcade console.")
    parser.add_argument("--version", action="version", version=f"consoled {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    # Only the command that was asked for is built and imported, to keep the daemon's start short.
    asked = arguments[0] if arguments and arguments[0] in COMMANDS else None
    for name in [asked] if asked else COMMANDS:
        command = commands.add_parser(name, help=COMMANDS[name], description=COMMANDS[name])
        if asked:
            module = import_module(f"{__name__}.{name.replace('-', '_')}")
            module.add_arguments(command)
    options = parser.parse_args(arguments)
    try:
        return int(module.run(options))
    except UserError as error:
        error.report()
        return error.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`
        sys.stdout = None
        return 141
