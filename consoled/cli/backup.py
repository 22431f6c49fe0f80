"""`consoled backup`"""

import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from consoled.appliance.backup import back_up, restore
from consoled.errors import UserError
from consoled.store.file import FILE_NAME
from consoled.store.folder import state_folder


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: consoled-DATE-TIME.db")
    parser.add_argument("--restore", action="store_true", help="put FILE's scores and settings back")


def run(options: Namespace) -> int:
    store, now = state_folder() / FILE_NAME, time.strftime("%Y-%m-%d-%H%M%S")
    if options.restore:
        if not options.file:
            raise UserError("Say which backup to restore: `consoled backup --restore FILE`.")
        scores, kept = restore(options.file, store)
        print(f"Restored {_counted(scores)}.{f' What they replace is kept as {kept}.' if kept else ''}")
    else:
        target = options.file or Path()
        target = target / f"consoled-{now}.db" if target.is_dir() else target
        print(f"Copied {_counted(back_up(store, target))} to {target}.")
    return 0


def _counted(scores: int) -> str:
    return f"the settings and {scores} score{'s' * (scores != 1)}"
