"""The installer's command line."""

import fcntl
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from consoled.config.board import Board
from consoled.errors import UserError

from ..model import add_model_argument
from .choice import choose_config
from .machine import Machine
from .panel_library import PINNED
from .preflight import check_lasting, check_machine
from .steps import install, rehearse, uninstall


def parse(arguments: Sequence[str]) -> Namespace:
    parser = ArgumentParser(
        prog="scripts/install", description="Turns a Raspberry Pi into the cabinet, or upgrades it."
    )
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--preset", metavar="NAME", help="first install: the wiring, from etc/presets")
    choice.add_argument("--config", type=Path, metavar="FILE", help="first install: your own config")
    choice.add_argument("--uninstall", action="store_true", help="remove all but the config and the scores")
    parser.add_argument("--dry-run", action="store_true", help="show what would change, and change nothing")
    parser.add_argument(
        "--rgbmatrix",
        type=_source,
        default=PINNED,
        metavar="SOURCE",
        help="a folder or git URL with the panel's library",
    )
    add_model_argument(parser)
    return parser.parse_args(arguments)


def _source(text: str) -> str:
    """pip would take a folder's bare name for a package to download."""
    return text if "://" in text else str(Path(text).absolute())


def carry_out(options: Namespace, machine: Machine, clone: Path) -> None:
    check_lasting(machine)
    if options.uninstall:
        uninstall(machine, clone, options.dry_run)
        return
    check_machine(machine)
    config = choose_config(machine, clone, options.preset, options.config)
    (rehearse if options.dry_run else install)(machine, clone, config, options.rgbmatrix)


def main() -> int:
    options, clone = parse(sys.argv[1:]), Path(__file__).parents[3]
    os.umask(0o022)  # the service's user must be able to read what root installs
    for number in (signal.SIGTERM, signal.SIGHUP):  # a dropped SSH session is cleaned up after, like Ctrl-C
        signal.signal(number, signal.default_int_handler)
    try:
        if not options.dry_run:
            _be_root_and_alone()
        carry_out(options, Machine(options.board or Board.detect()), clone)
    except UserError as error:
        error.report()
        return error.status
    except OSError as error:
        UserError(f"{error}. Mend that, and run the installer again.").report()
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _be_root_and_alone() -> None:
    if os.geteuid():
        raise UserError("This changes the system. Run `sudo scripts/install`, or add --dry-run.")
    try:
        # The descriptor stays open until this process ends.
        fcntl.flock(os.open("/opt", os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise UserError("Another install is under way. Wait for it to end.") from None
