"""The folder that is written to: the top of a FAT card, or a plain folder to be copied to one."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from io import BufferedIOBase
from pathlib import Path

from consoled.errors import UserError
from consoled.files import replacing, sync

# A line from `mount`, as Linux and as macOS write it.
_MOUNT = re.compile(r"^.+? on (/.*?) (?:type (\S+) \(|\((\w+),)", re.MULTILINE)
_FAT = ("vfat", "msdos")
_OTHER_CARD_FORMATS = ("exfat", "ntfs", "ntfs3", "fuseblk")
_MOUNT_POINTS = ("/media", "/run/media", "/mnt", "/Volumes")
_MOST_ENTRIES = 20_000


class Volume:
    def __init__(self, folder: Path, is_card: bool) -> None:
        self.folder = folder
        self.is_card = is_card  # if so, it lists files in the order that the module counts them

    @classmethod
    def at(cls, folder: Path) -> "Volume":
        folder = folder.resolve()
        if folder.exists() and not folder.is_dir():
            raise UserError(f"{folder} is not a folder. Give the one where the card is mounted.")
        if not folder.exists() and any(map(folder.is_relative_to, _MOUNT_POINTS)):
            raise UserError(f"{folder} does not exist. Mount the card, and give the folder where it appears.")
        mounts = {Path(place): linux or mac for place, linux, mac in _MOUNT.findall(_mount_table())}
        top = next((place for place in (folder, *folder.parents) if place in mounts), folder)
        system = mounts.get(top)
        if system in _FAT and top != folder:
            raise UserError(f"The module counts tracks from the top of the card. Give {top} instead.")
        if system in _OTHER_CARD_FORMATS and top == folder:
            raise UserError(f"{folder} is {system}, which the module cannot read. Format the card as FAT32.")
        return cls(folder, system in _FAT)

    def files(self) -> Iterator[str]:
        """Every file, hidden or not, in the directory's own order."""
        seen = 0
        for place, folders, names in os.walk(self.folder, onerror=_raise_disk_errors):
            if (seen := seen + len(folders) + len(names)) > _MOST_ENTRIES:
                raise UserError(
                    f"{self.folder} holds over {_MOST_ENTRIES} files. Give an empty card or folder."
                )
            yield from (Path(place, name).relative_to(self.folder).as_posix() for name in names)

    def room(self) -> int:
        self.folder.mkdir(parents=True, exist_ok=True)
        return shutil.disk_usage(self.folder).free

    def open(self, name: str) -> BufferedIOBase:
        return (self.folder / name).open("rb")

    def write(self, name: str, source: BufferedIOBase, in_place: bool = False) -> None:
        """Written `in_place`, a file keeps its turn in the directory, but may be left cut short."""
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        with nullcontext(path) if in_place else replacing(path) as target, target.open("wb") as file:
            shutil.copyfileobj(source, file)
        if in_place:
            sync(path)

    def delete(self, name: str) -> None:
        """Removes a file, and with the last one its subfolder."""
        (path := self.folder / name).unlink(missing_ok=True)
        if path.parent != self.folder:
            with suppress(OSError):
                path.parent.rmdir()


def _raise_disk_errors(error: OSError) -> None:
    """Or a card that cannot be listed would pass for an empty one."""
    if not isinstance(error, FileNotFoundError | PermissionError):
        raise error


def _mount_table() -> str:
    mount = shutil.which("mount", path="/bin:/usr/bin:/sbin")
    return subprocess.run([mount], capture_output=True, text=True, errors="replace").stdout if mount else ""
