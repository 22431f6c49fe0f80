"""Builds `rgbmatrix`, which is published only as source."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from consoled.hal.needs import PANEL_LIBRARY

from ..layout import PANEL_LIBRARY_STAMP
from .machine import Machine
from .release import Release

COMMIT = "cf60d08f9b77c7216a51964602f8d9fc6d96d7c7"
PINNED = f"git+https://github.com/hzeller/rpi-rgb-led-matrix@{COMMIT}"
_ENOUGH_MEMORY = 900  # MiB
_SWAP = "768M"


def build_panel_library(machine: Machine, release: Release, source: str) -> None:
    stamp = release.site / PANEL_LIBRARY_STAMP
    if not stamp.exists() or stamp.read_text() != source:
        print("Building the panel's library. This is the slow step, and is done once.")
        with _enough_memory(machine):
            release.pip_install("--force-reinstall", "--no-deps", source, CMAKE_BUILD_PARALLEL_LEVEL="1")
    machine.run(release.python, "-P", "-c", PANEL_LIBRARY.test)
    stamp.write_text(source)


@contextmanager
def _enough_memory(machine: Machine) -> Iterator[None]:
    """The compiler runs a 512 MB Pi out of memory, and swap that is itself in memory does not save it."""
    meminfo = (machine.root / "proc/meminfo").read_text() if machine.booted else ""
    memory = re.search(r"MemTotal:\s*(\d+)", meminfo)
    with ExitStack() as stack:
        if memory and int(memory[1]) // 1024 < _ENOUGH_MEMORY:
            swap = machine.scratch / "consoled.swap"
            machine.ask("swapoff", swap)  # an install that was killed leaves it on
            swap.unlink(missing_ok=True)
            swap.touch(0o600, exist_ok=False)
            stack.callback(swap.unlink)
            machine.run("fallocate", "--length", _SWAP, swap)
            machine.run("mkswap", "--quiet", swap)
            machine.run("swapon", swap)
            stack.callback(machine.run, "swapoff", swap)
        yield
