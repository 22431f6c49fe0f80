import pytest

from consoled.engine import Match
from consoled.engine.contract import CHECKS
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


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("name", installed_games())
def test_every_game_keeps_the_contract(name, check):
    check(cartridge(name), Celebrated)
