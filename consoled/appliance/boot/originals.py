"""The owner's boot files, without our edits. The installer imports this before any library is there."""

from pathlib import Path

from consoled.config.board import Board
from consoled.errors import UserError

from ..edits import Edits, read_text
from .files import cmdline_path, cmdline_words, config_txt, includes, read_config_txt
from .marks import recorded_swap, unmarked

BLACKLIST = "etc/modprobe.d/consoled.conf"
MODULES = "etc/modules-load.d/consoled.conf"
BACKUP = ".without-consoled"


def edits_to_undo(board: Board, root: Path) -> Edits:
    own = owners_files(config_txt(root), board)
    return {
        **dict(reversed(own.items())),  # config.txt last: it holds the record of the rest
        **dict.fromkeys([*map(backup, own), root / BLACKLIST, root / MODULES]),
    }


def owners_files(main: Path, board: Board) -> dict[Path, str]:
    """config.txt first, then the files that it includes, then the command line."""
    try:
        own, included = {}, [main]
        while included:
            if (file := included.pop()) not in own and file.is_file():
                own[file] = unmarked(read_text(file))
                included += includes(own[file], main.parent)
        cmdline = cmdline_path(main, read_config_txt(main, board, own))
        own[cmdline] = recorded_swap(read_text(main)).undone(read_text(cmdline))
    except OSError as error:
        raise UserError(
            f"{error.filename} cannot be read: {error.strerror}. Is this a Pi, with its boot partition mounted?"
        ) from None
    if not cmdline_words(own[cmdline]):
        raise UserError(f"The first line of {cmdline} is empty, and only that one counts. Mend it first.")
    return own


def backup(file: Path) -> Path:
    return file.with_name(file.name + BACKUP)
