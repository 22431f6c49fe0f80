"""`consoled new-game`"""

import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from importlib.machinery import PathFinder
from keyword import iskeyword
from pathlib import Path
from string import Template

from consoled import engine
from consoled.errors import UserError
from consoled.files import replacing
from consoled.plugins.sources import find_sources

from .writing import cannot_write

_STARTER = Path(__file__).with_name("starter")
_GAME = {"kind": "game", "contract": "contract", "checks": "CHECKS"}
_SCENE = {"kind": "scene", "contract": "scene_contract", "checks": "SCENE_CHECKS"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "name", metavar="NAME", help="such as snake or space-race. It is also the new folder's name"
    )
    parser.add_argument("--scene", action="store_true", help="start a scene, for when nobody plays")


def run(options: Namespace) -> int:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9 _-]{0,39}", options.name):
        raise UserError(
            f"{options.name!r} cannot name a game. Start with a letter, and use up to 40 of a-z, 0-9 and hyphens."
        )
    words = re.findall(r"[a-z0-9]+", options.name.lower())
    name, module, klass = "-".join(words), "_".join(words), "".join(map(str.capitalize, words))
    if name in find_sources().found:
        raise UserError(f"A game or scene called {name} is installed already. Choose another name.")
    if _is_taken(module):
        module += "_game"
    if module.startswith("test_"):  # or pytest and the games folder would take it for a test
        module = f"game_{module}"
    if klass in engine.__all__ or iskeyword(klass):
        klass += "Game"
    values = {"name": name, "module": module, "klass": klass, "title": " ".join(words).title()}
    values |= _SCENE if options.scene else _GAME
    folder = Path("-".join(options.name.split()))
    files = {
        f"{module}.py": f"{values['kind']}.py",
        f"test_{module}.py": "test.py",
        "pyproject.toml": "pyproject.toml",
    }
    try:
        folder.mkdir(exist_ok=True)
        if any(folder.iterdir()):
            raise UserError(f"{folder} exists and is not empty. Choose another name, or move it away.")
        with ExitStack() as drafts:  # all three or none, so that the command can be run again
            for file, template in files.items():
                text = Template((_STARTER / f"{template}.template").read_text("utf-8")).substitute(values)
                drafts.enter_context(replacing(folder / file)).write_text(text, "utf-8")
    except OSError as error:
        raise cannot_write(folder, error) from None
    print(
        f"Wrote {', '.join(files)} in {folder}. Next:\n\n"
        f"  cd {folder}\n"
        f"  consoled run --virtual --game {module}.py\n\n"
        f"It plays afresh whenever you save. `consoled verify {module}.py` tests it, and `pip install .` "
        "puts it in the menu. So does keeping the folder in a cabinet's games folder."
    )
    return 0


def _is_taken(module: str) -> bool:
    """Whether the game would hide a module of that name once installed, or be hidden by one."""
    spec = PathFinder.find_spec(module)
    return (
        module in {*sys.stdlib_module_names, "setup", "conftest", "test"}
        or iskeyword(module)
        or bool(spec and spec.origin)
    )
