"""The store's SQLite file: opening it whatever its state, and writing to it on a thread of its own."""

import logging
import sqlite3
from collections import deque
from contextlib import closing
from itertools import count
from pathlib import Path
from threading import Event, Thread
from typing import Any

log = logging.getLogger(__name__)
FILE_NAME = "console.db"
# One script for each schema version. Released ones never change: add the next.
MIGRATIONS = (
    """
    CREATE TABLE IF NOT EXISTS settings (scope TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (scope, key)) STRICT;
    CREATE TABLE IF NOT EXISTS scores (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, variant TEXT NOT NULL, value INTEGER NOT NULL,
        initials TEXT NOT NULL
    ) STRICT;
    CREATE TABLE IF NOT EXISTS plays (game TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS tracks (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE) STRICT;
    """,
)
_TABLES = ("settings", "scores", "plays", "tracks")
_NOT_DAMAGE = ("BUSY", "LOCKED", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM", "NOMEM")
_LONGEST_BACKLOG = 5000


class Database:
    def __init__(self, folder: Path | None) -> None:
        self.rows: dict[str, list[Any]] = {table: [] for table in _TABLES}
        self.saving = False
        self._path = folder / FILE_NAME if folder else None
        self._waiting: deque[tuple[str, tuple[object, ...]]] = deque()
        self._asked = self._answered = 0
        self._wanted = Event()
        self._closing = False
        self._writer: Thread | None = None
        if self._path and self._open(self._path):
            self.saving = True
            self._writer = Thread(target=self._write_behind, args=(self._path,), name="store", daemon=True)
            self._writer.start()

    @property
    def settled(self) -> bool:
        return self._answered >= self._asked

    def write(self, statement: str, *values: object) -> None:
        if self._writer and len(self._waiting) < _LONGEST_BACKLOG:
            self._waiting.append((statement, values))
            self._asked += 1
            self._wanted.set()

    def close(self) -> None:
        self._closing = True
        self._wanted.set()
        if self._writer:
            self._writer.join(3)

    def _open(self, path: Path) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                return self._read(path)
            except (sqlite3.Error, UnicodeDecodeError) as error:
                if any(word in getattr(error, "sqlite_errorname", "") for word in _NOT_DAMAGE):
                    raise
                log.error(
                    "The store is damaged (%s). It is kept as %s, and a new one begun.",
                    error,
                    _set_aside(path),
                )
                return self._read(path)
        except (OSError, sqlite3.Error) as error:
            _cannot_save(path, error)
            return False

    def _read(self, path: Path) -> bool:
        with closing(_connect(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                log.error(
                    "%s is from a newer release, so it is left alone and nothing is saved. Upgrade.", path
                )
                return False
            check_whole(connection)
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                connection.executescript(f"BEGIN IMMEDIATE; {script} PRAGMA user_version = {number}; COMMIT;")
            self.rows = {table: connection.execute(f"SELECT * FROM {table}").fetchall() for table in _TABLES}
        return True

    def _write_behind(self, path: Path) -> None:
        closing_now = False
        while not closing_now:
            self._wanted.wait()
            self._wanted.clear()
            closing_now, asked = self._closing, self._asked
            if batch := list(self._waiting.copy()):
                self._commit(path, batch)
            self._answered = asked

    def _commit(self, path: Path, batch: list[tuple[str, tuple[object, ...]]]) -> None:
        """What fails stays waiting, and is tried again with the next change."""
        try:
            with closing(_connect(path)) as connection, connection:
                for statement, values in batch:
                    connection.execute(statement, values)
        except sqlite3.Error as error:
            if self.saving:
                _cannot_save(path, error)
            self.saving = False
            return
        for _ in batch:
            self._waiting.popleft()
        if not self.saving:
            log.info("Scores and settings are being saved again")
        self.saving = True


def check_whole(connection: sqlite3.Connection) -> None:
    """Raises sqlite3.DatabaseError if the file is damaged."""
    if (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=3)
    try:
        connection.execute("PRAGMA synchronous = EXTRA")  # the cabinet is switched off at the wall
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _set_aside(path: Path) -> Path:
    aside = next(free for n in count(1) if not (free := path.with_name(f"{path.name}.damaged-{n}")).exists())
    if (journal := Path(f"{path}-journal")).exists():
        journal.rename(f"{aside}-journal")
    return path.rename(aside)


def _cannot_save(path: Path, error: Exception) -> None:
    log.error(
        "Scores and settings cannot be saved in %s: %s. Play goes on. Check that the disk has room and is writable.",
        path,
        error,
    )
