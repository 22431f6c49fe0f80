"""A seat's colour and mark, as a display can show them."""

from functools import cache

from consoled.engine import PLAYER_COLOURS, PLAYER_MARKS, WHITE, Colour, Sprite

from .area import DrawingArea, enlarged

MARK = PLAYER_MARKS[0].width


def colour_of(area: DrawingArea, seat: int) -> Colour:
    return WHITE if area.mono else PLAYER_COLOURS[seat]


def draw_mark(area: DrawingArea, seat: int, x: int, y: int, zoom: int = 1) -> None:
    area.sprite(enlarged(_white_mark(seat) if area.mono else PLAYER_MARKS[seat], zoom), x, y)


@cache
def _white_mark(seat: int) -> Sprite:
    image = PLAYER_MARKS[seat].image.convert("RGBA")
    image.paste((*WHITE, 255), mask=image.getchannel("A"))
    return Sprite(image)
