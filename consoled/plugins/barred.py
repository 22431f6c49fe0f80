"""Games that stay out across restarts, until their files change, because they took the daemon down.

The evidence is the stack that the process writes as it hangs or dies, with the game's mark on it.
A power cut or `kill -9` writes none, so bars nothing.
"""

import logging
import os
from contextlib import suppress
from pathlib import Path

import msgspec

from consoled.files import replacing

from .running import mark_of
from .sources import Source

log = logging.getLogger(__name__)
BARRED, LAST_RUN = "barred-games.json", "last-run.txt"
_LOADING, _LOADED, _RECOVERED = "\nloading ", "\nloaded\n", "\nrecovered\n"
_UNFINISHED_IMPORTS = 2  # in a row; one may be a power cut


class Entry(msgspec.Struct):
    name: str
    path: str
    stamp: int
    why: str = ""  # empty while it is only suspected
    unfinished: int = 0


class _Stored(msgspec.Struct):
    version: int
    games: dict[str, Entry]


def _key(game: Source | Entry) -> str:
    return f"{game.name} {game.path}"


class BarredGames:
    """What the daemon has found so far. Any command may read this; only the daemon writes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._entries: dict[str, Entry] = {}
        self._last_words = ""
        # If either file cannot be read, a bad game costs one more restart at worst.
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            self._entries = msgspec.json.decode((folder / BARRED).read_bytes(), type=_Stored).games
        self._stored = dict(self._entries)
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            self._judge((folder / LAST_RUN).read_text("utf-8", "replace"))

    def reason(self, source: Source) -> str | None:
        entry = self._entries.get(_key(source))
        if entry and entry.why and entry.stamp == source.stamp():
            return f"{entry.why}, so it stays out until {source.path} changes"
        return None

    def loading(self, source: Source) -> None:
        """Called before each import."""

    def loaded(self, source: Source, hung: bool) -> None:
        """Called after each import, good or bad."""

    def _judge(self, last_run: str) -> None:
        notes = last_run.split(_LOADING)[1:]
        loads = [msgspec.json.decode(note.partition("\n")[0], type=Entry) for note in notes]
        stacks = last_run.rpartition(_RECOVERED)[2].rpartition(_LOADED)[2].strip()
        fatal = stacks.partition("Fatal Python error: ")[2].partition("\n")[0]
        died = fatal not in ("", "Aborted")  # systemd's watchdog aborts a process that hangs
        dying = stacks.rpartition("Current thread")[2].partition("\n\n")[0] if fatal else ""
        culprits = [entry for entry in loads if mark_of(entry.name) in (dying if died else stacks)]
        # A very deep stack is cut short of its mark, and a game's own thread has none.
        culprits = culprits or [entry for entry in loads if f'"{ascii(entry.path)[1:-1]}' in dying]
        if culprits or fatal:
            self._last_words = stacks
        if culprits:
            why = f"it ended the console ({fatal})" if died else "it hung the console, or aborted it"
            self._put(culprits[-1], why)
        elif notes and _LOADED not in notes[-1]:
            before = self._entries.get(_key(loads[-1]))
            count = 1 + (before.unfinished if before and before.stamp == loads[-1].stamp else 0)
            self._put(loads[-1], "the console ended while loading it" * (count >= _UNFINISHED_IMPORTS), count)

    def _put(self, entry: Entry, why: str, unfinished: int = 0) -> None:
        self._entries[_key(entry)] = Entry(entry.name, entry.path, entry.stamp, why, unfinished)


class CrashRecorder(BarredGames):
    """The daemon's: it keeps the verdict on the last run, and the evidence of this one."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        if self._last_words:
            log.error("The last run ended here:\n%s", self._last_words)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._save()
            flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND
            self.descriptor = os.open(folder / LAST_RUN, flags, 0o644)
        except OSError as error:
            log.warning("A game that hangs the console cannot be kept out after a restart: %s", error)
            self.descriptor = os.open(os.devnull, os.O_WRONLY)

    def close(self) -> None:
        with suppress(OSError):
            os.ftruncate(self.descriptor, 0)
        os.close(self.descriptor)

    def loading(self, source: Source) -> None:
        entry = Entry(source.name, str(source.path), source.stamp())
        self._note(_LOADING + msgspec.json.encode(entry).decode() + "\n")

    def loaded(self, source: Source, hung: bool) -> None:
        self._note(_LOADED)
        if hung:
            self._put(Entry(source.name, str(source.path), source.stamp()), "it hung while it was loaded")
        else:
            self._entries.pop(_key(source), None)
        with suppress(OSError):  # the store reports a disk that cannot be written
            self._save()

    def note_recovery(self) -> None:
        """Withdraws any stacks written so far: the process has carried on."""
        self._note(_RECOVERED)

    def _note(self, text: str) -> None:
        with suppress(OSError):
            os.write(self.descriptor, text.encode())

    def _save(self) -> None:
        if self._entries != self._stored:
            with replacing(self._folder / BARRED) as draft:
                draft.write_bytes(msgspec.json.encode(_Stored(1, self._entries)))
            self._stored = dict(self._entries)
