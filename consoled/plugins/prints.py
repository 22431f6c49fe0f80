"""What games print. It goes to the log, a few lines a second, so that no tick waits for a terminal or the journal."""

import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from threading import get_ident
from time import monotonic
from typing import Any, TextIO

from .running import running

log = logging.getLogger(__name__)
LINES_A_SECOND = 10
_LONGEST_LINE = 500


@contextmanager
def logging_prints(for_an_author: bool) -> Iterator[None]:
    """A cabinet's log soon tires of a game's lines. An author's never does."""
    with ExitStack() as stack:
        if for_an_author:
            for handler in logging.root.handlers:
                handler.filters.clear()
        for name in ("stdout", "stderr"):
            stack.callback(setattr, sys, name, getattr(sys, name))
            setattr(sys, name, Prints(getattr(sys, name)))
        yield


class Prints:
    """Stands in for a stream. What the console itself writes passes through."""

    def __init__(self, stream: TextIO, clock: Callable[[], float] = monotonic) -> None:
        self._stream = stream
        self._clock = clock
        self._loop = get_ident()
        self._line = ""
        self._second = self._lines = self._dropped = 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if not self._is_a_game():
            return self._stream.write(text)
        *lines, rest = (self._line + text).split("\n")
        if len(rest) > _LONGEST_LINE:
            lines, rest = [*lines, rest], ""
        self._line = rest
        if lines:
            self._pass_on(lines)
        return len(text)

    def writelines(self, texts: Iterable[str]) -> None:
        self.write("".join(texts))

    def flush(self) -> None:
        if not self._is_a_game():
            self._stream.flush()

    def _is_a_game(self) -> bool:
        return running.game is not None and get_ident() == self._loop

    def _pass_on(self, lines: list[str]) -> None:
        if (second := int(self._clock())) != self._second:
            self._second, self._lines = second, 0
        shown = lines[: LINES_A_SECOND - self._lines]
        for line in shown:
            gap = f" (after {self._dropped} lines that are not shown)" if self._dropped else ""
            log.info("%s: %s%s", running.game, line[:_LONGEST_LINE], gap, extra={"game": running.game})
            self._dropped = 0
        self._lines += len(shown)
        self._dropped += len(lines) - len(shown)
