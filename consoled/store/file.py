"""The store's SQLite file.

SQLite does not notice a flipped bit in a value, so each write leaves a seal in the settings: a checksum, and
the number that the file's header gives to that write. Another program's write moves the number on, and so
lifts the seal instead of breaking it.
"""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from consoled.files import replacing

from .contents import COLUMNS, Rows

log = logging.getLogger(__name__)
FILE_NAME = "console.db"
VERSION = 1  # it is released: another schema needs the next number, and a migration from this one
_SCHEMA = f"""
    CREATE TABLE settings (scope TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (scope, key)) STRICT;
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, variant TEXT NOT NULL, value INTEGER NOT NULL,
        initials TEXT NOT NULL
    ) STRICT;
    CREATE TABLE plays (game TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT;
    CREATE TABLE tracks (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE) STRICT;
    PRAGMA user_version = {VERSION};
"""
_SEAL = ("seal", str(VERSION))
ERRORS = (sqlite3.Error, UnicodeDecodeError)  # the second when SQLite's message quotes a damaged schema


class NewerReleaseError(Exception):
    pass


class Reading(NamedTuple):
    rows: Rows
    sealed: bool


@contextmanager
def transaction(
    path: Path, begin: str = "BEGIN", timeout: float = 2, mode: str = "rw"
) -> Iterator[sqlite3.Connection]:
    """Commits if the block succeeds. It never makes a file."""
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    with closing(sqlite3.connect(uri, uri=True, timeout=timeout)) as connection, connection:
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.executescript(begin)
        yield connection


def read(connection: sqlite3.Connection) -> Reading:
    """Raises one of ERRORS if the file is damaged."""
    if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if not version:
        raise sqlite3.DatabaseError("it is empty, or another program's")
    has_settings = connection.execute("PRAGMA table_info(settings)").fetchall()  # a newer release may not
    settings = connection.execute("SELECT * FROM settings").fetchall() if has_settings else []
    seal = next((row[2] for row in settings if row[:2] == _SEAL), "")
    header = connection.serialize()[:28]
    sealed = seal.startswith(f"{_writes(header)} ")
    if version > VERSION and not sealed:
        raise NewerReleaseError("it is from a newer release")
    rows = _rows(connection)
    if version != VERSION or header[18] > 2:  # there, SQLite would take it for read-only
        raise sqlite3.DatabaseError("its header is wrong")
    if sealed and seal != _seal(connection, rows, _writes(header)):
        raise sqlite3.DatabaseError("its checksum is wrong")
    return Reading(rows, sealed)


def write(connection: sqlite3.Connection, old: Rows, new: Rows) -> Rows:
    """Rewrites the tables that differ, and seals the file. Returns what it then holds."""
    for table, rows in new.items():
        if rows != old.get(table):
            connection.execute(f"DELETE FROM {table}")
            for row in rows:
                try:
                    connection.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
                except (sqlite3.IntegrityError, sqlite3.ProgrammingError, OverflowError, ValueError) as error:
                    log.warning("%a cannot be saved in the %s, and is dropped: %s", row, table, error)
    held = _rows(connection)
    seal = _seal(connection, held, _writes(connection.serialize()) + 1)
    connection.execute("REPLACE INTO settings VALUES (?, ?, ?)", (*_SEAL, seal))
    return held


def create(path: Path, rows: Rows) -> None:
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.executescript(_SCHEMA)
        copy(blank, path, rows)


def copy(source: sqlite3.Connection, path: Path, changed: Rows | None = None) -> None:
    """Replaces `path` only with a whole, sealed file."""
    unsynced = "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF"  # `replacing` syncs it, once
    with replacing(path) as draft, transaction(draft, unsynced) as target:
        source.backup(target)
        write(target, {}, changed or {})


def _rows(connection: sqlite3.Connection) -> Rows:
    return {
        table: [row for row in connection.execute(f"SELECT * FROM {table}") if row[:2] != _SEAL]
        for table in COLUMNS
    }


def _writes(header: bytes) -> int:
    return int.from_bytes(header[24:28])


def _seal(connection: sqlite3.Connection, rows: Rows, writes: int) -> str:
    checksum = 0
    for table in (connection.execute("SELECT sql FROM sqlite_master"), *rows.values()):
        for row in table:
            checksum = crc32(ascii(row).encode(), checksum)
    return f"{writes} {checksum}"
