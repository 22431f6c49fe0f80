"""The system that is being installed on, and how commands are run on it."""

import os
import shlex
import subprocess
from pathlib import Path

from consoled.config.board import Board
from consoled.errors import UserError

from ..layout import InstallPaths


class Machine(InstallPaths):
    def __init__(self, board: Board, root: Path = Path("/")) -> None:
        super().__init__(root)
        self.board = board
        self.scratch = root / "var/tmp"  # on the card: /tmp may be in memory

    @property
    def booted(self) -> bool:
        """False in an image that is being prepared."""
        return (self.root / "run/systemd/system").is_dir()

    def run(self, *command: str | Path, **variables: str) -> None:
        """The owner sees its output."""
        if self.execute([*map(str, command)], variables, capture=False).returncode:
            raise UserError(f"This step failed, for the reason above: {shlex.join(map(str, command))}")

    def ask(self, *command: str | Path) -> str | None:
        """A command's output, or None if it fails."""
        done = self.execute([*map(str, command)], {}, capture=True)
        return None if done.returncode else done.stdout

    def execute(
        self, command: list[str], variables: dict[str, str], capture: bool
    ) -> subprocess.CompletedProcess[str]:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        environment |= {"TMPDIR": str(self.scratch), "PIP_DISABLE_PIP_VERSION_CHECK": "1", **variables}
        try:
            return subprocess.run(
                command, env=environment, capture_output=capture, text=True, errors="replace"
            )
        except FileNotFoundError:
            if not capture:
                raise
            return subprocess.CompletedProcess(command, 127)
