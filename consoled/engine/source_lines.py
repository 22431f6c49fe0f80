"""Finds lines in the files that a game's class is written in, for mistakes that raise nothing by themselves."""

import ast
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

Place = tuple[str, int]  # a file, and a line of it
_SECOND_BUTTON = re.compile(
    r"(pad\d*|(?!self\.players).*\.players\[.*\])\.action|(?!self\.action).*\.action\.(pressed|held|released)"
)


def line_that_declares(game: type, name: str) -> Place | None:
    owner = next(one for one in game.__mro__ if name in vars(one))
    for file, node in _nodes(owner, name):
        if isinstance(node, ast.ClassDef) and node.name == owner.__name__:
            for statement in reversed(node.body):
                if re.match(rf"{name}( =|:)", ast.unparse(statement)):
                    return file, statement.lineno
    return None


def line_that_reads_action(game: type) -> Place | None:
    """None if the game gives anything of its own that name."""
    nodes = [found for owner in game.__mro__ for found in _nodes(owner, ".action")]
    if not any(_defines_action(node) for _, node in nodes):
        for file, node in nodes:
            if isinstance(node, ast.Attribute) and _SECOND_BUTTON.fullmatch(ast.unparse(node)):
                return file, node.lineno
    return None


def _defines_action(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(attr="action", ctx=ast.Store()) | ast.keyword("action"):
            return True
        case ast.ClassDef(body=body):
            return any(re.search(r"\Aaction( =|:)|^def action\(", ast.unparse(one), re.M) for one in body)
    return False


def _nodes(owner: type, word: str) -> Iterator[tuple[str, ast.AST]]:
    """All of the class's file, if it is an author's and has `word` in it."""
    file = getattr(sys.modules.get(owner.__module__), "__file__", None)
    if file and not owner.__module__.startswith("consoled."):
        with suppress(OSError, SyntaxError, ValueError):
            if word.encode() in (text := Path(file).read_bytes()):
                yield from ((file, node) for node in ast.walk(ast.parse(text)))
