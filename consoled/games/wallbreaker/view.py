"""The field at one or two pixels a unit. A wide panel has the score beside it; a square one, on its floor."""

from functools import lru_cache

from consoled.engine import (
    BLACK,
    BLUE,
    CYAN,
    GREEN,
    GREY,
    HALF_PANEL,
    LARGE,
    PINK,
    RED,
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
from .rules import CENTRE, FACE, Field
from .stage import BOTTOM, EMPTY, LEFT, RIGHT, SIDES, TOP, Side
from .state import StagePhase, WallbreakerState
from .tiles import SIDE, TILE_HEIGHT, TILE_WIDTH, stage_rows

BOARD = 32  # a scoreboard's width
FLOOR_SCORE: Colour = (70, 110, 170)
_WITH_BALLS = (StagePhase.NEW_STAGE, StagePhase.SERVE, StagePhase.PLAY)


def draw(state: WallbreakerState, canvas: Canvas) -> None:
    field, tick = state.field, state.tick
    scale, left = _layout(canvas.size)
    standing = state.scores[0], state.lives, state.stage_number
    canvas.sprite(_scene(canvas.size, field.stage.bats, field.tiles.letters, *standing))
    _draw_bats(state, canvas, scale, left)
    state.sparks.draw(canvas, tick, scale, left)
    state.bolt.draw(canvas, tick, lambda x, y: (left + x * scale, y * scale))
    if state.phase is StagePhase.PLAY:
        for capsule in field.capsules:
            sprite = art.capsule(capsule.power, scale, tick % 48 < 24)
            half = sprite.width / 2 - 0.5
            canvas.sprite(sprite, left + capsule.x * scale - half, capsule.y * scale - half)
        if scale > 1:  # at one pixel a unit, a trail would be a staircase
            for trail in state.trails[: len(field.balls)]:
                trail.draw(canvas, CYAN if field.slow.ticks else (220, 150, 70), scale, left)
    if state.phase in _WITH_BALLS:
        radius = 1.2 if scale > 1 else 0.8
        for ball in field.balls:
            canvas.ball(left + ball.x * scale, ball.y * scale, radius)
    if state.phase is not StagePhase.PLAY:
        _announce(state, canvas, scale, left)


def _layout(size: Size) -> tuple[int, int]:
    """The pixels to a unit, and the field's left edge."""
    scale = size.height // SIDE
    return scale, BOARD if size.width >= SIDE * scale + 2 * BOARD else 0


def _draw_bats(state: WallbreakerState, canvas: Canvas, scale: int, left: int) -> None:
    field = state.field
    length, colour = field.bat_length, _bat_colour(state, field)
    for side in field.stage.bats:
        glowing = state.tick < state.glow_until.get(side.name, 0)
        sprite = art.bat(length, bool(side.normal_x), scale, WHITE if glowing else colour)
        along = (field.bat(side).position - length / 2) * scale + 0.5
        lane = (FACE - 1 if side.normal_x + side.normal_y > 0 else SIDE - FACE) * scale
        if side.normal_x:
            canvas.sprite(sprite, left + lane, along)
        else:
            canvas.sprite(sprite, left + along, lane)


def _bat_colour(state: WallbreakerState, field: Field) -> Colour:
    if state.phase in (StagePhase.LIFE_LOST, StagePhase.GAME_OVER):
        return RED
    wide = field.wide.ticks
    # Wide bats blink before they shrink.
    return GREEN if wide > 240 or wide % 48 > 24 else YELLOW if field.charged else CYAN


def _announce(state: WallbreakerState, canvas: Canvas, scale: int, left: int) -> None:
    roomy, score = canvas.width > SIDE, str(state.scores[0])
    if state.phase is StagePhase.SERVE:
        x, y = left + CENTRE * scale, CENTRE * scale
        canvas.rect(x - 4, y - 5, 9, 11, BLACK)
        canvas.text(x, y - 3, state.wait.number, YELLOW, align="centre", font=LARGE)
        return
    if canvas.size == HALF_PANEL and state.phase is not StagePhase.LIFE_LOST:
        canvas.rect(SIDE, 0, BOARD, SIDE, BLACK)  # a banner would cut the scoreboard's words in half
    if state.phase is StagePhase.NEW_STAGE and roomy:
        banner(canvas, f"Stage {state.stage_number}", YELLOW, state.field.stage.name)
    elif state.phase is StagePhase.NEW_STAGE:
        banner(canvas, "Stage", YELLOW, str(state.stage_number))
    elif state.phase is StagePhase.CLEARED:
        banner(canvas, "Clear!", GREEN, score)
    elif state.phase is StagePhase.GAME_OVER:
        banner(canvas, "Game over" if roomy else "End", RED, score)
    elif state.phase is StagePhase.VICTORY:
        banner(canvas, "You win!" if roomy else "Win!", YELLOW, score)


@lru_cache(maxsize=4)
def _scene(size: Size, bats: tuple[Side, ...], letters: str, score: int, lives: int, stage: int) -> Sprite:
    """All that changes only with a hit."""
    canvas, (scale, left) = Canvas(size), _layout(size)
    canvas.sprite(_walls(scale, bats), left)
    for number, row in enumerate(stage_rows(letters)):
        canvas.sprite(_row(row, scale), left + scale, (1 + number * TILE_HEIGHT) * scale)
    if size.width > size.height:
        _draw_scoreboard(canvas, score, lives, stage)
    else:
        _draw_floor(canvas, score, lives)
    return canvas.snapshot()


@lru_cache(maxsize=64)
def _row(letters: str, scale: int) -> Sprite:
    canvas = Canvas(Size(len(letters) * TILE_WIDTH * scale, TILE_HEIGHT * scale))
    for column, letter in enumerate(letters):
        if letter != EMPTY:
            canvas.sprite(art.tile(letter, scale), column * TILE_WIDTH * scale)
    return canvas.snapshot()


@lru_cache(maxsize=4)
def _walls(scale: int, bats: tuple[Side, ...]) -> Sprite:
    """Stone where the field is closed, and red dots where a ball can be lost."""
    side = SIDE * scale
    canvas = Canvas(Size(side, side))
    for place in range(scale, side, 2 * scale):
        for x, y in ((place, 0), (place, side - 1), (0, place), (side - 1, place)):
            canvas.pixel(x, y, dim(RED, 0.3))
    far = side - scale
    strips = {
        BOTTOM: (0, far, side, scale),
        TOP: (0, 0, side, scale),
        LEFT: (0, 0, scale, side),
        RIGHT: (far, 0, scale, side),
    }
    for wall in SIDES:
        if wall not in bats:
            canvas.rect(*strips[wall], art.STONE)
    return canvas.snapshot()


def _draw_floor(canvas: Canvas, score: int, lives: int) -> None:
    if canvas.height > SIDE:
        canvas.text(6, 54, score, FLOOR_SCORE)
        canvas.text(58, 54, "♥" * lives, dim(PINK, 0.4), align="right")
    else:
        canvas.text(CENTRE, 25, score, dim(BLUE, 0.5), align="centre")
        for life in range(lives):
            canvas.pixel(3 + 2 * life, SIDE - 1, PINK)


def _draw_scoreboard(canvas: Canvas, score: int, lives: int, stage: int) -> None:
    x = canvas.width - BOARD // 2
    if canvas.height == SIDE:
        canvas.text(x, 2, score, WHITE, align="centre", font=LARGE)
        canvas.text(x, 13, "♥" * lives, PINK, align="centre")
        canvas.text(x, 20, "Stage", GREY, align="centre")
        canvas.text(x, 26, stage, YELLOW, align="centre")
        return
    canvas.text(BOARD // 2, 18, "Stage", GREY, align="centre")
    canvas.text(BOARD // 2, 26, stage, YELLOW, align="centre", font=LARGE, zoom=2)
    canvas.text(x, 18, "Score", GREY, align="centre")
    canvas.text(x, 26, score, WHITE, align="centre", font=LARGE)
    canvas.text(x, 38, "♥" * lives, PINK, align="centre")
