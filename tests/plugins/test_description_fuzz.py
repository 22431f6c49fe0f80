"""A worker's description of a game, with one field made up. `test_bad_games.py` makes up its turns."""

from collections import Counter
from pathlib import Path
from random import Random

import msgspec

from consoled.engine import MATRIX, PANEL
from consoled.plugins.fault import Fault
from consoled.plugins.library import cartridge_of
from consoled.plugins.messages import Description
from consoled.plugins.sources import GameSource
from tests.support.arcade import Arcade, installed_games
from tests.support.fuzzing import tries

JUNK = {
    int: (-1, 0, 1, 3, 9, 10**18),
    bool: (True, False),
    str: ("", " ", "\0", "\n", "字" * 200, "a=b,c"),
    bytes: (b"", b"x"),
}


def forged(value, random):
    """One value somewhere in it is another of its type."""
    if isinstance(value, dict) and value:
        key = random.choice(list(value))
        return value | {key: forged(value[key], random)}
    if isinstance(value, list | tuple) and value:
        place = random.randrange(len(value))
        inner = [*value[:place], forged(value[place], random), *value[place + 1 :]]
        return random.choice((inner, inner, inner, [], [*value, *value]))
    return random.choice(JUNK.get(type(value), (None, 1)))


def test_any_description_is_refused_or_listed(caplog):
    random, outcomes, source = Random(1), Counter(), GameSource("mine", Path("mine.py"))
    honest = msgspec.to_builtins(Description.of(installed_games()["tennis"], []), builtin_types=[bytes])
    for _ in tries(60):
        try:
            told = msgspec.msgpack.decode(msgspec.msgpack.encode(forged(honest, random)), type=Description)
        except msgspec.ValidationError:
            continue
        outcomes[refused := isinstance(game := cartridge_of(source, told), Fault)] += 1
        if not refused and (arcade := Arcade([game], random.choice((PANEL, MATRIX)))).shell.games:
            arcade.shell._launcher.is_ready = lambda _: False  # so that no preview starts a worker
            arcade.open("Settings")
            arcade.choose("games", game.title)
            assert not caplog.records
    assert outcomes[True] and outcomes[False]
