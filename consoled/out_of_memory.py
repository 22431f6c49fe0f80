"""Which process goes when a Pi runs out of memory."""

from contextlib import suppress
from pathlib import Path


def kill_first(pid: int) -> None:
    """Asks the kernel to end this process before any other. Only Linux can be asked."""
    with suppress(OSError):
        Path(f"/proc/{pid}/oom_score_adj").write_text("1000")
