"""A wave's text file: a heading, and then either its ranks or the name of its boss."""

from typing import NamedTuple

from consoled.engine import LevelError, level_lines

Cell = tuple[int, int]  # a column and a row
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
    heading = {"name": "", "boss": ""}
    cells: dict[Cell, str] = {}
    rows: list[int] = []  # each one's line
    number = 1
    for number, line in level_lines(text):
        if ":" in line:
            key, _, value = map(str.strip, line.partition(":"))
            heading[key] = _checked(number, key, value)
        else:
            cells |= _read_rank(number, "".join(line.split()), len(rows))
            rows.append(number)
    if bool(cells) == bool(heading["boss"]):
        raise LevelError(number, "a wave has either ranks, such as mmlmm, or a line such as boss: manta")
    if loose := unheld(cells):
        column, row = loose[0]
        raise LevelError(rows[row], f"nothing holds up place {column + 1}: join it to a lifter (L)")
    return Wave(heading["name"], heading["boss"], cells)


def _checked(number: int, key: str, value: str) -> str:
    if key not in ("name", "boss"):
        raise LevelError(number, "a heading is name or boss")
    if key == "name" and len(value) > _LONGEST_NAME:
        raise LevelError(number, f"a name has at most {_LONGEST_NAME} letters")
    if key == "boss" and value not in BOSSES:
        raise LevelError(number, f"the boss must be one of {', '.join(BOSSES)}")
    return value


def _read_rank(number: int, letters: str, row: int) -> dict[Cell, str]:
    if row == ROWS:
        raise LevelError(number, f"a wave has at most {ROWS} ranks")
    if len(letters) > COLUMNS:
        raise LevelError(number, f"a rank has at most {COLUMNS} places, and this has {len(letters)}")
    if unknown := letters.strip("." + "".join(KINDS)):
        raise LevelError(number, f"{unknown[0]!r} is unknown: use . {' '.join(KINDS)}")
    return {(column, row): kind for column, kind in enumerate(letters) if kind != "."}
