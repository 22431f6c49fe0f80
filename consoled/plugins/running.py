"""Whose code the loop is in. The daemon's watch reads this to stop a game, and to blame the right one."""

import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

Caller = Callable[[str, Callable[..., Any], tuple[object, ...]], Any]


class GameStuck(BaseException):
    """Raised inside a game that does not return. It is no Exception, so that few games catch it."""


class Running:
    __slots__ = ("game", "looks", "stuck")

    def __init__(self) -> None:
        self.game: str | None = None
        self.looks = 0  # how often the watch has found the loop in this one call
        self.stuck: GameStuck | None = None


running = Running()


def mark_of(game: str) -> str:
    return f"<game {game!a}>"


@cache
def caller_for(game: str) -> Caller:
    """All calls into `game` go through this. It puts the game's mark on the stack, where a dying process shows it."""
    return FunctionType(_enter.__code__.replace(co_filename=mark_of(game)), globals())


def _enter(game: str, call: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
    outer = running.game
    running.looks = 0
    try:
        running.game = game
        return call(*arguments)
    finally:
        running.game = outer
        if stuck := running.stuck:  # even if the game caught it and came back
            running.stuck = None
            sys.settrace(None)
            raise stuck from None
