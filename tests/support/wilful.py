"""Hands that are careless or wilful, for any game. Each moves its pad on by a tick at every `next`."""

from consoled.engine.contract import random_hand

WAYS = (-1.0, 0.0, 1.0)


def restless(pad, random):
    while True:
        yield random_hand(pad, random)


def leaning(pad, random):
    """Holds still, pushes into a wall or sits in a corner."""
    pad.x, pad.y, pad.absolute = random.choice(WAYS), random.choice(WAYS), random.random() < 0.3
    if random.random() < 0.3:
        pad.x, pad.absolute = random.uniform(-1, 1), True
    while True:
        yield


def slamming(pad, random):
    """From wall to wall, at any pace from a shiver to a stroll."""
    pad.x, pad.y, pad.absolute = 1.0, random.choice(WAYS), random.random() < 0.5
    longest = random.choice((2, 30, 120, 400))
    while True:
        yield from range(random.randint(1, longest))
        pad.x, pad.y = -pad.x, -pad.y


def lunging(pad, random):
    """Keeps off a wall, and throws itself back at it."""
    way, pad.absolute = random.choice((-1.0, 1.0)), random.random() < 0.5
    while True:
        pad.x = pad.y = way * random.uniform(0.4, 0.9) if pad.absolute else -way
        yield from range(random.randint(5, 120 if pad.absolute else 25))
        pad.x = pad.y = way
        yield from range(random.randint(20, 120))


HANDS = (restless, leaning, slamming, lunging)
