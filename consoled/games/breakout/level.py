"""A level file: an optional name, then one to four rows of eight cells."""

from typing import NamedTuple

from consoled.engine import LevelError, LevelFormat, level_lines
from consoled.engine.grid_court import SIDE

COLOURS = "roygcbvpw"
MOST_ROWS = 4  # the ball is served from the fifth
LONGEST_NAME = 12


class Level(NamedTuple):
    name: str
    bricks: dict[tuple[int, int], str]  # each brick's cell, and its colour's letter


def parse(text: str) -> Level:
    name, bricks, y, number = "", {}, 0, 1
    for number, line in level_lines(text):
        key, colon, value = line.partition(":")
        if colon and key.strip() == "name":
            name = value.strip()
            if len(name) > LONGEST_NAME:
                raise LevelError(number, f"the name is too long; shorten it to {LONGEST_NAME} letters")
            continue
        for x, letter in enumerate(_row(number, line, y)):
            if letter != ".":
                bricks[x, y] = COLOURS[y] if letter == "#" else letter
        y += 1
    if not bricks:
        raise LevelError(number, "the level has no bricks; add a row such as rrrrrrrr")
    return Level(name, bricks)


def _row(number: int, line: str, y: int) -> str:
    row = "".join(line.split())
    if unknown := [letter for letter in row if letter not in COLOURS + "#."]:
        raise LevelError(number, f"{unknown[0]!r} is not a brick; use one of {COLOURS}#, or . for a gap")
    if len(row) != SIDE:
        raise LevelError(number, f"the row has {len(row)} cells; give it {SIDE}, with . for a gap")
    if y >= MOST_ROWS:
        raise LevelError(number, f"a level has at most {MOST_ROWS} rows; remove this one")
    return row


LEVEL_FORMAT = LevelFormat("levels", parse)
