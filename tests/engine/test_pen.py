"""The pen reaches Pillow's private core, so it is held to the public `ImageDraw`."""

from random import Random

from PIL import Image
from PIL.ImageDraw import ImageDraw

from consoled.engine.pillow_core import Pen


def test_it_draws_as_image_draw_does():
    random = Random(1)
    for colour in ((200, 30, 90), "red") * 100:
        box = sorted(random.uniform(-8, 40) for _ in range(4))
        corners = [(random.uniform(-8, 40), random.uniform(-8, 40)) for _ in range(4)]
        width = random.randint(1, 3)
        for shape, arguments, public, theirs in (
            (Pen.line, (box, width), ImageDraw.line, (box, colour, width)),
            (Pen.ring, (box, width), ImageDraw.ellipse, (box, None, colour, width)),
            (Pen.disc, (box,), ImageDraw.ellipse, (box, colour)),
            (Pen.polygon, (corners,), ImageDraw.polygon, (corners, colour)),
        ):
            drawn, expected = Image.new("RGBX", (32, 32)), Image.new("RGBX", (32, 32))
            shape(Pen(drawn, colour), *arguments)
            public(ImageDraw(expected), *theirs)
            assert drawn == expected


def test_a_width_of_nothing_draws_nothing():
    """Some releases of `ImageDraw` draw a thin line, and others none."""
    pen = Pen(image := Image.new("RGBX", (32, 32)), "red")
    pen.line((2, 2, 20, 20), 0)
    pen.ring((2, 2, 20, 20), 0)
    assert not any(image.convert("RGB").tobytes())
