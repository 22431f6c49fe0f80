import pytest

from consoled.engine import PANEL, ROUND, WIDE_PANEL, Cartridge, Game
from tests.support.arcade import Arcade

LEFT, RIGHT = (250, 0, 2), (0, 250, 2)


@pytest.mark.parametrize("display", [PANEL, WIDE_PANEL, ROUND], ids=str)
@pytest.mark.parametrize("size", [(64, 8), (8, 64), (16, 16), (64, 64)], ids=str)
def test_a_preview_shows_the_whole_of_a_game_of_any_shape(display, size):
    class Edges(Game):
        sizes = (size,)

        def update(self, controls):
            pass

        def draw(self, canvas):
            canvas.rect(0, 0, 4, 4, LEFT)
            canvas.rect(canvas.width - 4, canvas.height - 4, 4, 4, RIGHT)

    arcade = Arcade([Cartridge("edges", Edges)], size=display)
    arcade.wait_for("Menu")
    arcade.wait(0.1)
    assert {LEFT, RIGHT} <= {colour for _, colour in arcade.frame.image().getcolors(2**16)}
