"""The stadium. One unit of the pitch is one pixel; a wide panel adds a scoreboard on each side."""

from functools import lru_cache

from consoled.engine import (
    GREY,
    LARGE,
    RAINBOW,
    WHITE,
    YELLOW,
    Canvas,
    Size,
    Sprite,
    banner,
    dim,
    mix,
)

from .rules import BLOCK_Y, CENTRE, GOAL_HALF_WIDTH, RADIUS, SIDE, WALL
from .state import SoccerPongState

TEAMS = ((60, 150, 255), (255, 70, 50))
NAMES = ("Blue", "Red")
GRASS = ((6, 62, 20), (10, 78, 26))
CHALK = (62, 132, 72)
ICON = Sprite.from_text(
    """
    ....wwww....
    ..wwwkkwww..
    .kkwwwwwwkk.
    .kwwwkkwwwk.
    wwwwkkkkwwww
    wwwkkkkkkwww
    wwwwkkkkwwww
    kkwwwkkwwwkk
    .kwwwwwwwwk.
    .wwkkwwkkww.
    ..wkkwwkkw..
    ....wwww....
    """,
    {"w": WHITE, "k": (50, 60, 90)},
)
SMALL_ICON = Sprite.from_text("..####.. .##..##. ######## #.#..#.# #.#..#.# ######## .#.##.#. ..####..")


def draw(state: SoccerPongState, canvas: Canvas) -> None:
    pitch, tick, left = state.pitch, state.tick, (canvas.width - SIDE) // 2
    canvas.sprite(_stadium(canvas.size, *state.scores))
    for seat in (0, 1):
        block = _block(seat, pitch.half_block, tick < state.glow_until[seat])
        canvas.sprite(block, left + pitch.blocks[seat].position - pitch.half_block + 0.5, BLOCK_Y[seat] - 1)
    if state.cheer.ticks or state.over:
        state.sparks.draw(canvas, tick, left=left)
        words = f"{NAMES[state.scorer]} wins" if state.decided else "Goal!"
        banner(canvas, words, TEAMS[state.scorer], "{} - {}".format(*state.scores))
        return
    if pitch.resting:
        for seat, y in enumerate((43, 16)):
            if not pitch.ready[seat] and tick % 80 < 56:
                canvas.text(left + CENTRE, y, "< move >", YELLOW, align="centre")
    else:
        hot = not state.classic and pitch.ball.speed > 1.6 * pitch.ball_speed
        state.trail.draw(canvas, (255, 150, 30) if hot else (190, 230, 150), left=left)
    canvas.ball(left + pitch.ball.x, pitch.ball.y, RADIUS + 0.1)


@lru_cache(maxsize=16)
def _block(seat: int, half_length: float, glowing: bool) -> Sprite:
    colour = WHITE if glowing else TEAMS[seat]
    end = round(half_length / 2)
    row = "e" * end + "m" * (int(2 * half_length) - 2 * end) + "e" * end
    return Sprite.from_text(f"{row} {row}", {"m": colour, "e": mix(colour, WHITE, 0.4)})


@lru_cache(maxsize=4)
def _stadium(size: Size, *scores: int) -> Sprite:
    canvas = Canvas(size)
    canvas.sprite(_ground(size))
    for seat, score in enumerate(scores):
        if size.width > SIDE:
            x = (16, size.width - 16)[seat]
            canvas.text(x, 27, score, TEAMS[seat], align="centre", font=LARGE, zoom=2)
        else:
            canvas.text(5, (35, 22)[seat], score, mix(TEAMS[seat], WHITE, 0.15), font=LARGE)
    return canvas.snapshot()


@lru_cache(maxsize=2)
def _ground(size: Size) -> Sprite:
    canvas, left = Canvas(size), (size.width - SIDE) // 2
    mouth, post = 2 * GOAL_HALF_WIDTH, left + SIDE // 2 - GOAL_HALF_WIDTH
    if left:
        _draw_stands(canvas)
    canvas.rect(left, 0, SIDE, SIDE, dim(GREY, 0.35))
    for stripe in range(10):
        canvas.rect(left + WALL, WALL + stripe * 6, SIDE - 2 * WALL, 6, GRASS[stripe % 2])
    canvas.outline(left + 1, 1, SIDE - 2, SIDE - 2, GREY)
    canvas.rect(left + WALL, CENTRE - 1, SIDE - 2 * WALL, 2, mix(GRASS[0], CHALK, 0.6))
    canvas.ring(left + CENTRE, CENTRE, 9, CHALK)
    for seat, (goal_y, area_y) in enumerate(((SIDE - WALL, SIDE - 14), (0, 1))):
        canvas.outline(post - 3, area_y, mouth + 6, 13, CHALK)
        canvas.rect(post - 3, (SIDE - WALL, 1)[seat], mouth + 6, 1, GREY)
        for x in range(mouth):
            for y in range(WALL):
                canvas.pixel(post + x, goal_y + y, dim(TEAMS[seat], 0.6 if (x + y) % 2 else 0.15))
        for x in (post - 1, post + mouth):
            canvas.rect(x, goal_y, 1, WALL, WHITE)
    return canvas.snapshot()


def _draw_stands(canvas: Canvas) -> None:
    for seat, left in enumerate((0, canvas.width - 32)):
        for y in (*range(1, 14, 3), *range(49, 63, 3)):
            for x in range(1 + y % 2, 30, 3):
                shirt = TEAMS[seat] if (x * 7 + y * 3) % 5 else RAINBOW[(x + y) % len(RAINBOW)]
                canvas.rect(left + x, y, 2, 2, dim(shirt, 0.25 + (x * y) % 3 * 0.1))
        canvas.text(left + 16, 19, NAMES[seat], TEAMS[seat], align="centre")
