"""A wave's text file: a heading, and then either its ranks or the name of its boss."""

from typing import NamedTuple

from consoled.engine import Cell, LevelError

from ..level_text import last_line, read_grid

COLUMNS, ROWS = 6, 5
LIFTER, MITE, BOMBER, DIVER, ARMOUR = KINDS = ("l", "m", "b", "d", "a")
BOSSES = ("manta", "forge", "empress")
_LONGEST_NAME = 12


class Wave(NamedTuple):
    name: str
    boss: str
    cells: dict[Cell, str]


def unheld(cells: dict[Cell, str]) -> list[Cell]:
    """Those that no chain of neighbours joins to a lifter."""
    loose = dict(cells)
    reached = [cell for cell, kind in cells.items() if kind.lower() == LIFTER]
    while reached:
        column, row = cell = reached.pop()
        if loose.pop(cell, None):
            reached += (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)
    return list(loose)


def read_wave(text: str) -> Wave:
    heading, rows = read_grid(text, _check_heading)
    cells: dict[Cell, str] = {}
    for row, (number, letters) in enumerate(rows):
        cells |= _read_rank(number, letters, row)
    if bool(cells) == ("boss" in heading):
        raise LevelError(
            last_line(text), "a wave has either ranks, such as mmlmm, or a line such as boss: manta"
        )
    if loose := unheld(cells):
        column, row = loose[0]
        raise LevelError(rows[row][0], f"nothing holds up place {column + 1}: join it to a lifter (L)")
    return Wave(heading.get("name", ""), heading.get("boss", ""), cells)


def _check_heading(number: int, key: str, value: str) -> None:
    if key not in ("name", "boss"):
        raise LevelError(number, "a heading is name or boss")
    if key == "name" and len(value) > _LONGEST_NAME:
        raise LevelError(number, f"a name has at most {_LONGEST_NAME} letters")
    if key == "boss" and value not in BOSSES:
        raise LevelError(number, f"the boss must be one of {', '.join(BOSSES)}")


def _read_rank(number: int, letters: str, row: int) -> dict[Cell, str]:
    if row == ROWS:
        raise LevelError(number, f"a wave has at most {ROWS} ranks")
    if len(letters) > COLUMNS:
        raise LevelError(number, f"a rank has at most {COLUMNS} places, and this has {len(letters)}")
    if unknown := letters.strip("." + "".join(KINDS)):
        raise LevelError(number, f"{unknown[0]!r} is unknown: use . {' '.join(KINDS)}")
    return {(column, row): kind for column, kind in enumerate(letters) if kind != "."}
