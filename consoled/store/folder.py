"""Where the store and replays are kept."""

import os
import re
from pathlib import Path

SERVICE_STATE = Path("/var/lib/consoled")


def state_folder() -> Path:
    if given := os.environ.get("STATE_DIRECTORY"):
        return Path(given)
    if SERVICE_STATE.is_dir():
        return SERVICE_STATE
    from platformdirs import user_state_path

    return user_state_path("consoled")


def nearest_mount(folder: Path, root: Path) -> list[str] | None:
    """The fields of the line in /proc/mounts for the file system that holds `folder`."""
    try:
        mounts = [line.split() for line in (root / "proc/mounts").read_text(errors="replace").splitlines()]
    except OSError:
        return None
    above = [mount for mount in mounts if folder.absolute().is_relative_to(root / mount[1].lstrip("/"))]
    return max(reversed(above), key=lambda mount: len(mount[1]), default=None)


def is_on_overlay(folder: Path, root: Path = Path("/")) -> bool:
    """Whether Raspberry Pi OS's "overlay file system" keeps writes to `folder` in memory, until the power goes."""
    nearest = nearest_mount(folder, root)
    # A container's overlay has its upper half on a disk, somewhere else.
    return bool(nearest and re.search(r"upperdir=/(media/root-rw|upper)/", nearest[3]))
