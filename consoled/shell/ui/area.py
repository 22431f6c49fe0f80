"""The part of a display that screens write on, in units that keep text the same size to the eye."""

from functools import lru_cache

from consoled.engine import (
    BLACK,
    CYAN,
    LARGE,
    SMALL,
    WHITE,
    Canvas,
    Colour,
    Font,
    Size,
    Sprite,
    dim,
    lettering,
)

LINE = 7  # the height of a line of small text, with its gaps
_SCROLL_TICKS = 5  # for each pixel


def is_tiny(display: Size) -> bool:
    """Whether it has room for one line only."""
    return min(display.width, display.height) < 24


def scroll_ticks(display: Size) -> int:
    """How long a line that is too wide takes to move by a pixel."""
    return _SCROLL_TICKS * 3 // 2 if is_tiny(display) else _SCROLL_TICKS


class DrawingArea:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.mono = canvas.mono
        # A 4:3 rectangle is the roomiest that suits text inside a circle.
        across, down = (
            (canvas.width * 4 // 5, canvas.height * 3 // 5) if canvas.size.round else canvas.size[:2]
        )
        self.zoom = zoom = max(1, min(across // 64, down // 48))
        self.width, self.height = across // zoom, down // zoom
        self.tiny = is_tiny(canvas.size)
        self.left = (canvas.width - self.width * zoom) // 2
        self.top = (canvas.height - self.height * zoom) // 2

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        zoom = self.zoom
        self.canvas.rect(self.left + x * zoom, self.top + y * zoom, width * zoom, height * zoom, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        """A black rectangle with a coloured edge."""
        self.rect(x, y, width, height, WHITE if self.mono else colour)
        self.rect(x + 1, y + 1, width - 2, height - 2, BLACK)

    def sprite(self, sprite: Sprite, x: int, y: int) -> None:
        self._place(sprite if self.zoom == 1 else enlarged(sprite, self.zoom), x, y)

    def text(
        self, x: int, y: int, text: str, colour: Colour = WHITE, font: Font = SMALL, end: bool = False
    ) -> None:
        """Starts at x or, with `end`, ends there."""
        sprite = lettering(text, colour, font, self.zoom)
        self._place(sprite, x - sprite.width // self.zoom if end else x, y)

    def line(self, y: int, text: str, colour: Colour = WHITE, age: int = 0, font: Font = SMALL) -> None:
        """Centred if it fits. If not, it waits a moment and then scrolls as `age` grows."""
        sprite = lettering(text, colour, font, self.zoom)
        if (width := sprite.width // self.zoom) <= self.width:
            self._place(sprite, (self.width - width) // 2, y)
            return
        lap = width + 10
        x = -max(0, age // scroll_ticks(self.canvas.size) % (lap + 10) - 10)
        self._place(sprite, x, y)
        self._place(sprite, x + lap, y)

    def headline(self, y: int, text: str, colour: Colour, age: int = 0) -> None:
        """Seven rows, in large letters where they fit."""
        if LARGE.width(text) <= self.width:
            self.line(y, text, colour, font=LARGE)
        else:
            self.line(y + 1, text, colour, age)

    def heading(self, text: str, age: int, colour: Colour = CYAN) -> int:
        """Draws a page's title, and returns the first free row."""
        self.line(1, text, colour, age)
        self.rect(0, 7, self.width, 1, WHITE if self.mono else dim(colour, 0.35))
        return 9

    def ticker(self, text: str, colour: Colour, age: int, place: int = 0, count: int = 0) -> None:
        """All that a tiny display has room for: one line, and a dot that marks the place in a list."""
        self.line((self.height - 6) // 2, text, colour, age)
        if count > 1:
            self.rect(place * (self.width - 1) // (count - 1), self.height - 1, 1, 1, WHITE)

    def _place(self, enlarged: Sprite, x: int, y: int) -> None:
        self.canvas.sprite(enlarged, self.left + x * self.zoom, self.top + y * self.zoom)


@lru_cache(maxsize=96)
def enlarged(sprite: Sprite, zoom: int) -> Sprite:
    return sprite.scaled(zoom)
