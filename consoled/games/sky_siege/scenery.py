"""What seldom changes: the night sky, the town, the scores, and the first screen."""

from functools import cache, lru_cache

from consoled.engine import (
    CYAN,
    GREY,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    WHITE,
    YELLOW,
    Canvas,
    Frame,
    Size,
    Sprite,
    dim,
)

from ..labels import PALE_COLOURS, draw_score
from . import art
from .pieces import GROUND, SKY, WIDTH
from .wave import BOMBER, LIFTER, MITE

SIDE = 32  # the width of each panel beside the field, on a wide display
Standing = tuple[int, int, int]  # a seat, its score and its lives
_WALL, _WINDOW, _EARTH = (36, 30, 72), (130, 100, 40), (70, 60, 130)


@cache
def backdrop(size: Size) -> Frame:
    canvas, small = Canvas(size), size.height < WIDTH
    for star in range(size.width * size.height // 220):
        x, y = (star * star * 7 + star * 29) % size.width, SKY + star * 17 % (size.height * 5 // 8)
        canvas.pixel(x, y, (45, 50, 85) if star % 3 else (70, 75, 110))
    if not small:
        _town(canvas)
    canvas.rect(0, size.height - 1 if small else GROUND, size.width, 2, _EARTH)
    return canvas.frame()


def _town(canvas: Canvas) -> None:
    """It is low behind the guns, where it must hide nothing, and tall beside the field."""
    left = (canvas.width - WIDTH) // 2
    for block, x in enumerate(range(0, canvas.width, 4)):
        beside = not left <= x < left + WIDTH
        height = 7 + block * block * 5 % 13 if beside else 1 + block * block * 3 % 5
        canvas.rect(x, GROUND - height, 4, height, _WALL)
        for floor in range(2, height, 3) if beside else ():
            if (block + floor) % 4:
                canvas.pixel(x + 1 + floor % 2, GROUND - floor, _WINDOW)
    if left:
        canvas.ball(canvas.width - 9, 35, 4, (150, 150, 130))
        canvas.ball(canvas.width - 11, 34, 3.5, (0, 0, 0))
        for x in (left - 1, left + WIDTH):
            canvas.rect(x, 0, 1, GROUND, _WALL)


def draw_scores(canvas: Canvas, standings: list[Standing], wave: int) -> None:
    """Over the ranks, which come in from behind it."""
    left = max(0, canvas.width - WIDTH) // 2
    canvas.rect(left, 0, WIDTH, SKY, (0, 0, 0))
    if canvas.width < WIDTH:
        _small_scores(canvas, standings)
        return
    for place, (seat, score, lives) in enumerate(standings):
        if left:
            canvas.sprite(_panel(seat, lives), seat * (WIDTH + SIDE + 1), 0)
            draw_score(canvas, seat * (WIDTH + SIDE + 1) + 9, 2, score, PALE_COLOURS[seat])
        else:
            draw_score(canvas, 33 * place, 0, score, PALE_COLOURS[seat])
            for life in range(lives):
                canvas.rect(33 * place + 21 + life % 3 * 3, life // 3 * 3, 2, 2, PLAYER_COLOURS[seat])
    if left:
        canvas.text(canvas.width // 2, 0, f"wave {wave}", GREY, align="centre")
        if len(standings) == 1:
            x = SIDE // 2 + (1 - standings[0][0]) * (WIDTH + SIDE)
            canvas.text(x, 2, "fire", GREY, align="centre")
            canvas.text(x, 9, "joins", GREY, align="centre")
    elif len(standings) == 1:
        canvas.text(WIDTH, 0, f"wave {wave}", GREY, align="right")


def _small_scores(canvas: Canvas, standings: list[Standing]) -> None:
    """There is room for one number, so two see their sum."""
    seats = [seat for seat, _, _ in standings]
    total = sum(score for _, score, _ in standings)
    draw_score(canvas, 0, 0, total, PALE_COLOURS[seats[0]] if len(seats) == 1 else WHITE)
    for seat, _, lives in standings:
        for life in range(lives):
            canvas.rect(31 - 2 * life, 3 * seat, 1, 2, PLAYER_COLOURS[seat])


@lru_cache(maxsize=4)
def _panel(seat: int, lives: int) -> Sprite:
    canvas = Canvas(Size(SIDE - 1, 23))
    canvas.sprite(PLAYER_MARKS[seat], 2, 2)
    for life in range(lives):
        canvas.sprite(art.gun(seat, False, False, False), 2 + life % 3 * 9, 10 + life // 3 * 7)
    return canvas.snapshot()


def draw_briefing(canvas: Canvas, age: int) -> None:
    """The controls, under a lifter that is shot again and again."""
    middle, small = canvas.width // 2, canvas.width < WIDTH
    if small:
        canvas.text(middle, 7, "<> fire", WHITE, align="centre")
        canvas.text(1, 14, "hit", YELLOW)
        canvas.sprite(art.invader(LIFTER, 0, False), 15, 14)
        return
    canvas.text(middle - 30, 9, "< >", CYAN)
    canvas.text(middle - 10, 9, "move", WHITE)
    canvas.text(middle - 30, 16, "fire", CYAN)
    canvas.text(middle - 10, 16, "shoot", WHITE)
    for row, words in enumerate(("hit gold:", "the rest", "fall")):
        canvas.text(middle - 30, 25 + 7 * row, words, dim(WHITE, 0.8) if row else YELLOW)
    x, fall = middle + 16, age % 100 - 55
    if fall < 0:
        canvas.rect(x + 2, 28, 1, 4, art.TETHER)
        canvas.rect(x - 4, 32, 14, 1, art.TETHER)
        canvas.sprite(art.invader(LIFTER, age // 15 % 2, False, fall > -5), x, 25)
    if (y := 31 + max(0, fall) * fall // 70) < 44:
        for offset, kind in (-8, MITE), (0, BOMBER), (8, MITE):
            canvas.sprite(art.invader(kind, 0, False) if fall < 0 else art.wreck(kind, False), x + offset, y)
