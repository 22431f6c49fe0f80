"""Reads installed packages' entry points. `importlib.metadata` would add a tenth to the start, and 2 MiB."""

import os
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import reduce
from importlib import import_module


def entry_points(groups: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each one's name and value, such as "snake" and "snake:Snake"."""
    for file in _files():
        group = ""
        with suppress(OSError), open(file, encoding="utf-8", errors="replace") as lines:
            for line in map(str.strip, lines):
                if line.startswith("["):
                    group = line.strip("[]")
                elif group in groups and "=" in line and not line.startswith("#"):
                    name, _, value = line.partition("=")
                    yield name.strip(), value.strip()


def load_entry_point(value: str) -> object:
    module, _, names = value.partition("[")[0].partition(":")
    return reduce(getattr, filter(None, names.strip().split(".")), import_module(module.strip()))


def _files() -> Collection[str]:
    """Of a package that is installed twice, the first on the path counts."""
    files: dict[str, str] = {}
    for folder in sys.path:
        with suppress(OSError):
            for name in sorted(os.listdir(folder or ".")):
                if name.lower().endswith((".dist-info", ".egg-info")):
                    package = re.sub("[_.]+", "_", name.rpartition(".")[0].partition("-")[0].lower())
                    files.setdefault(package, os.path.join(folder, name, "entry_points.txt"))
    return files.values()
