"""Shipped levels, damaged at random."""

import re
from collections import Counter
from random import Random

import pytest

from consoled.engine import Cartridge, LevelError, Match, seconds
from tests.support.arcade import installed_games
from tests.support.fuzzing import mistyped, tries
from tests.support.seated import cartridge, picture

TILES = [*"..##rgbvys"]
NUMBERS = ["0", "-1", "0.5", "99999", "1e9", "nan", "inf", "²", "٣", "9" * 400, "9" * 5000]
JUNK = [
    *":;, \t\n\r\0\x85\ufeff0569-İß²♥",
    "",
    "name:",
    "bats:",
    "balls:",
    "left",
    "top",
    "9" * 5000,
    "\n" * 30,
]


def retiled(text, random):
    """Every tile of some kind becomes another, which can clear a whole level or wall its bricks in."""
    kind, tile = random.choice(("[a-z]", f"[{random.choice(TILES)}]")), random.choice(".#r")
    return "\n".join(line if ":" in line else re.sub(kind, tile, line) for line in text.splitlines())


def damaged(text, random):
    if random.random() < 0.1:
        return retiled(text, random)
    pieces = list(text) if random.random() < 0.8 else text.splitlines(keepends=True)
    for _ in range(random.randint(1, 5)):
        place = random.randrange(len(pieces))
        pieces[place] = random.choice(random.choice((TILES, TILES, JUNK, pieces)))
    return "".join(pieces)


@pytest.mark.parametrize("name", ["wallbreaker", "breakout"])
def test_any_damage_is_refused_with_its_line_or_plays(name):
    shipped, random, outcomes = cartridge(name), Random(1), Counter()
    for seed in tries(1500):
        text = damaged(random.choice(shipped.levels), random)
        try:
            level = shipped.game.level_format.parse(text)
        except LevelError as error:
            line = int(re.match(r"line (\d+): .{10,120}$", str(error))[1])
            assert 1 <= line <= max(1, len(text.splitlines()))
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        assert shipped.game.level_format.parse(text.replace("\n", " \r\n\r\n")) == level
        if outcomes["read"] % 12 == 0:
            match = Match(Cartridge(name, shipped.game, (text,)), seed)
            for _ in range(8):
                picture(match, random.choice(shipped.sizes))
                match.step(seconds(1))
    assert min(outcomes["refused"], outcomes["read"]) > 25


@pytest.mark.parametrize("name", [name for name, one in installed_games().items() if one.game.level_format])
def test_in_any_game_a_slip_is_refused_with_its_line_or_plays(name):
    shipped, random, outcomes = cartridge(name), Random(1), Counter()
    for seed in tries(60):
        text = random.choice(shipped.levels)
        slips = random.choice((text, JUNK, NUMBERS))
        if slips is NUMBERS and (numbers := list(re.finditer(r"\d+", text))):
            number = random.choice(numbers)
            text = text[: number.start()] + random.choice(NUMBERS) + text[number.end() :]
        else:
            text = mistyped(text, slips, random) if random.random() < 0.7 else damaged(text, random)
        try:
            shipped.game.level_format.parse(text)
        except LevelError as error:
            line = int(re.match(r"line (\d+): .{10,200}$", str(error))[1])
            assert 1 <= line <= max(1, len(text.splitlines()))
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        if outcomes["read"] % 10 == 1:
            match = Match(Cartridge(name, shipped.game, (text,)), seed)
            match.step(seconds(4))
            picture(match, random.choice(shipped.sizes))
    assert outcomes["refused"] and outcomes["read"]
