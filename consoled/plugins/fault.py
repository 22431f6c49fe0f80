"""A game's error as its author needs it: which of their lines, and what is wrong."""

import os
from contextlib import suppress
from pathlib import Path
from traceback import StackSummary, TracebackException, walk_tb
from types import FrameType

from msgspec import Struct

from consoled.engine.advice import advise
from consoled.engine.mistakes import AuthorError

_CONSOLE, _PYTHON = Path(__file__).parents[1], Path(os.__file__).parent
_LONGEST_MESSAGE, _LONGEST_TRACEBACK = 900, 16000


class Fault(Struct, frozen=True):
    message: str
    place: str = ""  # such as "snake.py, line 12"
    traceback: str = ""
    tick: int = 0

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class GameError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(str(fault))
        self.fault = fault


def fault_of(error: BaseException, tick: int = 0, stack: list[tuple[FrameType, int]] | None = None) -> Fault:
    """`stack`, outermost first, stands in for the traceback of an error that was never raised."""
    if isinstance(error, GameError):
        return error.fault
    with suppress(Exception):  # it reads the game's own objects, which may be anything
        if not hasattr(error, "__notes__"):
            advise(error)
    report = TracebackException.from_exception(error, lookup_lines=False)
    stack = [*walk_tb(error.__traceback__)] if stack is None else stack
    places = [(Path(frame.f_code.co_filename), line) for frame, line in stack]
    theirs = [place for place in places if _is_a_games(place[0])]
    if theirs:
        report.stack = StackSummary.extract(iter(stack[places.index(theirs[0]) :]))
    # The deepest line in the game's own folder, not in a library that it called.
    theirs = [(path, line) for path, line in theirs if path.is_relative_to(theirs[0][0].parent)]
    message = str(report)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        theirs, message, report.stack = [(Path(error.filename), error.lineno)], error.msg, StackSummary()
    elif isinstance(error, AuthorError) and error.place:
        theirs = [(Path(error.place[0]), error.place[1])]
    elif isinstance(error, SystemExit):
        message = "a game must not exit. To end the match, call self.finish()."
    if not isinstance(error, AuthorError):
        message = f"{type(error).__name__}: {message[:600]}".removesuffix(": ")
    notes = getattr(error, "__notes__", ())
    message = ". ".join([message.removesuffix("."), *map(str, notes)]) if notes else message
    in_no_line = isinstance(error, AuthorError) and not any(_is_a_games(path) for path, _ in places)
    return Fault(
        _writable(" ".join(message.split()))[:_LONGEST_MESSAGE],
        _writable(f"{theirs[-1][0].name}, line {theirs[-1][1]}") if theirs else "",
        "" if in_no_line else _writable("".join(report.format()).rstrip())[-_LONGEST_TRACEBACK:],
        tick,
    )


def _is_a_games(path: Path) -> bool:
    if path.is_relative_to(_CONSOLE):
        return any(path.is_relative_to(_CONSOLE / package) for package in ("games", "scenes"))
    is_pythons = path.is_relative_to(_PYTHON) and "site-packages" not in path.parts
    return not (is_pythons or path.name.startswith("<"))


def _writable(text: str) -> str:
    return text.encode(errors="replace").decode()
