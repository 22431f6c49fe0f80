"""Test patterns, each of which shows up one wiring fault."""

from collections.abc import Callable

from consoled.engine import BLACK, LARGE, RAINBOW, SMALL, WHITE, Canvas, dim, seconds

from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.screen import Screen


def bands(canvas: Canvas) -> None:
    """Four numbered bands. With the E line missing, 2 and 4 are dark or doubled."""
    height = canvas.height // 4
    for band in range(4):
        canvas.rect(0, band * height, canvas.width, height, dim(RAINBOW[band * 2], 0.3))
        canvas.rect(0, band * height, canvas.width * (band + 1) // 8, 1, WHITE)
        font = LARGE if height >= 9 else SMALL
        if height >= 6:
            canvas.text(
                canvas.width // 2, band * height + (height - font.height + 1) // 2, band + 1, font=font
            )


def colours(canvas: Canvas) -> None:
    """Each colour with its name. If they disagree, `colour_order` is wrong."""
    height = canvas.height // 3
    for band, (name, colour) in enumerate(
        (("red", (255, 0, 0)), ("green", (0, 255, 0)), ("blue", (0, 0, 255)))
    ):
        canvas.rect(0, band * height, canvas.width, height, colour)
        if height >= 7:
            canvas.text(canvas.width // 2, band * height + height // 2 - 2, name, BLACK, align="centre")


def frame(canvas: Canvas) -> None:
    """An unbroken border and cross. A wrong mapping, addressing or rotation breaks or turns them."""
    canvas.outline(0, 0, canvas.width, canvas.height, WHITE)
    canvas.line(0, 0, canvas.width - 1, canvas.height - 1, RAINBOW[3])
    canvas.line(canvas.width - 1, 0, 0, canvas.height - 1, RAINBOW[0])
    if canvas.height >= 24:
        canvas.text(canvas.width // 2, 3, "top", align="centre")


def white(canvas: Canvas) -> None:
    """The most current that the panel can draw. A weak supply shows as red edges or flicker."""
    canvas.fill(WHITE)


PATTERNS: tuple[Callable[[Canvas], None], ...] = (bands, colours, frame, white)
_LEAST_SHOWN = seconds(0.35)  # or a held stick would strobe the whole panel


class Patterns(Screen):
    place = 0

    def update(self, keys: Keys) -> None:
        if keys.back or (keys.fire and self.place == len(PATTERNS) - 1):
            self.close()
        elif keys.fire or (keys.dx and self.age >= _LEAST_SHOWN):
            self.place, self.age = (self.place + (keys.fire or keys.dx)) % len(PATTERNS), 0

    def draw(self, area: DrawingArea) -> None:
        PATTERNS[self.place](area.canvas)
