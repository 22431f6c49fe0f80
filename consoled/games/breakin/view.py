"""The round field, as large as the display allows. A wide panel has the time and the cells left beside it."""

from functools import lru_cache
from math import cos, sin

from consoled.engine import (
    BLACK,
    CYAN,
    GREY,
    LARGE,
    ORANGE,
    PINK,
    RED,
    SMALL,
    TICK_RATE,
    WHITE,
    YELLOW,
    Canvas,
    Colour,
    Size,
    Sprite,
    banner,
    dim,
)

from . import art
from .honeycomb import BALL_RADIUS, CELLS, Cell
from .rules import CHORD, HALF_BAT, RIM
from .state import BreakInState, HivePhase

RIM_COLOUR: Colour = (60, 48, 130)
CLOCK_COLOUR: Colour = (110, 150, 230)
CLOCK_RADIUS = 90
BOARD = 32  # the room on each side of the field, on a wide panel


class Lens:
    """Where the field's units land on a display."""

    def __init__(self, size: Size) -> None:
        self.scale = size.height / (2 * RIM)
        self.x, self.y = size.width / 2, size.height / 2
        self.large = size.height > 100
        self.zoom = 3 if self.large else 1  # for letters and the bee

    def __call__(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.scale, self.y + y * self.scale


def draw(state: BreakInState, canvas: Canvas) -> None:
    lens, phase = Lens(canvas.size), state.phase
    if phase is HivePhase.TITLE:
        _draw_title(state, canvas, lens)
        return
    cells = state.hive.honeycomb.cells
    canvas.sprite(_rim(canvas.size))
    _centre(canvas, _comb(canvas.height, cells), lens.x, lens.y)
    if canvas.width > canvas.height:
        _draw_boards(canvas, state.scores[0], len(cells))
    if state.balls is not None and not canvas.size.round:
        canvas.text(canvas.width - 1, 1, f"♥{state.balls}", PINK, align="right")
    if not state.decided:
        _draw_clock(canvas, lens, state.clock_angle, state.scores[0])
    colour = (
        RED
        if phase in (HivePhase.LOST, HivePhase.GAME_OVER)
        else WHITE
        if state.tick < state.glow_until
        else CYAN
    )
    _draw_bat(canvas, lens, state.hive.bat.angle, colour)
    state.sparks.draw(canvas, state.tick, lens.scale, lens.x, lens.y)
    if phase is HivePhase.PLAY:
        state.trail.draw(
            canvas, ORANGE if state.hive.pace > 1.5 else (150, 200, 255), lens.scale, lens.x, lens.y
        )
    if phase in (HivePhase.SERVE, HivePhase.PLAY):
        canvas.ball(*lens(state.hive.ball.x, state.hive.ball.y), BALL_RADIUS * lens.scale + 0.3)
    if state.balls is not None and state.elapsed and phase in (HivePhase.LOST, HivePhase.SERVE):
        canvas.ball(lens.x, lens.y, 8.5 * lens.zoom, BLACK)
        top = lens.y - 3.5 * lens.zoom
        canvas.text(lens.x, top, f"♥{state.balls}", PINK, align="centre", font=LARGE, zoom=lens.zoom)
    elif phase is HivePhase.SERVE:
        canvas.ball(lens.x + 0.5, lens.y, 6.5 * lens.zoom, BLACK)
        top = lens.y - 3.5 * lens.zoom
        canvas.text(lens.x, top, state.wait.number, WHITE, align="centre", font=LARGE, zoom=lens.zoom)
    elif phase is HivePhase.GAME_OVER:
        banner(canvas, "Game over", RED, f"{len(cells)} to go")
    elif phase is HivePhase.WON:
        banner(canvas, "Sweet!", YELLOW, f"{state.elapsed / TICK_RATE:.1f} sec")
        _draw_bee(canvas, lens, state.tick, 170 - state.wait.ticks * 0.8, -62 + 10 * sin(state.tick / 12))


def _centre(canvas: Canvas, sprite: Sprite, x: float, y: float) -> None:
    canvas.sprite(sprite, x - sprite.width // 2, y - sprite.height // 2)


def _draw_title(state: BreakInState, canvas: Canvas, lens: Lens) -> None:
    _centre(canvas, _comb(canvas.height, state.bee.honeycomb.cells), lens.x, lens.y)
    width, height = round(144 * lens.scale), round(112 * lens.scale)
    canvas.shade(int(lens.x - width / 2), int(lens.y - height / 2), width, height, 0.5)  # the bee stands out
    canvas.text(*lens(0, -94), "BreakIn", YELLOW, align="centre", font=LARGE, zoom=lens.zoom)
    canvas.text(*lens(0, 72), "Empty it fast", CLOCK_COLOUR, align="centre", zoom=2 if lens.large else 1)
    state.sparks.draw(canvas, state.tick, lens.scale, lens.x, lens.y)
    _draw_bee(canvas, lens, state.tick, state.bee.x, state.bee.y)


def _draw_bee(canvas: Canvas, lens: Lens, tick: int, x: float, y: float) -> None:
    _centre(canvas, art.bee(tick // 5 % 2, lens.zoom), *lens(x, y))


def _draw_clock(canvas: Canvas, lens: Lens, angle: float, time: int) -> None:
    x, y = lens(cos(angle) * CLOCK_RADIUS, sin(angle) * CLOCK_RADIUS)
    font, zoom = (LARGE, 2) if lens.large else (SMALL, 1)
    top = y + 0.5 - font.height * zoom / 2
    canvas.text(x + 0.5, top, time, CLOCK_COLOUR, align="centre", font=font, zoom=zoom)


def _draw_bat(canvas: Canvas, lens: Lens, angle: float, colour: Colour) -> None:
    """A row of discs, which turns smoothly where a line's pixels would crawl."""
    out_x, out_y = cos(angle), sin(angle)
    x, y = lens(out_x * (CHORD + 3), out_y * (CHORD + 3))
    radius, half = (3.5, 10) if lens.large else (1.2, 4)
    step = (HALF_BAT * lens.scale - radius / 2) / half
    for place in range(-half, half + 1):
        canvas.ball(x - out_y * place * step, y + out_x * place * step, radius, colour)


def _draw_boards(canvas: Canvas, time: int, cells: int) -> None:
    for x, label, value in ((BOARD // 2, "Time", time), (canvas.width - BOARD // 2, "Cells", cells)):
        canvas.text(x, 24, label, GREY, align="centre")
        canvas.text(x, 32, value, YELLOW, align="centre", font=LARGE)


@lru_cache(maxsize=2)
def _rim(size: Size) -> Sprite:
    canvas, lens = Canvas(size), Lens(size)
    if lens.large:
        canvas.ring(lens.x, lens.y, lens.y - 3, dim(RIM_COLOUR, 0.4), 3)
    canvas.ring(lens.x, lens.y, lens.y, RIM_COLOUR, lens.zoom)
    return canvas.snapshot()


@lru_cache(maxsize=2)
def _comb(height: int, cells: frozenset[Cell]) -> Sprite:
    """The honeycomb on a display `height` pixels high. Empty cells leave faint wax."""
    size, places = _comb_layout(height)
    canvas = Canvas(size)
    for cell, x, y, honey, wax in places:
        canvas.sprite(honey if cell in cells else wax, x, y)
    return canvas.snapshot()


@lru_cache(maxsize=2)
def _comb_layout(height: int) -> tuple[Size, list[tuple[Cell, float, float, Sprite, Sprite]]]:
    """Its size, and for each cell the top left corner and the full and empty pictures."""
    lens = Lens(Size(height, height))
    size = Size(2 * round(72 * lens.scale), 2 * round(56 * lens.scale))
    wax = art.hexagon(art.WAX, lens.large)
    left, top = size.width / 2 - wax.width // 2, size.height / 2 - wax.height // 2
    places = []
    for cell in CELLS:
        honey = art.hexagon(art.cell_colour(cell), lens.large)
        places.append((cell, left + cell[0] * lens.scale, top + cell[1] * lens.scale, honey, wax))
    return size, places
