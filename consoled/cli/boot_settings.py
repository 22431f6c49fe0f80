"""`consoled boot-settings`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from consoled.appliance.boot.edits import edits_for, lines_after, without_backups
from consoled.appliance.boot.pins import unknown_overlays
from consoled.appliance.edits import apply, pending, show
from consoled.appliance.model import add_model_argument
from consoled.daemon.config import load_config
from consoled.errors import UserError
from consoled.store.folder import is_on_overlay

from .options import add_cabinet_config


def add_arguments(parser: ArgumentParser) -> None:
    add_cabinet_config(parser)
    parser.add_argument("--dry-run", action="store_true", help="show what would change, and change nothing")
    parser.add_argument("--quiet", action="store_true", help="print only errors")
    parser.add_argument(
        "--root", type=Path, default=Path("/"), metavar="DIR", help="where an image is mounted"
    )
    add_model_argument(parser)


def run(options: Namespace) -> int:
    config = load_config(options.config, options.board)
    if not config.board.generation:
        raise UserError(
            f"This is {config.board.model}, so it has no boot settings. For an image, give --model."
        )
    edits = pending(edits_for(config, options.root))
    changes = without_backups(edits)
    if not options.quiet:
        show(changes)
        for doubt in unknown_overlays(lines_after(edits, config.board, options.root), config.board):
            print("Warning:", *doubt)
    if options.dry_run:
        outcome = "Nothing was changed."
    elif changes:
        if is_on_overlay(options.root / "etc", options.root):
            raise UserError(
                "The overlay file system is on, so these changes would not last. "
                "Run `sudo raspi-config nonint disable_overlayfs`, reboot, and try again."
            )
        apply(edits)
        outcome = "The boot settings have changed. They take effect after `sudo reboot`."
    else:
        outcome = "The boot settings are in line. After an edit, `sudo systemctl restart consoled` is enough."
    if not options.quiet:
        print(outcome)
    return 0
