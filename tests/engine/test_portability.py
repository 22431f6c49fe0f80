import pytest

from consoled.engine import Cartridge
from consoled.engine.portability import unportable_maths
from consoled.plugins.importing import import_game
from consoled.plugins.sources import script

GAME = """import math
from math import cos as cosine
from consoled.engine import Game, maths
{top}
class Mine(Game):
    x, level, xs = 0.3, 3, [0.1, 0.2, 0.3]
    def update(self, controls):
        {update}
    def draw(self, canvas):
        {draw}
    def wobble(self):
        return math.sin(self.tick)
"""


def warnings(desk, update="pass", draw="self.wobble()", top=""):
    path = desk.write(text=GAME.format(update=update, draw=draw, top=top))
    return unportable_maths(Cartridge("mine", import_game(script(path))))


@pytest.mark.parametrize(
    ("update", "line", "mend"),
    [
        ("self.x = math.atan2(1, self.x)", 8, "atan2 from consoled.engine.maths"),
        ("self.x = cosine(self.x)", 8, "cos from"),
        ("if self.tick > 10**6: math.log10(5)", 8, "log(x, base)"),
        ("self.wobble()", 12, "sin from"),
        ("self.tick ** 0.7", 8, "power(x, y)"),
        ("y = self.tick / 7; self.x = y\n        abs(y) ** 2", 9, "power(x, y)"),
        ("self.x **= 1.01", 8, "power(x, y)"),
        ("pow(self.x, 3)", 8, "power(x, y)"),
        ("sum(self.xs)", 8, "total"),
        ("sum(x * 3 for x in self.xs)", 8, "total"),
        ("self.random.betavariate(1, 2)", 8, "gauss"),
    ],
)
def test_a_warning_names_the_line_and_the_mend(desk, update, line, mend):
    (warning,) = warnings(desk, update)
    assert warning.startswith(f"mine.py, line {line}: ") and f"Use {mend}" in warning


def test_exact_maths_and_drawing_pass(desk):
    exact = "2**self.level, sum(self.scores), sum(x > 0.1 for x in self.xs), math.sqrt(2), maths.sin(self.x)"
    assert warnings(desk, exact, "self.wobble(), cosine(1), self.x**2.5, sum(self.xs)") == []


def test_a_table_made_at_import_counts_even_in_a_helper(desk):
    desk.write("tables", "from math import *\nSINES = [sin(step) for step in range(9)]")
    (warning,) = warnings(desk, "tables.SINES[1]", top="import tables")
    assert warning.startswith("tables.py, line 2: math.sin")


def test_verify_warns_and_still_passes(desk):
    status, said = desk.command(
        "verify", desk.write(text=GAME.format(update="self.wobble()", draw="pass", top=""))
    )
    assert status == 0
    assert "warn  its maths" in said
    assert "  mine.py, line 12: math.sin differs between machines. Use sin from" in said
