"""Levels as text files. A game says how to read one; the console finds the files."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class LevelError(ValueError):
    """What is wrong with a level, and how to mend it."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


class LevelFormat(NamedTuple):
    folder: str | Path  # beside the game's file; its `.txt` files come before the owner's, in name order
    parse: Callable[[str], object]  # raises LevelError


def level_lines(text: str) -> list[tuple[int, str]]:
    """The lines that count, numbered, trimmed and in lower case. `;` starts a comment."""
    trimmed = (line.partition(";")[0].strip().lower() for line in text.replace("\xa0", " ").splitlines())
    return [(number, line) for number, line in enumerate(trimmed, 1) if line]
