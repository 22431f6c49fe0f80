"""However an owner types or pastes a level, it is the same level."""

import re

import pytest

from consoled.engine import PANEL, Canvas, Cartridge, LevelError, Match
from tests.support.arcade import installed_games

WITH_LEVELS = [name for name, game in installed_games().items() if game.levels]


def picture(name, text):
    game = installed_games()[name].game
    game.level_format.parse(text)
    match, canvas = Match(Cartridge(name, game, (text,))), Canvas(PANEL)
    match.step(250)
    match.draw(canvas)
    return canvas.frame()


@pytest.mark.parametrize("name", WITH_LEVELS)
def test_a_spaced_out_and_pasted_level_plays_as_the_plain_one(name):
    plain = installed_games()[name].levels[0]
    lines = [
        line if re.search(r"[:;]|\d \d", line) else " ".join(line) for line in plain.upper().splitlines()
    ]
    assert picture(name, "\r\n\r\n".join(lines).replace(" ", "\xa0")) == picture(name, plain)


@pytest.mark.parametrize("name", sorted(set(WITH_LEVELS) - {"breakout"}))  # released, and takes the last
def test_a_level_with_two_names_is_refused(name):
    cartridge = installed_games()[name]
    with pytest.raises(LevelError, match=r"line \d+: .*(name|not a tile)"):
        cartridge.game.level_format.parse("name: Twin\n" + cartridge.levels[0])
