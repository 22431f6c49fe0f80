"""A stage's text file: a heading, and then the cave, one slice to a line, with the roof on the left."""

from typing import NamedTuple

from consoled.engine import LevelError

from ..level_text import last_line, read_grid

CELLS = 14  # in a slice
LOOKS = ("moss", "ice", "ember", "abyss", "hive")
BOSSES = ("snapper", "prism", "furnace", "angler", "queen")
THINGS = "bvodmts+*"
_NARROWEST, _STEEPEST = 5, 3  # in cells
_FEWEST_SLICES, _MOST_SLICES, _LONGEST_NAME = 4, 300, 14


class Slice(NamedTuple):
    roof: int  # cells of rock
    floor: int
    things: tuple[tuple[int, str], ...] = ()  # a cell and its letter


class Stage(NamedTuple):
    name: str
    look: str
    boss: str
    slices: tuple[Slice, ...]


def read_stage(text: str) -> Stage:
    heading, rows = read_grid(text, _check_heading)
    slices: list[Slice] = []
    for number, row in rows:
        if len(slices) == _MOST_SLICES:
            raise LevelError(number, f"a cave has at most {_MOST_SLICES} slices")
        slices.append(_read_slice(number, row, slices[-1] if slices else None))
    if len(slices) < _FEWEST_SLICES:
        raise LevelError(
            last_line(text), f"a cave needs {_FEWEST_SLICES} slices or more, such as ##..........##"
        )
    heading = {"name": "cave", "look": LOOKS[0], "boss": BOSSES[0]} | heading
    return Stage(heading["name"], heading["look"], heading["boss"], tuple(slices))


def _check_heading(number: int, key: str, value: str) -> None:
    if key == "name":
        if not 0 < len(value) <= _LONGEST_NAME:
            raise LevelError(number, f"a name has 1 to {_LONGEST_NAME} letters")
    elif choices := {"look": LOOKS, "boss": BOSSES}.get(key):
        if value not in choices:
            raise LevelError(number, f"the {key} must be one of {', '.join(choices)}")
    else:
        raise LevelError(number, "a heading is name, look or boss")


def _read_slice(number: int, row: str, before: Slice | None) -> Slice:
    if len(row) != CELLS:
        raise LevelError(number, f"a slice has {CELLS} cells, and this has {len(row)}")
    gap, roof = row.strip("#"), CELLS - len(row.lstrip("#"))
    floor = CELLS - roof - len(gap)
    if len(gap) < _NARROWEST:
        raise LevelError(number, f"leave {_NARROWEST} open cells or more, so that a ship can pass")
    if "#" in gap or not (roof and floor):
        raise LevelError(number, "a slice begins and ends with rock (#), and has none in between")
    if unknown := gap.strip("." + THINGS):
        raise LevelError(number, f"{unknown[0]!r} is unknown: use # . {' '.join(THINGS)}")
    if before and max(abs(roof - before.roof), abs(floor - before.floor)) > _STEEPEST:
        raise LevelError(number, f"too steep: the rock may move by {_STEEPEST} cells from slice to slice")
    return Slice(roof, floor, tuple((cell, thing) for cell, thing in enumerate(gap, roof) if thing != "."))
