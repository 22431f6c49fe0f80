"""Plays replays in a process that has musl's maths functions in place of glibc's, as a Mac has its own."""

import os
import subprocess
import sys
from collections import deque
from pathlib import Path
from zlib import crc32

from consoled.engine import TICK_RATE, Canvas
from consoled.plugins.library import load_built_in
from consoled.plugins.open_game import source_of
from consoled.plugins.replay import read_replay

FUNCTIONS = ("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "pow", "exp", "log", "hypot")


def build_musl_maths(folder):
    archives = list(Path("/usr/lib").glob("*-linux-musl*/libc.a"))
    assert archives, "musl-dev is not installed: scripts/test installs it"
    wanted = [f"-Wl,-u,{name}" for name in FUNCTIONS]
    subprocess.run(["gcc", "-shared", "-o", folder / "musl.so", *wanted, archives[0]], check=True)
    return folder / "musl.so"


def endings_under(library, files):
    done = subprocess.run(
        [sys.executable, "-m", __name__, *files],
        env=os.environ | {"LD_PRELOAD": str(library)},
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return done.stdout.splitlines()


def ending(file):
    """The scores, and a checksum of the game's fractions: one stray bit shows long before it costs a point."""
    script, replay = file.with_suffix(".py"), read_replay(file)
    match = replay.new_match(load_built_in(source_of(script if script.exists() else replay.game, None), None))
    checksum = 0
    for _ in replay.play(match, Canvas(replay.size)):
        if match.game.tick % (TICK_RATE // 2) == 0:
            checksum = crc32(repr(sorted(fractions(match.game, set()))).encode(), checksum)
    return f"{file.name} {match.game.tick} {match.game.scores} {checksum}"


def fractions(thing, seen):
    if isinstance(thing, float):
        yield thing
    elif not (isinstance(thing, int | str | bytes) or callable(thing) or id(thing) in seen):
        seen.add(id(thing))
        if isinstance(thing, dict | list | tuple | set | deque):
            parts = thing.values() if isinstance(thing, dict) else thing
        else:
            names = [*getattr(thing, "__dict__", ()), *getattr(thing, "__slots__", ())]
            parts = [getattr(thing, name, None) for name in names]
        for part in parts:
            yield from fractions(part, seen)


if __name__ == "__main__":
    print(*(ending(Path(file)) for file in sys.argv[1:]), sep="\n")
