"""The icons, the cars, and the pictures of the controls."""

from functools import cache
from math import tau

from PIL import Image
from PIL.ImageDraw import ImageDraw

from consoled.engine import BLACK, CYAN, GREY, ORANGE, PLAYER_COLOURS, RED, WHITE, YELLOW, Sprite, dim
from consoled.engine.maths import cos, sin

HEADINGS, CAR_SIDE = 24, 9
_FINE = 8
_PALETTE = {"#": WHITE, "r": RED, "c": CYAN, "y": YELLOW, "g": GREY, "o": ORANGE, "k": (50, 50, 64)}
ICON = Sprite.from_text(
    """
    #k#k#k......
    k#k#k#......
    #k#k#k......
    g...........
    g...rrrr....
    .r.rcrccr...
    .rrrcrcccr..
    .rrrrrrrrrry
    orrrr##rrrrr
    .rggrrrrggrr
    o.gg....gg..
    kkkkkkkkkkkk
    """,
    _PALETTE,
)
SMALL_ICON = Sprite.from_text("#.#.#... .#.#.... ........ ..###... .#..##.. ######## ######## .##..##.")
STICK = Sprite.from_text("..rrr.. ..r#r.. ..rrr.. ...g... ...g... .ggggg. ggggggg", _PALETTE)
BUTTON = Sprite.from_text("....... ....... ..rrr.. .r#rrr. .rrrrr. ggggggg ggggggg", _PALETTE)
CUP = Sprite.from_text("yy#yyyyyy y.#yyyy.y y.#yyyy.y .yyyyyyy. ...yyy... ....o.... ..ooooo..", _PALETTE)


@cache
def arrow(eighths: int) -> Sprite:
    """It points east, and then clockwise."""
    rows = "..... ...#. ...#. .###. ....." if eighths % 2 else ".#... ..#.. ...#. ..#.. .#..."
    return Sprite.from_text(rows).turned(eighths // 2)


@cache
def side_view(seat: int) -> Sprite:
    rows = "...rrrr..... r.rkrkkr.... rrrrrrrrrrr# rrrrrrrrrrrr .rggrrrrggr. ..gg....gg.."
    return Sprite.from_text(rows, _PALETTE | {"r": PLAYER_COLOURS[seat]})


@cache
def car(seat: int, heading: int, across: int = 0, down: int = 0, flying: bool = False) -> Sprite:
    """Seen from above. `across` and `down` move it by half a pixel, so that it glides."""
    image = Image.new("RGBA", (CAR_SIDE * _FINE, CAR_SIDE * _FINE))
    zoom, colour = _FINE * (1.3 if flying else 1), PLAYER_COLOURS[seat]
    dx, dy = cos(heading * tau / HEADINGS) * zoom, sin(heading * tau / HEADINGS) * zoom
    x, y = (4 + across / 2) * _FINE - 0.5, (4 + down / 2) * _FINE - 0.5
    for back, front, half, ink in (
        (-3.0, 2.9, 2.0, (*BLACK, 170)),
        (-2.5, 2.5, 1.5, colour),
        (0.1, 1.2, 0.9, dim(colour, 0.15)),
    ):
        corners = ((back, -half), (front, -half * 0.85), (front, half * 0.85), (back, half))
        ImageDraw(image).polygon([(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in corners], ink)
    return Sprite(image.reduce(_FINE))
