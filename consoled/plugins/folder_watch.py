"""Notices a change to the code, pictures or levels in some folders, or to single files."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from consoled.files import stamp_of

_ANYWHERE = (".py", ".py.txt", ".png", ".gif")
_IN_SUBFOLDERS = (*_ANYWHERE, ".txt")  # beside a game, a .txt file is more likely one that it writes
_SKIPPED = (".", "__pycache__", "venv", "node_modules", "site-packages")
_MOST_ENTRIES = 3000  # the nearest ones: an author's file may lie in their home folder


class FolderWatch:
    def __init__(self, *paths: Path) -> None:
        self._paths = [str(path) for path in paths]
        self._seen = self._reported = stamps_of(self._paths)

    def changed(self) -> bool:
        """Editors save in several steps, so a change counts once it has stood for one look."""
        before, self._seen = self._seen, stamps_of(self._paths)
        if changed := before == self._seen != self._reported:
            self._reported = self._seen
        return changed


def stamps_of(paths: list[str]) -> dict[str, tuple[int, int, int]]:
    stamps, folders, room = {}, paths[:], _MOST_ENTRIES
    for file in filter(os.path.isfile, paths):
        with suppress(OSError):
            stamps[file] = stamp_of(os.stat(file))
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in islice(entries, room):
                room -= 1
                if entry.name.startswith(_SKIPPED):
                    continue
                with suppress(OSError):
                    if entry.is_dir():
                        folders.append(entry.path)
                    elif entry.name.lower().endswith(_ANYWHERE if folder in paths else _IN_SUBFOLDERS):
                        stamps[entry.path] = stamp_of(entry.stat())
    return stamps
