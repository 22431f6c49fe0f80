"""The last good copy of the store's file, and the mending of a file that is damaged or gone."""

import logging
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from . import file
from .contents import COLUMNS, Contents, Rows

log = logging.getLogger(__name__)
GOOD_COPY = f"{file.FILE_NAME}.good"
PAUSES = (0.05, 0.2)  # SQLite calls a failed read damage, so it is believed only after these many seconds
_PASSING = ("BUSY", "LOCKED", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM")
_UNREADABLE = ("SQLITE_IOERR_READ", "SQLITE_IOERR_CORRUPTFS")


class _DamageError(Exception):
    pass


def refresh_good_copy(path: Path) -> None:
    good = path.with_name(GOOD_COPY)
    with file.transaction(path) as source:
        rows = file.read(source).rows
        with suppress(*file.ERRORS, file.NewerReleaseError), file.transaction(good) as old:
            if file.read(old).rows == rows:
                return
        file.copy(source, good)


def read_or_mend(path: Path, last_read: Rows | None, timeout: float) -> file.Reading:
    good = path.with_name(GOOD_COPY)
    try:
        return _read(path, timeout)
    except _DamageError as damage:
        if last_read is None and not path.exists() and not good.exists():
            rows, outcome = Contents({}).rows(), ""
        else:
            rows, outcome = _best_left(path, last_read, timeout)
            file.create(good, rows)  # first, so that a power cut in what follows loses nothing
        kept = _set_aside(path)
        if outcome:
            log.error("The store is damaged (%s). %s%s", damage, outcome, kept)
    file.create(path, rows)
    return _read(path, timeout)


def _best_left(path: Path, last_read: Rows | None, timeout: float) -> tuple[Rows, str]:
    if last_read is not None:
        return last_read, "It is written again from memory."
    try:
        return _read(path.with_name(GOOD_COPY), timeout).rows, "Its last good copy takes its place."
    except _DamageError:
        _set_aside(path.with_name(GOOD_COPY))
    rows: Rows = {table: [] for table in COLUMNS}
    for table, found in rows.items():
        # That pragma reads on past a bad schema, or a file that is cut short.
        with suppress(*file.ERRORS), file.transaction(path, "PRAGMA writable_schema = ON") as connection:
            found.extend(connection.execute(f"SELECT * FROM {table}"))
    return Contents(rows).rows(), "It has no good copy, so a new one is begun with what can still be read."


def _read(path: Path, timeout: float) -> file.Reading:
    if not path.exists():
        raise _DamageError("it is gone")
    for pause in (*PAUSES, 0):
        try:
            with file.transaction(path, timeout=timeout) as connection:
                return file.read(connection)
        except file.ERRORS as error:
            name, cause = getattr(error, "sqlite_errorname", ""), str(error)
            if name not in _UNREADABLE and any(word in name for word in _PASSING):
                raise
        time.sleep(pause)
    raise _DamageError(cause)


def _set_aside(path: Path) -> str:
    names = (path.with_name(f"{file.FILE_NAME}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    with suppress(FileNotFoundError):  # it would be played into the next file
        Path(f"{path}-journal").rename(f"{aside}-journal")
    return f" The damaged file is kept as {path.rename(aside)}." if path.exists() else ""
