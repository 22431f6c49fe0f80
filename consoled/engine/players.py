"""How the four players are told apart: by colour, and by shape for those who see no colour."""

from .colour import Colour
from .sprite import Sprite

# They differ in lightness as well as in hue, so they stay apart under each kind of colour blindness.
PLAYER_COLOURS: tuple[Colour, ...] = ((30, 110, 255), (255, 40, 40), (255, 225, 0), (190, 255, 245))
_SHAPES = (
    ".###. ##### ##### ##### .###.",
    "..#.. ..#.. .###. .###. #####",
    "#...# .#.#. ..#.. .#.#. #...#",
    "##### #...# #...# #...# #####",
)
PLAYER_MARKS = tuple(
    Sprite.from_text(shape, {"#": colour}) for shape, colour in zip(_SHAPES, PLAYER_COLOURS, strict=True)
)
