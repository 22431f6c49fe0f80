"""No hand can jam a game, or farm points from it. Every built-in game is played, under random settings."""

from collections import deque
from random import Random

import pytest

from consoled.engine import TICK_RATE, Match, seconds
from tests.support.arcade import installed_games
from tests.support.fuzzing import tries
from tests.support.seated import cartridge
from tests.support.wilful import HANDS, leaning, restless

MOST_SOUNDS, MOST_POINTS = 45, 600  # in a second
LONGEST_SILENCE, LONGEST_WITHOUT_A_POINT = seconds(20), seconds(180)
ONE_MATCH, ONE_TRY = seconds(240), seconds(1200)


def mistreat(name, seed, longest):
    """Yields the game after each tick, until it is decided."""
    random, settings = Random(seed), cartridge(name).settings
    chosen = {one.key: random.choice(list(one.choices)) for one in settings if one.ranked}
    match = Match(cartridge(name), seed, chosen)
    seats = random.sample(range(match.game.seats), random.randint(1, match.game.seats))
    pads, game = [match.join(seat) for seat in seats], match.game
    habits, span = random.choice((HANDS, HANDS, [leaning])), seconds(random.choice((2, 10, 240)))
    heard = change = 0
    while game.tick < longest and not game.decided:
        if game.tick - heard == seconds(5):  # it may be waiting for a player to move
            hands, change = [restless(pad, random) for pad in pads], game.tick + seconds(2)
        elif game.tick == change:
            hands, change = [random.choice(habits)(pad, random) for pad in pads], game.tick + span
        for hand in hands:
            next(hand)
        match.step()
        heard = game.tick if game.effects else heard
        yield game


def watch(name, seed, longest=ONE_MATCH):
    """Returns the ticks played."""
    sounds, totals = deque(maxlen=TICK_RATE), deque([0], maxlen=TICK_RATE)
    heard = scored = 0
    for game in mistreat(name, seed, longest):
        sounds.append(len(game.effects))
        totals.append(sum(game.scores))
        if game.effects:
            heard = game.tick
            assert sum(sounds) <= MOST_SOUNDS, seed
        if totals[-1] != totals[-2]:
            scored = game.tick
            assert totals[-1] - totals[0] <= MOST_POINTS or game.decided, seed  # the end may bring a bonus
        assert game.tick - heard <= LONGEST_SILENCE, seed
        assert game.tick - scored <= LONGEST_WITHOUT_A_POINT, seed
    if game.ranking == "points":
        for seat, score in enumerate(game.scores):  # what a table gets is in proportion to the score
            assert (game.record(seat) or 0) <= 500 + 250 * score, seed
    return game.tick


@pytest.mark.parametrize("name", installed_games())
def test_a_wilful_minute_neither_jams_it_nor_farms_it(name):
    assert watch(name, 1, seconds(60))


@pytest.mark.slow
@pytest.mark.parametrize("name", installed_games())
def test_wilful_hands_neither_jam_it_nor_farm_it(name):
    ticks = seed = 0
    while ticks < len(tries(ONE_TRY)):
        seed += 1
        ticks += watch(name, seed)
