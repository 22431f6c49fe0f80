"""The Pi under examination. All that is known of it comes from below `root`."""

import os
import subprocess
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from consoled.config.board import Board

from ..layout import USER, InstallPaths

_TIMEOUT = 30  # seconds; a busy Zero 2 imports slowly


class Account(NamedTuple):
    uid: int
    groups: set[int]

    def may(self, access: int, path: Path) -> bool:
        """As `os.access`, but for this account and not for the caller."""
        found = path.stat()
        shift = 6 if found.st_uid == self.uid else 3 if found.st_gid in self.groups else 0
        return found.st_mode >> shift & access == access


class Host(InstallPaths):
    def __init__(self, root: Path = Path("/")) -> None:
        super().__init__(root)
        self.board = Board.detect(str(root).rstrip("/"))
        self.python = self.current / "bin/python"

    def at(self, path: str | Path) -> Path:
        return self.root / str(path).lstrip("/")

    def read(self, path: str | Path) -> str:
        """Empty for a file that is not there, or whose process has just ended."""
        try:
            return (self.root / path).read_text(errors="replace").strip("\0\n")
        except (FileNotFoundError, ProcessLookupError):
            return ""

    def processes(self, program: str) -> list[Path]:
        """The folders in /proc of those whose program's name starts so."""
        return [one for one in self.root.glob("proc/[0-9]*") if self.read(one / "comm").startswith(program)]

    def status(self, process: str | Path, field: str) -> str:
        lines = (line.partition(":") for line in self.read(Path(process, "status")).splitlines())
        return next((value.strip() for name, _, value in lines if name == field), "")

    @cached_property
    def account(self) -> Account | None:
        """The service's user."""
        for name, _, uid, gid, *_ in self._table("etc/passwd"):
            if name == USER:
                joined = {int(row[2]) for row in self._table("etc/group") if USER in row[3].split(",")}
                return Account(int(uid), {int(gid), *joined})
        return None

    def group_name(self, gid: int) -> str:
        return next((row[0] for row in self._table("etc/group") if row[2] == str(gid)), "")

    def barrier(self, access: int, path: Path) -> Path | None:
        """The first folder on the way, or the file itself, that keeps the service's user out."""
        steps = [(os.X_OK, folder) for folder in reversed(path.parents) if self.root in folder.parents]
        for need, step in [*steps, (access, path)]:
            if self.account and not self.account.may(need, step):
                return step
        return None

    def query(self, program: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Runs a program. One that is missing or hangs has failed, with the reason as its error output."""
        with TemporaryDirectory() as folder:  # importing lgpio makes a file in the working directory
            try:
                return subprocess.run(
                    [program, *arguments],
                    cwd=folder,
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    text=True,
                    errors="replace",
                    timeout=_TIMEOUT,
                )
            except (OSError, subprocess.TimeoutExpired) as error:
                return subprocess.CompletedProcess([program], 1, "", str(error))

    def _table(self, path: str) -> list[list[str]]:
        rows = (line.split(":") for line in self.read(path).splitlines())
        return [row for row in rows if len(row) >= 4 and row[2].isdecimal()]
