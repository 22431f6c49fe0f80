"""Pictures, each made on first use."""

from functools import cache, lru_cache
from math import cos, sin, tau

from consoled.engine import (
    BLACK,
    ORANGE,
    PANEL,
    PLAYER_COLOURS,
    WHITE,
    Canvas,
    Colour,
    Sprite,
    dim,
    mix,
)

from .court import BOTTOM, LEFT, MIDDLE, POST, RIGHT, SEATS, SIZE, TOP, Court, place
from .rules import HALF_BAT

WISP, CHALK = (215, 90, 255), (110, 220, 150)
_LINES, _STONE, _RIM, _WATER = (14, 62, 40), (44, 48, 70), (120, 128, 160), (20, 92, 104)
_LETTERS = dict(zip("bryi", PLAYER_COLOURS, strict=True))
ICON = Sprite.from_text(
    "ss..rrrr..ss s..........s ............ y........... y......ww... y......ww..i "
    "y....g.....i ....g......i ...........i ............ s..........s ss.bbbb...ss",
    {**_LETTERS, "s": _RIM, "w": WHITE, "g": (60, 130, 255)},
)
SMALL_ICON = Sprite.from_text("...###.. ........ #....... #...#..# #......# .......# ........ ..###...")
_GHOST = ".#####. ##k#k## ##k#k## .#####. ...####"
_UPRIGHT_GHOST = ".###. ##### #k#k# ##### .###. .##.. ..##."


def lay(
    canvas: Canvas, seat: int, along: float, depth: float, length: int, thickness: int, colour: Colour
) -> None:
    """A rectangle on a seat's side."""
    x, y = place(seat, along, depth + thickness * (seat in (BOTTOM, RIGHT)))
    canvas.rect(x, y, *((length, thickness) if seat < LEFT else (thickness, length)), colour)


@lru_cache(maxsize=4)
def scene(court: Court, lives: tuple[int, ...], full: int) -> Sprite:
    """All that changes only with a life or a court."""
    canvas = Canvas(PANEL)
    canvas.sprite(_floor(court))
    for seat in SEATS:
        if lives[seat]:
            _goal(canvas, seat, lives[seat], full)
        else:
            canvas.sprite(_wall(seat))
    canvas.sprite(_posts())
    return canvas.snapshot()


@cache
def bat(seat: int, glow: float) -> Sprite:
    """`glow` is from -1, dark, to 1, white."""
    colour = mix(PLAYER_COLOURS[seat], WHITE if glow > 0 else BLACK, abs(glow))
    inner = "#" * (2 * HALF_BAT - 2)
    sprite = Sprite.from_text(f"d{inner}d #{inner}#", {"#": colour, "d": dim(colour, 0.5)})
    return sprite.turned({BOTTOM: 0, LEFT: 1, TOP: 2, RIGHT: 3}[seat])


@cache
def ghost(seat: int, loaded: bool) -> Sprite:
    rows = _GHOST if seat < LEFT else _UPRIGHT_GHOST
    return Sprite.from_text(rows, {"#": dim(PLAYER_COLOURS[seat], 1 if loaded else 0.6), "k": BLACK})


@cache
def wisp(twinkle: int) -> Sprite:
    return Sprite.from_text(("+#+ #.# +#+", "#+# +.+ #+#")[twinkle], {"#": WISP, "+": dim(WISP, 0.6)})


@cache
def arrow(seat: int, far: bool) -> Sprite:
    sprite = Sprite.from_text("..# .## ### .## ..#", {"#": WHITE})
    return sprite.turned(2 * far + (seat >= LEFT))


@lru_cache(maxsize=2)
def outlines(court: Court) -> Sprite:
    """Where the next court's bumpers and whirl will be."""
    rows = [["."] * SIZE for _ in range(SIZE)]
    for x, y, radius in (*court.bumpers, *([(MIDDLE, MIDDLE, court.whirl)] if court.whirl else [])):
        for dot in range(dots := 4 * min(radius, 6)):
            angle = (dot + 0.5) * tau / dots
            rows[int(y + sin(angle) * (radius - 0.3))][int(x + cos(angle) * (radius - 0.3))] = "#"
    return Sprite.from_text(" ".join(map("".join, rows)), {"#": dim(ORANGE, 0.55)})


@lru_cache(maxsize=2)
def _floor(court: Court) -> Sprite:
    canvas = Canvas(PANEL)
    canvas.outline(10, 10, SIZE - 20, SIZE - 20, _LINES)
    for seat in SEATS:
        lay(canvas, seat, MIDDLE - 1, 11, 2, 2, _LINES)
    canvas.rect(MIDDLE - 1, MIDDLE - 1, 2, 2, _LINES)
    for arm in range(4 if court.whirl else 0):
        for step in range(6, 3 * court.whirl):
            angle = arm * tau / 4 + step / court.whirl * 0.7
            canvas.pixel(MIDDLE + cos(angle) * step / 3, MIDDLE + sin(angle) * step / 3, _WATER)
    for x, y, radius in court.bumpers:
        canvas.ball(x, y, radius + 0.2, (30, 190, 80))
        canvas.ball(x, y, radius - 1, (10, 70, 30))
    return canvas.snapshot()


@cache
def _posts() -> Sprite:
    def letter(x: int, y: int) -> str:
        across, down = min(x, SIZE - 1 - x) + 0.5, min(y, SIZE - 1 - y) + 0.5
        square = across * across + down * down
        return "." if square > POST * POST else "r" if square > (POST - 1.2) * (POST - 1.2) else "s"

    rows = ("".join(letter(x, y) for x in range(POST)) for y in range(POST))
    top = [row + "." * (SIZE - 2 * POST) + row[::-1] for row in rows]
    whole = [*top, *["." * SIZE] * (SIZE - 2 * POST), *top[::-1]]
    return Sprite.from_text(" ".join(whole), {"r": _RIM, "s": _STONE})


def _goal(canvas: Canvas, seat: int, lives: int, full: int) -> None:
    colour = PLAYER_COLOURS[seat]
    for life in range(full):
        along = MIDDLE - 2 * full + 1 + 4 * life
        lay(canvas, seat, along, 0, 2, 1, colour if life < lives else dim(colour, 0.2))


@cache
def _wall(seat: int) -> Sprite:
    rows = [["."] * SIZE for _ in range(SIZE)]
    for along in range(SIZE):
        for depth in range(5):
            x, y = place(seat, along + 0.5, depth + 0.5)
            mortar = (along + 3 * (depth // 2)) % 6 == 0
            rows[int(y)][int(x)] = "r" if depth == 4 else "m" if mortar else "s"
    return Sprite.from_text(" ".join(map("".join, rows)), {"r": _RIM, "s": _STONE, "m": BLACK})
