"""Puts tracks on a card in order, and keeps a record there of which files are ours.

The order is the directory's, so a track cannot be swapped in by a rename. Instead, a spare copy of each goes
on the card before any is touched. If the writing is cut short, the next run finds every track among those.
"""

from collections.abc import Mapping, Sequence
from hashlib import file_digest
from io import BufferedIOBase, BytesIO
from os import SEEK_END
from pathlib import Path
from typing import NamedTuple

import msgspec

from consoled.errors import UserError

from .volume import Volume

RECORD = "CONSOLED.TXT"
VERSION = 1
_COUNTED = (".MP3", ".WAV", ".WMA")  # whatever else is on a card, the module passes over
_SPARES = "consoled-spares/"
_CLUSTER = 32 * 1024  # the most that FAT rounds a file up by
_MOST_NAMED = 12


class Track(NamedTuple):
    key: str  # empty for an unused one
    kind: str  # "wav" or "mp3"
    own: bool  # made from a recording of the owner's
    sha256: str
    source: Path | str  # a new file, or the name of one on the card

    @classmethod
    def of(cls, key: str, path: Path, own: bool = False) -> "Track":
        return cls(key, path.suffix[1:], own, _digest(path.open("rb")), path)


class _Entry(msgspec.Struct, omit_defaults=True):
    sound: str = ""
    own: bool = False
    sha256: str = ""  # empty while the file is being written
    spare: str = ""  # meanwhile, the digest of what it will be


class _Record(msgspec.Struct):
    version: int
    files: dict[str, _Entry]


class _Version(msgspec.Struct):
    version: int


class Card:
    """Raises UserError, with nothing changed, if the card holds sound files that are not ours."""

    def __init__(self, volume: Volume) -> None:
        self._volume = volume
        files = list(volume.files())
        record = next((name for name in files if name.upper() == RECORD), None)
        self._entries = self._read_record(record) if record else {}
        self._names = _counted(files)
        self._refuse_strangers([name for name in self._names if name.upper() not in self._entries])
        self.tracks: dict[int, Track] = {}  # those that are there, whole, by number
        changed = []
        for name in self._names:
            if (digest := self._entries[name.upper()].sha256) == _digest(volume.open(name)):
                self._found(name.upper(), digest, name)
            elif digest:
                changed.append(name)
        for name, entry in self._entries.items():
            if entry.spare and (spare := _SPARES + entry.spare) in files:
                self._found(name, entry.spare, spare)
        if changed:
            raise UserError(
                f"These files in {volume.folder} have changed since they were written: {_listed(changed)}. "
                "Move them off the card, and run this again. To use your own sounds, give them with --own."
            )

    def write(self, tracks: Sequence[Track]) -> int:
        """Returns how many files it had to write."""
        wanted = {f"{number:05}.{track.kind.upper()}": track for number, track in enumerate(tracks, 1)}
        present = self._names if self._volume.is_card else sorted(self._names)
        # FAT gives a new file the first free place, which may be anywhere. So to add one, all are written anew.
        in_place = [name.upper() for name in present] == list(wanted)
        entries = {name: _Entry(track.key, track.own, track.sha256) for name, track in wanted.items()}
        due = {
            name: track
            for name, track in wanted.items()
            if not in_place or self._entries[name].sha256 != track.sha256
        }
        if due:
            self._write_spares(list(due.values()))
            pending = {name: _Entry(track.key, track.own, spare=track.sha256) for name, track in due.items()}
            self._write_record(dict.fromkeys(self._entries, _Entry()) | entries | pending)
            for name in () if in_place else present:
                self._volume.delete(name)
            for name, track in due.items():
                with self._open(_SPARES + track.sha256) as spare:
                    self._volume.write(name, spare, in_place=True)
        if due or entries != self._entries:
            self._write_record(entries)
        for name in [name for name in self._volume.files() if name.startswith(_SPARES)]:
            self._volume.delete(name)
        self._check_order(list(wanted))
        return len(due)

    def _found(self, name: str, digest: str, source: str) -> None:
        entry = self._entries[name]
        self.tracks[int(name[:5])] = Track(entry.sound, name[-3:].lower(), entry.own, digest, source)

    def _open(self, source: Path | str) -> BufferedIOBase:
        return source.open("rb") if isinstance(source, Path) else self._volume.open(source)

    def _write_spares(self, tracks: list[Track]) -> None:
        sources, sizes = {track.sha256: track.source for track in tracks}, {}
        for digest, source in sources.items():
            with self._open(source) as file:
                sizes[digest] = file.seek(0, SEEK_END) + _CLUSTER
        needed = sum(sizes.values()) + sum(sizes[track.sha256] for track in tracks)
        if needed > self._volume.room():
            raise UserError(
                f"{self._volume.folder} needs {needed // 2**20 + 1} MiB free, and is unchanged. "
                "Make room on it, or use a larger card."
            )
        for digest, source in sources.items():
            with self._open(source) as file:
                self._volume.write(_SPARES + digest, file)

    def _check_order(self, wanted: list[str]) -> None:
        names = _counted(list(self._volume.files()))
        self._refuse_strangers([name for name in names if name.upper() not in wanted])  # macOS adds its own
        if self._volume.is_card and [name.upper() for name in names] != wanted:
            raise UserError(
                f"{self._volume.folder} did not keep the files in order, so the wrong sounds would play. "
                "Format the card as FAT32, and run this again."
            )

    def _refuse_strangers(self, names: list[str]) -> None:
        if names:
            raise UserError(
                f"The module would count these files in {self._volume.folder}, and play the wrong sounds: "
                f"{_listed(names)}. Move them off the card (empty its trash too), and run this again."
            )

    def _read_record(self, name: str) -> dict[str, _Entry]:
        with self._open(name) as file:
            data, path = file.read(), self._volume.folder / name
        try:
            if msgspec.json.decode(data, type=_Version).version > VERSION:
                raise UserError(f"{path} is from a newer release. Upgrade, or use another card.")
            files = msgspec.json.decode(data, type=_Record).files
        except msgspec.DecodeError:
            raise UserError(
                f"{path} is damaged, or is not the console's. Move it and the sound files off the card, "
                "and run this again."
            ) from None
        return {name: entry for name, entry in files.items() if name[:5].isdecimal() and len(name) == 9}

    def _write_record(self, entries: Mapping[str, _Entry]) -> None:
        text = msgspec.json.format(msgspec.json.encode(_Record(VERSION, dict(entries))))
        self._volume.write(RECORD, BytesIO(text))


def _counted(files: list[str]) -> list[str]:
    return [name for name in files if name.upper().endswith(_COUNTED)]


def _digest(file: BufferedIOBase) -> str:
    with file:
        return file_digest(file, "sha256").hexdigest()


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(sorted(names)[:_MOST_NAMED]) + more
