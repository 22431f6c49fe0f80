"""Finds where a game uses maths that differs between machines.

Reading its code finds the suspects. A short match then shows which of them only drawing reaches, and whether
a `**` or a `sum` meets fractions: of whole numbers, both are exact.
"""

import ast
import math
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from time import monotonic
from types import BuiltinFunctionType, FrameType, ModuleType
from typing import Any

from .canvas import Canvas
from .cartridge import Cartridge
from .clock import seconds
from .contract import join_if_no_computer, random_hand, sizes_of
from .match import Match

_FROM_ENGINE = "Use {} from consoled.engine.maths"
_MENDS = {
    **{
        name: name
        for name in ("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "hypot", "dist", "exp", "log")
    },
    **dict.fromkeys(("pow", "exp2", "cbrt"), "power(x, y)"),
    **dict.fromkeys(("log2", "log10", "log1p"), "log(x, base)"),
    **dict.fromkeys(("sinh", "cosh", "tanh", "expm1"), "exp"),
}
_RARE_CHANCES = ("betavariate", "binomialvariate", "gammavariate", "vonmisesvariate")
_SAMPLE = seconds(10)
_LONGEST_WATCH = 10  # real seconds, for a slow game
Names = dict[str, Any]


@dataclass
class _Suspect:
    file: str
    line: int
    function: str  # its qualified name; empty at import
    what: str
    mend: str
    unless_whole: ast.expr | None = None  # harmless until this is seen to hold a fraction


def unportable_maths(cartridge: Cartridge, play: type[Match] = Match) -> list[str]:
    """A warning for each line by which the game's replays could end otherwise on another machine."""
    suspects = [suspect for module in _modules_of(cartridge.game) for suspect in _read(module)]
    if not suspects:
        return []
    _forget_cached_results(cartridge.game)
    played, drawn = _watch(cartridge, play, suspects)
    views = {file for file, _ in drawn} - {file for file, _ in played}
    warnings = []
    for one in suspects:
        place = one.file, one.function
        only_drawn = place not in played and (place in drawn or one.file in views or "draw" in one.function)
        if not (only_drawn or one.unless_whole):
            warnings.append(
                f"{Path(one.file).name}, line {one.line}: {one.what} differs between machines. {one.mend}."
            )
    return list(dict.fromkeys(warnings))


def _modules_of(game: type) -> list[ModuleType]:
    """The game's own, and all that are loaded from its package."""
    name = game.__module__
    package = name if hasattr(sys.modules[name], "__path__") else name.rpartition(".")[0] or name
    return [module for name, module in list(sys.modules.items()) if f"{name}.".startswith(f"{package}.")]


def _forget_cached_results(game: type) -> None:
    """A cached function that earlier play has filled would never be seen to run."""
    for module in _modules_of(game):
        for value in vars(module).values():
            if callable(value) and hasattr(value, "cache_clear"):
                value.cache_clear()


def _read(module: ModuleType) -> Iterator[_Suspect]:
    file, names = getattr(module, "__file__", None) or "", {"math": math, **vars(module)}
    if not file.endswith(".py"):
        return
    for node, function in _expressions(ast.parse(Path(file).read_bytes())):
        if found := _judge(node, names):
            what, mend, number = found
            doubt = None if number and _has_fraction(number, names) else number
            yield _Suspect(file, node.lineno, function, what, mend, doubt)


def _expressions(
    node: ast.AST, function: str = "", prefix: str = ""
) -> Iterator[tuple[ast.expr | ast.AugAssign, str]]:
    """Each with the outermost function that it is in."""
    if isinstance(node, ast.expr | ast.AugAssign):
        yield node, function
    elif isinstance(node, ast.ClassDef):
        prefix += f"{node.name}."
    elif isinstance(node, ast.FunctionDef):
        function = function or prefix + node.name
    for child in ast.iter_child_nodes(node):
        yield from _expressions(child, function, prefix)


def _judge(node: ast.AST, names: Names) -> tuple[str, str, ast.expr | None] | None:
    match node:
        case (
            ast.BinOp(x, ast.Pow(), y) | ast.AugAssign(x, ast.Pow(), y) | ast.Call(ast.Name("pow"), [x, y])
        ) if not (isinstance(node, ast.Call) and "pow" in names):
            return "a power of fractions", _FROM_ENGINE.format("power(x, y)"), ast.BinOp(x, ast.Pow(), y)
        case ast.Call(ast.Name("sum"), [numbers, *_]):
            return "a sum of fractions", _FROM_ENGINE.format("total"), numbers
        case ast.Attribute(attr=name) if name in _RARE_CHANCES:
            return name, "Use gauss, triangular or uniform", None
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ast.Name()):
            value = _value(node, names)
            if isinstance(value, BuiltinFunctionType) and value.__self__ is math and value.__name__ in _MENDS:
                return f"math.{value.__name__}", _FROM_ENGINE.format(_MENDS[value.__name__]), None
    return None


def _value(node: ast.expr, names: Names) -> Any:
    """None if it cannot be had without a call, which might change the game."""
    if any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(node)):
        return None
    try:
        return eval(ast.unparse(node), names)
    except Exception:  # as for a name that has no value yet
        return None


def _has_fraction(node: ast.expr, names: Names) -> bool:
    match node:
        case ast.GeneratorExp(part) | ast.ListComp(part):
            return _has_fraction(part, names)
    if (value := _value(node, names)) is not None:
        values = value if isinstance(value, list | tuple) else [value]
        return any(isinstance(one, float) and not one.is_integer() for one in values)
    match node:
        case ast.BinOp(x, operator, y) if not isinstance(operator, ast.FloorDiv):
            return isinstance(operator, ast.Div) or _has_fraction(x, names) or _has_fraction(y, names)
        case ast.Call(ast.Name("abs" | "min" | "max"), parts) | ast.List(parts) | ast.Tuple(parts):
            return any(_has_fraction(part, names) for part in parts)
    return False


def _watch(
    cartridge: Cartridge, play: type[Match], suspects: list[_Suspect]
) -> tuple[set[tuple[str, str]], set[tuple[str, str]]]:
    """Plays a match. Returns the files and functions that its rules ran, and those that its drawing ran."""
    played, drawn = set[tuple[str, str]](), set[tuple[str, str]]()
    files, entered = {one.file for one in suspects}, played
    doubts: dict[tuple[str, int], list[_Suspect]] = {}
    for one in suspects:
        doubts.setdefault((one.file, one.line), []).append(one)
    looks = dict.fromkeys(doubts, 0)

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if (file := frame.f_code.co_filename) not in files:
            return None
        if event == "call":
            entered.add((file, frame.f_code.co_qualname.partition(".<locals>")[0]))
        elif entered is played and (place := (file, frame.f_lineno)) in looks:
            looks[place] += 1
            if looks[place] < 20 or looks[place] % 97 == 0:  # each look costs as much as a tick
                for one in doubts[place]:
                    if one.unless_whole and _has_fraction(
                        one.unless_whole, {**frame.f_globals, **frame.f_locals}
                    ):
                        one.unless_whole = None
        return trace

    canvases, random, before = [Canvas(size) for size in sizes_of(cartridge)], Random(0), sys.gettrace()
    deadline = monotonic() + _LONGEST_WATCH
    sys.settrace(trace)
    try:
        match = play(cartridge, 0)
        pads = join_if_no_computer(match)
        for tick in range(_SAMPLE):
            if monotonic() > deadline:
                break
            for pad in pads:
                random_hand(pad, random)
            entered = played
            match.step()
            entered = drawn
            if tick % 30 == 0:
                match.draw(canvases[tick // 30 % len(canvases)])
    finally:
        sys.settrace(before)
    return played, drawn
