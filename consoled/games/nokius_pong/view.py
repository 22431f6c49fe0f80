"""The table, stretched to fill the display below the charge bars. At 84x48 it is pixel for pixel."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from consoled.engine import (
    GREY,
    LARGE,
    RAINBOW,
    SMALL,
    WHITE,
    YELLOW,
    Ball,
    Canvas,
    Colour,
    Size,
    Sparks,
    Sprite,
    banner,
    dim,
    fade,
    mix,
    seconds,
)

from .rules import (
    BOTTOM,
    CONTACT,
    FASTEST_MS,
    FORWARD,
    FULL_CHARGE,
    HALF_PADDLE,
    PADDLE_X,
    TOP,
    WIDTH,
    TableEvent,
)
from .state import NokiusPongState

PLAYERS = ((50, 235, 90), (255, 130, 20))
NAMES = ("Green", "Amber")
LINES = (50, 60, 110)
ICON = Sprite.from_text(
    """
    ggggg..aa...
    ............
    ..........aa
    gg........aa
    gg.ddggy..aa
    gg.ddggy..aa
    gg........aa
    gg........aa
    gg....ww....
    ......ww....
    ............
    llllllllllll
    """,
    {"g": PLAYERS[0], "d": dim(PLAYERS[0], 0.4), "a": PLAYERS[1], "y": YELLOW, "w": WHITE, "l": LINES},
)
SMALL_ICON = Sprite.from_text("###..##. ........ #....... #.###..# #......# .......# ....#... ........")
_GLOWS = (TableEvent.HIT, TableEvent.END_HIT, TableEvent.BLOCK, TableEvent.CATCH, TableEvent.FIRE)
_SPARK_LIFE = seconds(0.6)
_SPARKS = {
    TableEvent.END_HIT: (4, 5),
    TableEvent.BLOCK: (8, 8),
    TableEvent.CATCH: (5, 5),
    TableEvent.POINT: (16, 14),
}


class TableLayout(NamedTuple):
    left: float
    top: int  # the table's first row on the canvas
    across: float  # pixels for each of the table's
    down: float
    radius: float  # the ball's

    def place(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.across, self.top + (y - TOP) * self.down


class TableView:
    def __init__(self) -> None:
        self._bursts: deque[tuple[float, float, Sparks]] = deque(maxlen=3)
        self._trail: deque[tuple[float, float]] = deque(maxlen=5)
        self._sparks_until = 0
        self._glow_until = [0, 0]
        self._scorer: int | None = None

    def mark(self, tick: int, event: TableEvent, seat: int, thing: Ball) -> None:
        if event in _GLOWS:
            self._glow_until[seat] = tick + 8
        if event in _SPARKS:
            self._burst(tick, thing.x, thing.y, PLAYERS[seat], *_SPARKS[event])
        if event is TableEvent.POINT:
            self._scorer = seat
            self._trail.clear()

    def watch(self, state: NokiusPongState) -> None:
        tick, ball = state.tick, state.table.ball
        if not state.wait.ticks and tick % max(1, state.table.step_ms // 5) == 0:
            self._trail.appendleft((ball.x, ball.y))
        if state.winner is not None and tick % 30 == 0:
            turn = tick // 30
            self._burst(tick, 12 + turn * 23 % 60, (14, 43)[turn % 2], RAINBOW[turn % 8], 12, 7)

    def draw(self, state: NokiusPongState, canvas: Canvas) -> None:
        table, layout, tick = state.table, _layout(canvas.size), state.tick
        pulse = tick % 60 < 30 and FULL_CHARGE in table.charges
        scorer = self._scorer if state.wait.ticks else None
        canvas.sprite(_backdrop(canvas.size, tuple(state.scores), tuple(table.charges), pulse, scorer))
        for seat in (0, 1):
            colour = PLAYERS[seat]
            if tick < self._glow_until[seat] or (pulse and table.charges[seat] == FULL_CHARGE):
                colour = mix(colour, WHITE, 0.75)
            _draw_paddle(canvas, layout, seat, table.paddles[seat].position, colour)
        if tick < self._sparks_until:
            for x, y, sparks in self._bursts:
                sparks.draw(canvas, tick, layout.down, *layout.place(x, y))
        if state.winner is not None:
            words = f"{NAMES[state.winner]} wins" if canvas.width > 32 else NAMES[state.winner]
            banner(canvas, words, PLAYERS[state.winner], "" if canvas.width > 32 else "wins", y=0.6)
            return
        if state.wait.ticks and not any(state.scores):
            zoom = 2 if canvas.height > 32 else 1
            x, y = layout.place(WIDTH / 2, 38.5 if table.ball.y < 28.5 else 18.5)
            canvas.text(x, y - 3.5 * zoom, state.wait.number, YELLOW, align="centre", font=LARGE, zoom=zoom)
        for seat, shot in table.shots.items():
            _draw_shot(canvas, layout, shot, PLAYERS[seat])
        self._draw_ball(canvas, layout, table.ball, table.step_ms)

    def _burst(self, tick: int, x: float, y: float, colour: Colour, count: int, reach: float) -> None:
        """Each burst is kept with its own place, as the table is stretched more one way than the other."""
        sparks = Sparks(life=_SPARK_LIFE)
        sparks.burst(tick, 0, 0, colour, count, reach)
        self._bursts.append((x, y, sparks))
        self._sparks_until = tick + _SPARK_LIFE

    def _draw_ball(self, canvas: Canvas, layout: TableLayout, ball: Ball, step_ms: int) -> None:
        x, y = layout.place(ball.x, ball.y)
        if canvas.mono:
            canvas.rect(x - 0.5, y - 0.5, 2, 2, WHITE)
            return
        left, top, across, down, _ = layout
        for (past_x, past_y), shade in zip(self._trail, _trail_shades(step_ms), strict=False):
            canvas.pixel(left + past_x * across, top + (past_y - TOP) * down, shade)
        canvas.ball(x, y, layout.radius)


@lru_cache(maxsize=40)
def _trail_shades(step_ms: int) -> tuple[Colour, ...]:
    """The trail goes from cold to hot as the ball gains pace."""
    return fade(mix((255, 70, 30), (70, 150, 255), min(1, (step_ms - FASTEST_MS) / 30)), 5)


@lru_cache(maxsize=5)
def _layout(size: Size) -> TableLayout:
    if size.mono:
        return TableLayout(0, TOP, 1, 1, 1)
    top = 11 if size.height > 32 else 7
    down = (size.height - 1 - top) / (BOTTOM - TOP)
    # The original's paddles are not quite centred; here they are, with room for the larger ball.
    across = (size.width - 2) / WIDTH
    left = size.width / 2 - sum(PADDLE_X) / 2 * across
    return TableLayout(left, top, across, down, radius=1.5 if size.height > 32 else 1)


def _draw_paddle(canvas: Canvas, layout: TableLayout, seat: int, position: float, colour: Colour) -> None:
    """Its face is where the ball, as drawn, touches it."""
    x, y = layout.place(PADDLE_X[seat] + CONTACT * FORWARD[seat], position)
    paddle = _paddle(layout, colour)
    x -= FORWARD[seat] * (layout.radius + paddle.width / 2)
    canvas.sprite(paddle, x - paddle.width / 2 + 0.5, y - paddle.height / 2 + 0.5)


@lru_cache(maxsize=8)
def _paddle(layout: TableLayout, colour: Colour) -> Sprite:
    width, length = round(2 * layout.across + 0.4), round(2 * HALF_PADDLE * layout.down)
    end = round(length / 4)
    rows = "e" * end + "m" * (length - 2 * end) + "e" * end
    art = " ".join(row * width for row in rows)
    return Sprite.from_text(art, {"m": colour, "e": mix(colour, WHITE, 0.5)})


def _draw_shot(canvas: Canvas, layout: TableLayout, shot: Ball, colour: Colour) -> None:
    x, y = layout.place(shot.x, shot.y)
    bolt = _bolt(colour, shot.dx > 0, canvas.mono)
    canvas.sprite(bolt, x + (1.5 - bolt.width if shot.dx > 0 else -0.5), y - 1)


@lru_cache(maxsize=8)
def _bolt(colour: Colour, rightward: bool, mono: bool) -> Sprite:
    art = "....mm. m.mmmmm ....mm." if mono else "...dmm. ddmmwww ...dmm."
    bolt = Sprite.from_text(art, {"d": dim(colour, 0.45), "m": colour, "w": WHITE})
    return bolt if rightward else bolt.mirrored()


@lru_cache(maxsize=4)
def _backdrop(
    size: Size, scores: tuple[int, ...], charges: tuple[int, ...], pulse: bool, scorer: int | None
) -> Sprite:
    canvas, top, middle = Canvas(size), _layout(size).top, size.width // 2
    canvas.sprite(_ground(size))
    font = LARGE if top >= TOP else SMALL
    gap = 2 if size.width == 32 else 4
    length = min(middle - gap - font.width("10") - 1, 40)
    canvas.rect(middle - gap // 2, (top - 2) // 2, gap, 1, GREY)
    for seat in (0, 1):
        colour = WHITE if seat == scorer else PLAYERS[seat]
        x, y = middle - FORWARD[seat] * gap, (top - font.height - 1) // 2
        canvas.text(x, y, scores[seat], colour, align="left" if seat else "right", font=font)
        _draw_bar(canvas, seat, y, length, font.height, charges[seat], pulse)
    return canvas.snapshot()


def _draw_bar(canvas: Canvas, seat: int, y: int, length: int, height: int, charge: int, pulse: bool) -> None:
    colour = PLAYERS[seat]
    left, full = seat * (canvas.width - length), charge == FULL_CHARGE
    if full and pulse and length >= SMALL.width("fire"):
        canvas.text(left + length // 2, y + (height - 5) // 2, "fire", align="centre")
        return
    canvas.outline(left, y, length, height, WHITE if full or canvas.mono else dim(colour, 0.4))
    filled = (length - 2) * charge // FULL_CHARGE
    x = left + (length - 1 - filled if seat else 1)
    canvas.rect(x, y + 1, filled, height - 2, colour)
    canvas.rect(x, y + 1, filled, 1, mix(colour, WHITE, 0.5))


@lru_cache(maxsize=2)
def _ground(size: Size) -> Sprite:
    canvas, top = Canvas(size), _layout(size).top
    canvas.rect(0, top - 1, size.width, 1, WHITE if size.mono else LINES)
    if size.mono:
        return canvas.snapshot()  # a net would hide the ball
    canvas.rect(0, size.height - 1, size.width, 1, LINES)
    for y in range(top + 1, size.height - 2, 4):
        canvas.rect(size.width // 2 - 1, y, 2, 2, dim(LINES, 0.6))
    return canvas.snapshot()
