"""A level's text, and what its letters mean."""

import re
from typing import NamedTuple

from consoled.engine import Cell, LevelError

from ..level_text import read_grid

TILE = 5  # pixels, which are also the game's units
AIR, GROUND, ICE, LEDGE, CRUMBLING, THORNS, FLOWER = ".#~=%^*"
SEED, HEART, START, CHECKPOINT, GOAL = "o+pcg"
WALKER, SPIKY, BOBBER, DARTER, DROPPER = "bhfwd"
RAFT, LIFT = "-|"
SOLID = GROUND + ICE
FLOORS = SOLID + LEDGE + CRUMBLING
FOES = WALKER + SPIKY + BOBBER + DARTER + DROPPER
LETTERS = AIR + FLOORS + THORNS + FLOWER + SEED + HEART + START + CHECKPOINT + GOAL + FOES + RAFT + LIFT
WORLDS = ("meadow", "frost", "moon")
MOST_COLUMNS, MOST_ROWS, MOST_FOES, LONGEST_NAME = 300, 40, 60, 14
_STANDING = re.compile(f"[{START}{CHECKPOINT}{GOAL}{WALKER}{SPIKY}]")
_SHORT_TRACK = re.compile("(?<!-)-{1,3}(?!-)")


class Level(NamedTuple):
    name: str
    world: str
    seconds: int  # allowed from one checkpoint to the next
    rows: tuple[str, ...]

    def find(self, letters: str) -> list[Cell]:
        """From left to right."""
        pattern = re.compile(f"[{re.escape(letters)}]")
        return sorted(
            (at.start(), row) for row, text in enumerate(self.rows) for at in pattern.finditer(text)
        )


def read_level(text: str) -> Level:
    heading, rows = read_grid(text.removeprefix("\ufeff"), _check_heading)
    heading, lines = {"name": "", "world": WORLDS[0], "time": "30"} | heading, dict(rows)
    if not lines:
        raise LevelError(1, "there is no map; draw one in rows, with . for air and # for ground")
    _check_shape(lines)
    _check_pieces(lines)
    return Level(heading["name"], heading["world"], int(heading["time"]), tuple(lines.values()))


def _check_heading(number: int, key: str, value: str) -> None:
    if key not in ("name", "world", "time"):
        raise LevelError(number, f"{key[:12]!r} is not a heading; use name, world or time")
    if key == "name" and len(value) > LONGEST_NAME:
        raise LevelError(number, f"the name is too long; keep it to {LONGEST_NAME} letters")
    if key == "world" and value not in WORLDS:
        raise LevelError(number, f"there is no such world; use one of {', '.join(WORLDS)}")
    if key == "time" and not (re.fullmatch("[0-9]{2,3}", value) and 10 <= int(value) <= 120):
        raise LevelError(number, "the time must be a whole number of seconds, from 10 to 120")


def _check_shape(lines: dict[int, str]) -> None:
    width = len(next(iter(lines.values())))
    for count, (number, row) in enumerate(lines.items(), 1):
        if unknown := row.strip(LETTERS):
            raise LevelError(number, f"{unknown[0]!r} is not a tile; use {' '.join(LETTERS)}")
        if len(row) != width:
            raise LevelError(
                number, f"this row has {len(row)} tiles and the first has {width}; use . for air"
            )
        if width > MOST_COLUMNS or count > MOST_ROWS:
            raise LevelError(
                number, f"the map is too large; keep it within {MOST_COLUMNS} by {MOST_ROWS} tiles"
            )


def _check_pieces(lines: dict[int, str]) -> None:
    rows, seen = list(lines.values()), ""
    for number, row, below in zip(lines, rows, [*rows[1:], AIR * len(rows[0])], strict=True):
        for piece in _STANDING.finditer(row):
            if below[piece.start()] not in SOLID + LEDGE:
                raise LevelError(number, f"the {piece[0]} in column {piece.end()} must stand on # ~ or =")
        if RAFT in row and (track := _SHORT_TRACK.search(row)):
            raise LevelError(number, f"the track in column {track.end()} is too short; draw at least ----")
        seen += row
        if seen.count(START) > 1 or seen.count(GOAL) > 1:
            raise LevelError(number, "there is a second start or goal; keep one p and one g")
        if sum(map(seen.count, FOES)) > MOST_FOES:
            raise LevelError(number, f"there are too many creatures; keep to {MOST_FOES}")
    for letter, name in ((START, "start"), (GOAL, "goal")):
        if letter not in seen:
            raise LevelError(max(lines), f"there is no {name}; stand a {letter} on the ground")
