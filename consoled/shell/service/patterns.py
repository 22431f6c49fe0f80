"""Test patterns, each of which shows up one wiring fault."""

from collections.abc import Callable, Sequence
from functools import partial

from consoled.engine import (
    BLACK,
    LARGE,
    RAINBOW,
    SMALL,
    WHITE,
    YELLOW,
    Canvas,
    Size,
    Sprite,
    dim,
    lettering,
    seconds,
)
from consoled.hal.tile import Tile

from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.screen import Screen

Pattern = Callable[[Canvas], None]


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
        word = lettering("top", WHITE, SMALL, zoom := max(1, min(canvas.width, canvas.height) // 64))
        canvas.sprite(word, canvas.width // 2 - word.width // 2, 3 * zoom)


def white(canvas: Canvas) -> None:
    """The most current that the panel can draw. A weak supply shows as red edges or flicker."""
    canvas.fill(WHITE)


def numbered(tiles: Sequence[Tile], canvas: Canvas) -> None:
    """Each panel's place on its cable, and an arrow. With the right layout, all point up inside one border."""
    for tile in tiles:
        canvas.rect(
            tile.x, tile.y, tile.width, tile.height, dim(RAINBOW[tile.number * 3 % len(RAINBOW)], 0.3)
        )
        zoom = max(1, min(tile.width // 20, tile.height // 14))
        number = lettering(str(tile.number), WHITE, LARGE, zoom)
        x = tile.x + (tile.width - number.width - 7 * zoom) // 2
        y = tile.y + (tile.height - number.height) // 2
        canvas.sprite(_ARROW.scaled(zoom), x, y)
        canvas.sprite(number, x + 7 * zoom, y)
    canvas.outline(0, 0, canvas.width, canvas.height, WHITE)


def on_each(tiles: Sequence[Tile], pattern: Pattern, canvas: Canvas) -> None:
    """Repeats a pattern on each panel, as any one of them can have the fault."""
    panel = Canvas(Size(tiles[0].width, tiles[0].height))
    pattern(panel)
    for tile in tiles:
        canvas.sprite(panel.snapshot(), tile.x, tile.y)


_ARROW = Sprite.from_text("..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#..", {"#": YELLOW})
_LEAST_SHOWN = seconds(0.35)  # or a held stick would strobe the whole panel


class Patterns(Screen):
    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.place = 0
        self._patterns: list[Pattern] = [bands, colours, frame, white]
        if len(tiles) > 1:
            self._patterns[:2] = (
                partial(numbered, tiles),
                *(partial(on_each, tiles, one) for one in (bands, colours)),
            )

    def update(self, keys: Keys) -> None:
        if keys.back or (keys.fire and self.place == len(self._patterns) - 1):
            self.close()
        elif keys.fire or (keys.dx and self.age >= _LEAST_SHOWN):
            self.place, self.age = (self.place + (keys.fire or keys.dx)) % len(self._patterns), 0

    def draw(self, area: DrawingArea) -> None:
        self._patterns[self.place](area.canvas)
