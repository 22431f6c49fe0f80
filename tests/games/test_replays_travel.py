from random import Random

from consoled.engine import Cartridge, seconds
from consoled.engine.contract import random_hand
from consoled.engine.portability import unportable_maths
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.importing import import_game
from consoled.plugins.replay import Replay
from consoled.plugins.sources import script
from tests.support.arcade import installed_games
from tests.support.other_maths import build_musl_maths, ending, endings_under
from tests.support.seated import cartridge

SWING = """
from consoled.engine import Game
from {} import sin

class Swing(Game):
    x = 0.5
    def update(self, controls):
        self.x = sin(self.x * 40 + self.tick)
        self.scores[0] += self.x > 0
    def draw(self, canvas):
        pass
"""


def record(game, people, file):
    match, random = GuardedMatch(game, 7, people=people), Random(7)
    pads = [match.join(seat) for seat in people]
    for _ in range(seconds(12)):
        for pad in pads:
            random_hand(pad, random)
        match.step()
    file.write_bytes(Replay.of(match).packed())
    return file


def test_replays_end_alike_under_glibc_and_musl_unless_a_game_uses_math_sin(tmp_path):
    files = [
        record(cartridge(name), people, tmp_path / f"{name}-{len(people)}.replay")
        for name in installed_games()
        for people in ([], [0])
    ]
    for name, module in (("careful", "consoled.engine.maths"), ("careless", "math")):
        (path := tmp_path / f"{name}.py").write_text(SWING.format(module))
        files.append(record(Cartridge(name, import_game(script(path))), [0], path.with_suffix(".replay")))

    *here, careless_here = map(ending, files)
    *there, careless_there = endings_under(build_musl_maths(tmp_path), files)
    assert here == there
    assert careless_here.split()[2] != careless_there.split()[2]  # its score


def test_no_built_in_game_has_maths_to_warn_of():
    assert [warning for name in installed_games() for warning in unportable_maths(cartridge(name))] == []


def test_pictures_that_earlier_play_has_cached_bring_no_warning():
    assert [unportable_maths(cartridge("quad-tennis")) for _ in range(2)] == [[], []]
