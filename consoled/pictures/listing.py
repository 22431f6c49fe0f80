"""Which files in the owner's folder are pictures."""

import os
from bisect import insort
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .limits import MOST_ENTRIES

ENDINGS = (".png", ".apng", ".gif", ".jpg", ".jpeg", ".jfif", ".webp")
# These are listed too, so that the owner hears why they are not shown.
OTHER_ENDINGS = (".heic", ".heif", ".avif", ".bmp", ".tif", ".tiff", ".svg", ".mp4", ".mov")
_LITTER = (".", "__MACOSX", "@eaDir", "$RECYCLE.BIN", "System Volume Information", "lost+found")


class Listing(NamedTuple):
    files: list[str]  # in the order of their names
    faults: list[str]  # each with its next step


def list_pictures(folder: Path) -> Listing:
    """Its subfolders count too. It opens no file."""
    files: list[tuple[str, str]] = []
    faults: list[str] = []
    folders, room = [str(folder)], MOST_ENTRIES
    for inside in folders:
        try:
            with os.scandir(inside) as entries:
                for entry in entries:
                    if (room := room - 1) < 0:
                        faults.append(
                            f"{folder} has over {MOST_ENTRIES:,} files, so some are not shown. Remove some."
                        )
                        folders.clear()
                        break
                    if entry.name.startswith(_LITTER):
                        continue
                    with suppress(OSError):
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
                        elif entry.name.lower().endswith(ENDINGS + OTHER_ENDINGS):
                            insort(files, (entry.path.lower(), entry.path))  # one sort would hold the GIL
        except OSError as error:
            faults.append(_fault(inside, error))
    return Listing([file for _, file in files], faults)


def _fault(folder: str, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return f"The folder {folder} does not exist. Create it, plug in its disk, or mend its name."
    if isinstance(error, NotADirectoryError):
        return f"{folder} is a file. Name the folder that it is in."
    if isinstance(error, PermissionError):
        return f"The folder {folder} may not be read. Allow that with `chmod a+rx`."
    return f"The folder {folder} cannot be read: {error.strerror}. Check its disk."
