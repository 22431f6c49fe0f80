"""The wall of bricks, under a line for the score. A wide panel moves the level and the balls to its sides."""

from functools import lru_cache

from consoled.engine import (
    CYAN,
    GREY,
    LARGE,
    ORANGE,
    RAINBOW,
    RED,
    WHITE,
    YELLOW,
    Canvas,
    Colour,
    Size,
    Sparks,
    Sprite,
    banner,
    dim,
    mix,
    seconds,
)
from consoled.engine.bolt import Bolt
from consoled.engine.grid_court import SIDE, GridBall
from consoled.engine.grid_faces import draw_face
from consoled.engine.grid_view import CourtView, Grid

from .level import COLOURS
from .state import BreakOutState

PAINT = dict(zip(COLOURS, (*RAINBOW, (200, 205, 220)), strict=True))
FRAME = (50, 60, 120)
ICON = Sprite.from_text(
    """
    rrr.rrrr.rrr
    rrr.rrrr.rrr
    ............
    ooo.oooo.ooo
    ooo.oooo.ooo
    ............
    yyy.........
    yyy....ww...
    .......ww...
    ............
    ...cccccc...
    ...cccccc...
    """,
    {"r": RED, "o": ORANGE, "y": YELLOW, "w": WHITE, "c": CYAN},
)
SMALL_ICON = Sprite.from_text("######## ######## ###..### ........ ....#... ........ ........ ..###...")
Bricks = tuple[tuple[tuple[int, int], str], ...]


class BreakOutView:
    def __init__(self, state: BreakOutState) -> None:
        self.court = CourtView((CYAN,))
        self._debris = Sparks(life=seconds(0.6), gravity=1.5)
        self._bolt = Bolt()
        self.watch(state)

    def watch(self, state: BreakOutState) -> None:
        court, tick = state.court, state.tick
        ball = GridBall(*court.ball[:2]) if court.wait.ticks else court.ball
        self.court.watch(ball, (court.paddles[0].cell,), court.step_ms)
        if state.winner == 0 and tick % 30 == 0:
            turn = tick // 30
            self._debris.burst(tick, (0.6, 6.4)[turn % 2], turn % 3 * 1.5, RAINBOW[turn % 8], 12, 1.6)

    def shatter(self, tick: int, x: int, y: int, letter: str) -> None:
        self._debris.burst(tick, x, y, PAINT[letter], count=9, reach=1.3)

    def bolt(self, tick: int, start: tuple[int, int], end: tuple[int, int]) -> None:
        self._bolt.strike(tick, start, end)

    def splash(self, tick: int) -> None:
        self._debris.burst(tick, self.court.x, SIDE - 2, WHITE, count=12, reach=2)

    def draw(self, state: BreakOutState, canvas: Canvas) -> None:
        if canvas.mono:
            self._draw_matrix(state, canvas)
            return
        grid = _grid(canvas.size)
        if not state.decided:
            self._draw_play(state, canvas, grid)
        else:
            _draw_end(state, canvas, state.winner == 0)
        self._debris.draw(canvas, state.tick, grid.across, *grid.centre(0, 0))

    def _draw_play(self, state: BreakOutState, canvas: Canvas, grid: Grid) -> None:
        bricks = tuple(state.bricks.items())
        canvas.sprite(_scene(canvas.size, bricks, state.scores[0], state.level_number, state.balls))
        # The ball is drawn entering a brick before the rules take it away, so the brick lights up first.
        x, y = round(self.court.x), round(self.court.y)
        if (x, y) == state.court.ball.stepped()[:2] and (letter := state.bricks.get((x, y))):
            _draw_brick(canvas, grid, x, y, mix(PAINT[letter], WHITE, 0.55))
        self._bolt.draw(canvas, state.tick, grid.centre)
        self.court.draw(canvas, grid, YELLOW if state.charged else WHITE)
        if state.fresh and state.court.wait.ticks:
            _announce_level(state, canvas, grid)

    def _draw_matrix(self, state: BreakOutState, canvas: Canvas) -> None:
        wait = state.court.wait.ticks
        if state.decided:
            draw_face(canvas, state.winner == 0, WHITE, 0, 0, state.tick)
        elif state.fresh and wait > seconds(2):
            number = state.level_number
            canvas.text(4, 1, f"L{number}" if number < 10 else number, align="centre")
        elif not state.fresh and wait > seconds(1):
            for ball in range(state.balls):
                canvas.rect(5 - 2 * state.balls + 4 * ball, 3, 2, 2, WHITE)
        else:
            for x, y in state.bricks:
                canvas.pixel(x, y, WHITE)
            self.court.draw_cells(canvas, not wait or wait % 60 < 44)


def _announce_level(state: BreakOutState, canvas: Canvas, grid: Grid) -> None:
    wait, words = state.court.wait, f"Level {state.level_number}"
    if wait.ticks <= seconds(2):
        x, y = grid.centre(5.5 if state.court.ball.x < SIDE / 2 else 1.5, 4.7)
        canvas.text(x, y - 3, wait.number, YELLOW, align="centre", font=LARGE)
    elif canvas.height > 32:
        banner(canvas, words, YELLOW, state.level.name, y=0.72)
    else:
        canvas.text(canvas.width // 2, 22, words, YELLOW, align="centre")


def _draw_end(state: BreakOutState, canvas: Canvas, won: bool) -> None:
    middle, colour = canvas.width // 2, YELLOW if won else ORANGE
    if canvas.height > 32:
        draw_face(canvas, won, colour, middle, 20, state.tick, zoom=2)
        canvas.text(middle, 40, "You win!" if won else "Game over", colour, align="centre", font=LARGE)
        canvas.text(middle, 52, state.scores[0], align="centre", font=LARGE)
    else:
        draw_face(canvas, won, colour, middle, 11, state.tick)
        canvas.text(middle, 22, state.scores[0], align="centre", font=LARGE)


@lru_cache(maxsize=4)
def _grid(size: Size) -> Grid:
    across = size.height // SIDE
    return Grid((size.width - size.height) // 2, 6 + across // 4, across, across - 1)


@lru_cache(maxsize=2)
def _scene(size: Size, bricks: Bricks, score: int, level: int, balls: int) -> Sprite:
    canvas, grid, side = Canvas(size), _grid(size), size.height
    left, large = grid.left, side > 32
    canvas.outline(left - (not large), grid.top - 1, side + 2 * (not large), side, FRAME)
    for (x, y), letter in bricks:
        _draw_brick(canvas, grid, x, y, PAINT[letter])
    canvas.text(left + 1, large, score)
    if left:
        zoom = side // 32
        canvas.text(left // 2, 8 * zoom, "Level" if large else "Lv", GREY, align="centre")
        canvas.text(left // 2, 6 * zoom + 10, level, YELLOW, align="centre", font=LARGE, zoom=zoom)
    elif large:
        canvas.text(34, 1, f"L{level}", YELLOW, align="centre")
    for ball in range(3):
        colour = WHITE if ball < balls else dim(GREY, 0.3)
        if left:
            canvas.ball(size.width - left // 2, side * (0.7 - 0.2 * ball), grid.across * 0.4, colour)
        elif large:
            canvas.ball(side - 3 - 5 * ball, 3, 2, colour)
        else:
            canvas.rect(side - 2 - 3 * ball, 2, 2, 2, colour)
    return canvas.snapshot()


def _draw_brick(canvas: Canvas, grid: Grid, x: int, y: int, colour: Colour) -> None:
    margin = grid.across // SIDE
    brick = _brick(colour, margin > 0)
    canvas.sprite(brick, grid.left + x * grid.across + margin, grid.top + y * grid.down + margin)


@lru_cache(maxsize=36)
def _brick(colour: Colour, large: bool) -> Sprite:
    """The gaps around it are wide, as the ball can slip between two bricks that meet at a corner."""
    art = "hllllm lmmmmd lmmmmd lmmmmd mddddd" if large else "lmm mmd"
    light, shine = mix(colour, WHITE, 0.35), mix(colour, WHITE, 0.75)
    return Sprite.from_text(art, {"h": shine, "l": light, "m": colour, "d": dim(colour, 0.5)})
