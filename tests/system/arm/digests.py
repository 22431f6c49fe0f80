"""Plays every game, and prints digests of the play as JSON. It runs on both architectures."""

import json
import platform
from contextlib import redirect_stdout
from hashlib import sha256
from io import StringIO
from random import Random

import PIL

from consoled.cli import main
from consoled.engine import PANEL, Canvas, Match, seconds
from consoled.engine.contract import random_hand
from consoled.plugins.library import load_games
from tests.support.other_maths import fractions

SEED = 7


def simulated(name):
    with redirect_stdout(StringIO()) as printed:
        assert main(["simulate", name, f"--seed={SEED}", f"--ticks={seconds(10)}", "--json"]) == 0
    return json.loads(printed.getvalue())


def played(cartridge):
    """By a restless hand. The game's fractions count too: one stray bit shows long before it moves a pixel."""
    match, canvas, random, digest = Match(cartridge, SEED, people=[0]), Canvas(PANEL), Random(SEED), sha256()
    game, pad = match.game, match.join(0)
    for tick in range(seconds(30)):
        random_hand(pad, random)
        match.step()
        digest.update(repr((game.scores, [sound.name for sound in game.effects])).encode())
        if tick % 12 == 0:
            match.draw(canvas)
            digest.update(canvas.frame().pixels)
        if tick % seconds(5) == 0:
            digest.update(repr(sorted(fractions(game, set()))).encode())
    return digest.hexdigest()


if __name__ == "__main__":
    games = {name: [simulated(name), played(cartridge)] for name, cartridge in load_games().games.items()}
    print(json.dumps({"machine": platform.machine(), "pillow": PIL.__version__, "games": games}))
