"""Runs a game's module, and finds its class. The daemon does this only for built-in games."""

import builtins
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from consoled.engine import AmbientScene, Cartridge, Game, Scene
from consoled.engine.mistakes import AuthorError, check_buttons, check_class

from .entry_points import load_entry_point
from .levels import with_levels
from .sources import LARGEST_SCRIPT, GameSource, holds_a_game

_python_import = builtins.__import__
_folders: dict[str, Path] = {}  # by the package that each script and its helpers are loaded under


class NoGameError(AuthorError):
    """The file runs, but may only be a helper of the games beside it."""


def load_cartridge(source: GameSource, levels: Path | None, warn: Callable[[str], None]) -> Cartridge:
    return with_levels(source, import_game(source), levels, warn)


def import_game(source: GameSource) -> type[Game]:
    game = _run_script(source.script) if source.script else _import_installed(source.entry_point)
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise AuthorError(f"{game!r:.60} is not a subclass of consoled.engine.Game. Mend the entry point.")
    check_class(game)
    check_buttons(game)
    return game


def _import_installed(entry_point: str) -> object:
    """One that names a module, and no class, is run as a file is, so that it finds the helpers beside it."""
    try:
        if ":" not in entry_point and (spec := find_spec(entry_point)) and spec.origin:
            if spec.parent:
                return _run_script(Path(spec.origin))
            return _game_in(import_module(entry_point))  # what lies beside it is every library
        return load_entry_point(entry_point)
    except (ModuleNotFoundError, FileNotFoundError) as error:
        error.add_note(
            "If that is part of the game, pip left it out. The pyproject.toml that `consoled new-game` "
            "writes installs a whole folder."
        )
        raise


def _run_script(path: Path) -> type[Game]:
    if path.suffix.lower() == ".txt":
        raise AuthorError("its name ends in .txt. Rename it so that it ends in .py.")
    if not os.path.exists(path):
        raise AuthorError(f"{path.name} is gone. If you renamed or moved it, start again with its new name.")
    if not path.is_file() or path.stat().st_size > LARGEST_SCRIPT:
        raise AuthorError("it must be an ordinary file of at most 1 MiB. Keep pictures in files beside it.")
    text = path.read_bytes()
    if b"\0" in text:
        raise AuthorError("it is not UTF-8 text. Save it as UTF-8.")
    package = ModuleType(f"consoled_script_{len(_folders)}")
    module = ModuleType(f"{package.__name__}.__script__")
    package.__path__, module.__file__ = [str(path.parent)], str(path)
    sys.modules.update({package.__name__: package, module.__name__: module})
    _folders[package.__name__] = path.parent
    builtins.__import__ = _import_helpers_first
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    sys.dont_write_bytecode = True  # bytecode is dated to the second, which would hide a quick second save
    exec(compile(text, path, "exec", dont_inherit=True), vars(module))
    return _game_in(module)


def _import_helpers_first(
    name: str,
    globals: Mapping[str, Any] | None = None,
    locals: Mapping[str, Any] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    """A script's own `numbers.py` wins, but only for the script and its helpers: libraries get Python's."""
    package, top = str((globals or {}).get("__name__")).partition(".")[0], name.partition(".")[0]
    if level or package not in _folders or top == "consoled" or not _is_a_helper(_folders[package] / top):
        return _python_import(name, globals, locals, fromlist, level)
    module = _python_import(f"{package}.{name}", globals, locals, fromlist)
    return module if fromlist else sys.modules[f"{package}.{top}"]


def _is_a_helper(stem: Path) -> bool:
    """A game or a plain folder hides no other module, so a game that is called `random.py` still gets Python's."""
    file = stem.with_suffix(".py")
    if (stem / "__init__.py").is_file() or (file.is_file() and not holds_a_game(file)):
        return True
    if not (file.is_file() or stem.is_dir()):
        return False
    spec = find_spec(stem.name)
    places = (spec.submodule_search_locations or [spec.origin or ""]) if spec else [str(stem)]
    return any(Path(place).parent in _folders.values() for place in places)


def _game_in(module: ModuleType) -> type[Game]:
    classes = dict.fromkeys(one for one in vars(module).values() if isinstance(one, type))
    games = [one for one in classes if issubclass(one, Game) and one.__module__ == module.__name__]
    games = [game for game in games if not any(game in other.__mro__[1:] for other in games)]
    if not games and any(issubclass(one, Scene) and hasattr(one, "draw") for one in classes):
        raise AuthorError("`Scene` is for linked play. A picture extends AmbientScene: import and use that.")
    if not games and AmbientScene in classes and Game not in classes:
        raise NoGameError("it has no scene. Write a class such as `class Snow(AmbientScene):`")
    if not games:
        raise NoGameError("it has no game. Write a class that extends Game, as in `class Snake(Game):`")
    if len(games) > 1:
        raise AuthorError(
            f"it has {' and '.join(game.__name__ for game in games)}. Give each game its own file."
        )
    return games[0]
