"""Writing a file whole, whatever a full disk or a power cut does, and telling when one has changed."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields an empty file to write, which takes the place of `path` if the block succeeds."""
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):  # such as /dev/null or a pipe, which must stay what it is
        yield path
        return
    if old:
        os.close(os.open(path, os.O_WRONLY))  # a rename would not notice that the file is read-only
    path = Path(os.path.realpath(path))  # a link goes on pointing at it
    draft = path.with_name(f".{os.urandom(4).hex()}.draft")
    draft.touch(0o600 if old else 0o666, exist_ok=False)
    try:
        yield draft
        if old:
            with suppress(OSError, AttributeError):  # only root may give a file away, and not on Windows
                os.chown(draft, old.st_uid, old.st_gid)
            with suppress(OSError):  # FAT has no modes
                draft.chmod(stat.S_IMODE(old.st_mode))
        sync(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # it is in place, and not every file system can sync a folder
        sync(path.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_WRONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def stamp_of(status: os.stat_result) -> tuple[int, int, int]:
    """It differs after any change to the file."""
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size  # ctime also shows a change of permissions
