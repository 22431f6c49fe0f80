"""What the fuzz tests share. `FUZZ=100 pytest -k fuzz --timeout 0` runs them a hundred times as long."""

import os

import pytest


def tries(usual):
    return range(usual * int(os.environ.get("FUZZ", "1")))


def first_everyday(values, count=1):
    """As parameters, of which all but the first few are left to `scripts/test --slow`."""
    return [
        pytest.param(value, marks=[pytest.mark.slow] * (place >= count)) for place, value in enumerate(values)
    ]


def bitten(data, random):
    """With a few bytes changed, lost or added."""
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        place = random.randint(0, len(data))
        data[place : place + random.choice((1, 1, 1, 1, 0, 9))] = random.randbytes(
            random.choice((1, 1, 1, 0))
        )
    return bytes(data)


def mistyped(text, slips, random):
    """With a few of those `slips` in place of a letter, or before one."""
    letters = list(text)
    for _ in range(random.randint(1, 3)):
        place = random.randint(0, len(letters))
        letters[place : place + random.randrange(2)] = [random.choice(slips)]
    return "".join(letters)
