"""Reading a tile map as people type it."""

import re
from collections.abc import Collection
from textwrap import dedent

from .levels import LevelError

EMPTY = "."
MOST_TILES = 32768
_HEADING = re.compile(r"\s*([A-Za-z][\w ]+):(.*)")


def read_tiles(text: str, letters: Collection[str]) -> tuple[dict[str, str], list[list[str]]]:
    """The `key: value` lines above the map, and its rows, all made one length."""
    heading: dict[str, str] = {}
    lines: dict[int, str] = {}
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        line = line.partition(";")[0].rstrip()
        if not lines and (entry := _HEADING.fullmatch(line)):
            if (key := entry[1].strip().lower()) in heading:
                raise LevelError(number, f"{key[:20]} is given twice; keep one")
            heading[key] = entry[2].strip()
        elif line:
            lines[number] = line
    if not lines:
        raise LevelError(1, f"there is no map; draw one in rows of {' '.join([EMPTY, *letters])}")
    # A letter in the wrong case is plain enough, unless that is another tile.
    meanings = {letter.swapcase(): letter for letter in letters} | {" ": EMPTY, EMPTY: EMPTY}
    meanings |= {letter: letter for letter in letters}
    rows: list[list[str]] = []
    columns = 0
    for number, line in zip(lines, dedent("\n".join(lines.values())).split("\n"), strict=True):
        columns = max(columns, len(line))
        if columns * (len(rows) + 1) > MOST_TILES:
            raise LevelError(number, f"the map has over {MOST_TILES} tiles; make it smaller")
        try:
            rows.append([meanings[letter] for letter in line])
        except KeyError as unknown:
            raise LevelError(number, f"{unknown} is not a tile; use {' '.join([EMPTY, *letters])}") from None
    return heading, [row + [EMPTY] * (columns - len(row)) for row in rows]
