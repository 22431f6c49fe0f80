"""Planets for the starfield, no two alike."""

from random import Random

from PIL import Image, ImageChops, ImageDraw

from .textures import Clouds, glow, ramp

SIDE = 96  # of a planet's picture, which has a clear margin
_GLOBE = 40
# The size of the blobs on its surface, its colours from the lowest ground up, and how often it has rings.
_KINDS = (
    ((40, 3), ((130, 40, 10), (230, 110, 30), (255, 190, 100), (255, 235, 190)), 0.7),
    ((40, 4), ((20, 30, 170), (20, 110, 240), (60, 210, 255), (190, 245, 255)), 0.5),
    ((7, 6), ((0, 30, 170), (0, 100, 240), (40, 190, 60), (245, 225, 150)), 0),
    ((5, 5), ((90, 15, 10), (190, 50, 15), (250, 110, 35), (255, 190, 110)), 0),
    ((24, 3), ((70, 15, 150), (160, 50, 220), (250, 100, 190), (255, 205, 220)), 0.6),
)


def planet(random: Random) -> Image.Image:
    """In mode RGBa, which is quick to resize."""
    blob, colours, ringed = random.choice(_KINDS)
    size, edge = (SIDE, SIDE), (SIDE - _GLOBE) // 2
    surface = Clouds(random, (_GLOBE, _GLOBE), blob, 12).at(0)
    surface.putpalette(ramp({0: colours[0], 125: colours[1], 160: colours[2], 255: colours[3]}))
    light = glow(surface.size, (-24, -22, 46, 52)).point(
        [min(255, 22 + level * 3 // 2) for level in range(256)]
    )
    globe = ImageChops.multiply(surface.convert("RGB"), light.convert("RGB"))
    ImageDraw.Draw(disc := Image.new("L", globe.size)).ellipse((0, 0, _GLOBE - 1, _GLOBE - 1), 255)
    pen = ImageDraw.Draw(rings := Image.new("RGBA", size))
    if random.random() < ringed:
        for radius, colour in (
            (38, (*colours[2], 220)),
            (33, (0, 0, 0, 0)),
            (31, (*colours[3], 230)),
            (26, (0, 0, 0, 0)),
        ):
            pen.ellipse((48 - radius, 48 - radius * 0.27, 47 + radius, 47 + radius * 0.27), colour)
    image = rings.copy()
    image.paste(globe, (edge, edge), disc)
    image.alpha_composite(rings, (0, SIDE // 2), (0, SIDE // 2))
    return image.convert("RGBa").rotate(random.uniform(-30, 30), Image.Resampling.BILINEAR)
