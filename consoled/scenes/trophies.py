"""The hall of fame's gold."""

from math import cos, radians, sin

from PIL import Image, ImageDraw

from consoled.engine import Sprite

GOLD = (255, 196, 40)
_METALS = {"w": (255, 245, 190), "g": GOLD, "d": (190, 110, 10), "b": (120, 55, 20), "r": (255, 50, 50)}
_METALS |= {"s": (190, 225, 255), "c": (40, 140, 255)}

CUP = Sprite.from_text(
    """
    ..wwgggggd.. ggwwggggddgd g.gwggggdd.d g.gwggggdd.d .ggwggggddd. ...gwggdd...
    ....gggd.... .....gd..... .....gd..... ....wggd.... ...bbbbbb... ...bbggbb...
    """,
    _METALS,
)
CROWN = Sprite.from_text("w..w..g wg.g.gd wgggggd wggrggd ddddddd", _METALS)
MEDAL = Sprite.from_text(
    """
    ccr......rcc .ccr....rcc. ..ccr..rcc.. ...ccrrcc... ....ssss.... ...sssssc...
    ..ssswwssc.. ..sswwwwsc.. ..sswwwwsc.. ..ssswwscc.. ...sssscc... ....cccc....
    """,
    _METALS | {"w": (255, 255, 255), "s": (130, 175, 230)},
)
_FINE = 6


def laurel(sway: float) -> Sprite:
    """The left half of a wreath, 16 by 24. Its leaves are turned by up to `sway` degrees."""
    pen = ImageDraw.Draw(image := Image.new("RGB", (16 * _FINE, 24 * _FINE)))

    def stem(angle: float) -> tuple[float, float]:
        return (18 + 13 * cos(radians(angle))) * _FINE, (12 + 12 * sin(radians(angle))) * _FINE

    pen.line([stem(angle) for angle in range(112, 216, 8)], (150, 110, 20), _FINE)
    for angle in range(122, 216, 23):
        x, y = stem(angle)
        for turn, colour in ((52, (70, 225, 60)), (135, (15, 150, 60))):
            way = radians(angle + turn + sway * (angle - 100) / 110)
            dx, dy = cos(way) * _FINE, sin(way) * _FINE
            leaf = ((0, 0), (1.8, 1.1), (3.6, 1), (5.8, 0), (3.6, -1), (1.8, -1.1))
            pen.polygon([(x + on * dx - out * dy, y + on * dy + out * dx) for on, out in leaf], colour)
    return Sprite(image.reduce(_FINE))
