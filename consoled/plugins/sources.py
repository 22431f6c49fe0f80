"""Where games come from: entry points, and single files. Finding one runs none of its code."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.machinery import PathFinder
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple
from zlib import crc32

from consoled.engine import Game
from consoled.engine.mistakes import AuthorError

from .names import plain_name

GROUP = "consoled.games"
LARGEST_SCRIPT = 2**20
_NOT_GAMES = (".", "_", "#", "test_", "conftest.py", "setup.py")


class NoGameError(AuthorError):
    """The file runs, but may only be a helper of the games beside it."""


class Source(NamedTuple):
    name: str
    path: Path  # a module's file, or a package's folder
    load: Callable[[], object]
    is_script: bool = False

    def stamp(self) -> int:
        """Changes when the game's code is saved or installed again."""
        in_package = not self.is_script and (self.path.parent / "__init__.py").exists()
        folder = self.path if self.path.is_dir() else self.path.parent if in_package else None
        return stamp_of(sorted(folder.rglob("*.py")) if folder else [self.path])


def stamp_of(files: list[Path]) -> int:
    stamp = 0
    for file in files:
        with suppress(OSError):
            status = file.stat()
            stamp = crc32(b"%d %d" % (status.st_mtime_ns, status.st_size), stamp)
    return stamp


def installed() -> list[Source]:
    return [
        Source(entry.name, _place_of(entry.value.partition(":")[0].strip()), entry.load)
        for entry in entry_points(group=GROUP)
    ]


def scripts_in(folder: Path) -> list[Source]:
    """Raises OSError."""
    files = (path for path in sorted(folder.iterdir()) if not path.name.lower().startswith(_NOT_GAMES))
    return [script(path) for path in files if path.name.lower().endswith((".py", ".py.txt"))]


def script(path: Path) -> Source:
    # A name that is not UTF-8 could be neither stored nor printed.
    name = plain_name(path.stem).encode(errors="replace").decode()
    path = Path(os.path.abspath(path))
    return Source(name, path, partial(_run_script, name, path), is_script=True)


def helpers_of(folder: Path) -> dict[str, Path]:
    """The modules that scripts have imported from beside them."""
    folder = Path(os.path.abspath(folder))
    files = {
        name: getattr(module, "__dict__", {}).get("__file__") for name, module in list(sys.modules.items())
    }
    return {name: Path(file) for name, file in files.items() if file == str(folder / f"{name}.py")}


def _place_of(module: str) -> Path:
    top, *rest = module.split(".")
    spec = None
    with suppress(ImportError, ValueError):
        spec = find_spec(top)
    for part in rest:  # find_spec would import each package on the way
        spec = spec and PathFinder.find_spec(part, list(spec.submodule_search_locations or ()))
    if not spec or not spec.origin:
        return Path(module)
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def _run_script(name: str, path: Path) -> type[Game]:
    if path.suffix.lower() == ".txt":
        raise AuthorError("its name ends in .txt. Rename it so that it ends in .py.")
    if not path.is_file() or path.stat().st_size > LARGEST_SCRIPT:
        raise AuthorError("it must be an ordinary file of at most 1 MiB. Keep pictures in files beside it.")
    text = path.read_bytes()
    if b"\0" in text:
        raise AuthorError("it is not UTF-8 text. Save it as UTF-8.")
    # Under a name of its own, and with its folder searched last, a random.py hides nothing of Python's.
    module = sys.modules[f"consoled-script-{name}"] = ModuleType(f"consoled-script-{name}")
    module.__file__ = str(path)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    # Bytecode is dated to the second, which would hide a quick second save of a helper.
    cached, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        exec(compile(text, path, "exec", dont_inherit=True), vars(module))
    finally:
        sys.dont_write_bytecode = cached
    return _game_in(module)


def _game_in(module: ModuleType) -> type[Game]:
    classes = dict.fromkeys(one for one in vars(module).values() if isinstance(one, type))
    games = [one for one in classes if issubclass(one, Game) and one.__module__ == module.__name__]
    games = [game for game in games if not any(game in other.__mro__[1:] for other in games)]
    if not games:
        raise NoGameError("it has no game. Write a class that extends Game, as in `class Snake(Game):`")
    if len(games) > 1:
        raise AuthorError(
            f"it has {' and '.join(game.__name__ for game in games)}. Give each game its own file."
        )
    return games[0]
