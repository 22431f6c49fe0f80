"""Words across a game: a goal, a level's name, the winner."""

from functools import lru_cache

from PIL import Image

from .canvas import Canvas
from .colour import BLACK, WHITE, Colour, dim
from .font import LARGE, SMALL, lettering
from .size import Size
from .sprite import Sprite


def banner(canvas: Canvas, headline: str, colour: Colour = WHITE, detail: str = "", y: float = 0.5) -> None:
    """A plate in the largest letters that fit, centred `y` (0 to 1) of the way down."""
    plate = _plate(canvas.size, headline, colour, detail)
    canvas.sprite(plate, (canvas.width - plate.width) // 2, canvas.height * y - plate.height // 2)


@lru_cache(maxsize=32)
def _plate(size: Size, headline: str, colour: Colour, detail: str) -> Sprite:
    zoom = max(1, min(size.width, size.height) // 64)
    colour = WHITE if size.mono else colour
    font = LARGE if LARGE.width(headline) * zoom <= size.width - 4 else SMALL
    lines = [lettering(headline, colour, font), *([lettering(detail, WHITE)] if detail else [])]
    width, height = max(line.width for line in lines) + 6, sum(line.height + 2 for line in lines) + 4
    plate = Image.new("RGB", (width, height), colour if size.mono else dim(colour, 0.45))
    plate.paste(BLACK, (1, 1, width - 1, height - 1))
    top = 3
    for line in lines:
        plate.paste(line.image, ((width - line.width) // 2, top), line.image)
        top += line.height + 2
    fitting = size.width // (width - 5)  # so that a long line stays on the canvas
    return Sprite(plate).scaled(max(1, min(zoom, fitting)))
