"""Copies and readings of the store that are whole even if a score is being saved."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from consoled.errors import UserError
from consoled.store import file
from consoled.store.claim import claimed
from consoled.store.contents import Contents, Score
from consoled.store.recovery import GOOD_COPY

from .edits import Edits, apply, read_text


def back_up(store: Path, target: Path) -> int:
    """Returns the number of scores."""
    if not store.exists():
        raise UserError(f"There is nothing to back up yet: {store} does not exist. Run the console first.")
    if target.exists():
        raise UserError(f"{target} exists already. Give another name.")
    if not target.parent.is_dir():
        raise UserError(f"There is no folder {target.parent}. Check the path.")
    content, scores = _snapshot(store)
    apply({target: content})
    return scores


def restore(backup: Path, store: Path) -> tuple[int, Path | None]:
    """Returns the number of scores, and where the store that was there is kept."""
    if not os.path.isfile(backup):
        raise UserError(f"There is no file {backup}. Check the path.")
    content, scores = _snapshot(backup)
    try:
        with claimed(store.parent, alone=True):  # a running cabinet would go on from what it has in memory
            return scores, _replace(store, content)
    except BlockingIOError:
        raise UserError(
            f"A running consoled is using {store}. Stop it first: for the service, `sudo systemctl stop consoled`."
        ) from None
    except OSError as error:
        raise UserError(
            f"{store} cannot be replaced: {error.strerror}. Check its disk, and use sudo."
        ) from None


def _replace(store: Path, content: str) -> Path | None:
    kept = next(free for n in count(1) if not (free := Path(f"{store}.replaced-{n}")).exists())
    # An unfinished write's journal goes with its own store: it would be played into the new one.
    old = {end: read_text(path) for end in ("", "-journal") if (path := Path(f"{store}{end}")).exists()}
    set_aside: Edits = {Path(f"{kept}{end}"): text for end, text in old.items()}
    apply({**set_aside, Path(f"{store}-journal"): None, store: content, store.with_name(GOOD_COPY): content})
    return kept if old else None


def saved_scores(store: Path) -> list[Score]:
    if not store.parent.exists() or (os.access(store.parent, os.X_OK) and not store.exists()):
        return []
    with _reading(store) as source:
        return list(Contents(file.read(source).rows).scores.values())


def _snapshot(path: Path) -> tuple[str, int]:
    with _reading(path) as source, closing(sqlite3.connect(":memory:")) as copy:
        scores = len(file.read(source).rows["scores"])
        source.backup(copy)
        return copy.serialize().decode(errors="surrogateescape"), scores


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with file.transaction(path, timeout=10) as source:
            yield source
    except file.NewerReleaseError:
        raise UserError(f"{path} is from a newer release. Upgrade first.") from None
    except file.ERRORS as error:
        fix = "Check that it is the right file." if os.access(path, os.R_OK | os.W_OK) else "Use sudo."
        raise UserError(f"{path} cannot be read as consoled's scores and settings: {error}. {fix}") from None
