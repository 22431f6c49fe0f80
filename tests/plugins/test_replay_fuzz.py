"""Replays of every game, damaged at each layer: the file, its JSON, one field, the levels and the inputs."""

import gzip
import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import msgspec

from consoled.engine import PANEL, Canvas
from consoled.engine.contract import random_hand
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.input_log import CHANGE
from consoled.plugins.replay import Replay
from tests.support.arcade import installed_games
from tests.support.fuzzing import bitten, tries

JUNK = (None, -1, 0, 2, 300, 1e308, 2**70, True, "", "x", "\n", "\0", "\ud800", [], {}, {"speed": "x"}, [""])
JUNK += ([0, 0, 0, 0], [1, 1, True, True], [1024, 3, False, True])
NUMBERS = (0, 0.5, -1, 3, 1e6, 1e18, 1e308, -1e308, 5e-324, float("inf"), float("nan"))


def recorded(cartridge, random):
    match = GuardedMatch(cartridge, 1)
    pad = match.join(0)
    for _ in range(20):
        random_hand(pad, random)
        pad.tilt = random.choice((None, (random.random(), -1.0)))
        match.step(20)
    match.draw(Canvas(PANEL))
    return Replay.of(match)


def with_one_odd_input(changes, random):
    rows = [list(row) for row in CHANGE.iter_unpack(changes)]
    column = random.randrange(6)
    random.choice(rows)[column] = random.choice(NUMBERS if column > 3 else (0, 1, 2, 3, 15, 255))
    return b"".join(CHANGE.pack(*row) for row in rows)


def damaged(replay, random):
    text = msgspec.json.encode(replay)
    fields = json.loads(text)

    def but(**changed):
        return msgspec.structs.replace(replay, **changed).packed()

    match random.randrange(8):
        case 0:
            return bitten(replay.packed(), random)
        case 1:
            return gzip.compress(bitten(text, random), 1)
        case 2 | 3:
            return gzip.compress(
                json.dumps(fields | {random.choice(list(fields)): random.choice(JUNK)}).encode(), 1
            )
        case 4:
            return but(
                levels=[bitten(one.encode(), random).decode(errors="replace") for one in replay.levels]
            )
        case 5:
            return but(changes=bitten(replay.changes, random))
    return but(changes=with_one_odd_input(replay.changes, random))


def test_any_damage_is_refused_or_plays(desk):
    random, outcomes = Random(1), Counter()
    replays = [recorded(cartridge, random) for cartridge in installed_games().values()]
    for _ in tries(150):
        Path("it").write_bytes(damaged(random.choice(replays), random))
        status, said = desk.command("replay", "it")
        # Levels or a display that were edited by hand can make a game crash, which is reported as any crash is.
        assert re.search("damaged|newer|--game| crashed at " if status else " played ", said), said
        outcomes[status] += 1
    assert min(outcomes[0], outcomes[2]) > 25  # played, and refused
