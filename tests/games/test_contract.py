import pytest

from consoled.engine import Match
from consoled.engine.contract import (
    CHECKS,
    match_is_the_same_on_every_display,
    same_seed_gives_the_same_match,
)
from tests.support.arcade import installed_games
from tests.support.seated import cartridge


class Celebrated(Match):
    """Our own games also settle their records before the celebration, which a player may cut short."""

    settled = None

    def step(self, ticks=1):
        super().step(ticks)
        if self.game.decided:
            records = [self.record(seat) for seat in range(self.game.seats)]
            if not self.game.over:
                self.settled = self.settled or records
            assert records == self.settled


class Glanced(Celebrated):
    """For the checks that compare every 60th picture. Of those between, which nothing reads, it draws a few."""

    steps = 0

    def step(self, ticks=1):
        super().step(ticks)
        self.steps += 1

    def draw(self, canvas):
        if self.steps % 30 == 1:
            super().draw(canvas)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("name", installed_games())
def test_every_game_keeps_the_contract(name, check):
    compares = check in (same_seed_gives_the_same_match, match_is_the_same_on_every_display)
    check(cartridge(name), Glanced if compares else Celebrated)
