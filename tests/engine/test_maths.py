import math
from random import Random
from zlib import crc32

import pytest

from consoled.engine import maths

RANGES = {
    "sin": [(-50, 50)],
    "cos": [(-50, 50)],
    "tan": [(-1.5, 1.5)],
    "asin": [(-1, 1)],
    "acos": [(-1, 1)],
    "atan": [(-9, 9)],
    "atan2": [(-9, 9), (-9, 9)],
    "hypot": [(-99, 99), (-99, 99)],
    "exp": [(-30, 30)],
    "log": [(0, 9)],
    "power": [(0, 9), (-3, 3)],
}
CHANCES = {
    "gauss": (1, 2),
    "normalvariate": (1, 2),
    "lognormvariate": (0, 0.5),
    "expovariate": (3,),
    "paretovariate": (5,),
    "weibullvariate": (2, 3),
}


def samples(name):
    random = Random(1)
    return [[random.uniform(*limits) for limits in RANGES[name]] for _ in range(500)]


@pytest.mark.parametrize("name", RANGES)
def test_each_is_close_to_the_systems_and_is_the_systems_for_an_old_replay(name):
    ours, theirs = getattr(maths, name), getattr(math, name, pow)
    for arguments in samples(name):
        assert math.isclose(ours(*arguments), theirs(*arguments), rel_tol=1e-14)
        with maths.system_maths():
            assert ours(*arguments) == theirs(*arguments)


def test_no_bit_changes_since_saved_replays_depend_on_them():
    random = maths.seeded_random(1)
    values = [getattr(maths, name)(*arguments) for name in RANGES for arguments in samples(name)]
    values += [getattr(random, name)(*CHANCES[name]) for name in CHANCES for _ in range(50)]
    assert crc32(repr(values).encode()) == 1866434456


def test_round_cases_are_round_and_wild_ones_are_as_in_math():
    assert (maths.sin(0), maths.cos(0), maths.sin(math.pi / 2), maths.cos(math.pi)) == (0, 1, 1, -1)
    assert [maths.atan2(y, x) / math.pi for y, x in ((0, 0), (1, 1), (1, 0), (0, -1))] == [0, 0.25, 0.5, 1]
    assert (maths.power(-2, 3), maths.power(2, -2), maths.power(9, 0.5), maths.power(0, 0.3)) == (
        -8,
        0.25,
        3,
        0,
    )
    assert (maths.dist((1, 1), (4, 5)), maths.total([0.1] * 10), maths.log(8, 2)) == (5, 1, 3)
    assert abs(maths.sin(1e300)) <= 1 and math.isnan(maths.cos(math.nan)) and maths.exp(-1e9) == 0
    for function, argument in ((maths.sin, math.inf), (maths.log, 0), (maths.asin, 2)):
        with pytest.raises(ValueError):
            function(argument)


@pytest.mark.parametrize("name", CHANCES)
def test_each_chance_is_spread_as_pythons_is(name):
    ours, theirs = (
        sorted(getattr(random, name)(*CHANCES[name]) for _ in range(4000))[800::800]
        for random in (maths.seeded_random(2), Random(2))
    )
    assert ours == pytest.approx(theirs, rel=0.1, abs=0.12)
