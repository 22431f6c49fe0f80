"""The court, with a card for each player beside it on a wide display."""

from functools import lru_cache

from consoled.engine import (
    BLACK,
    GREY,
    LARGE,
    ORANGE,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    WHITE,
    Canvas,
    Size,
    Sprite,
    banner,
    dim,
)

from ..labels import PALE_COLOURS, seat_name
from . import art
from .court import BOTTOM, LEFT, MIDDLE, POST, RIGHT, SIZE, TOP, place
from .rules import FACE, HALF_BAT, RECOVERY, SWING, Rally, Side
from .state import QuadPhase, QuadState

_CARDS = {TOP: (96, 0), RIGHT: (96, 32), BOTTOM: (0, 32), LEFT: (0, 0)}
_ADVICE = ((17, "guard", WHITE), (23, "your side", WHITE), (35, "fire to", ORANGE), (41, "smash", ORANGE))


def draw(game: QuadState, canvas: Canvas) -> None:
    if canvas.width == SIZE:
        _court(game, canvas)
    else:
        with canvas.shifted(MIDDLE, 0), canvas.clip(0, 0, SIZE, SIZE):
            _court(game, canvas)
        for seat, (x, y) in _CARDS.items():
            card = _card(seat, game.rally.sides[seat].lives, game.scores[seat], seat in game.people)
            canvas.sprite(card, x, y)
    if game.winner is not None:
        name = f"P{game.winner + 1}" if game.winner in game.people else "CPU"
        banner(canvas, f"{name} wins", PLAYER_COLOURS[game.winner], f"{game.scores[game.winner]} pts")


def _court(game: QuadState, canvas: Canvas) -> None:
    rally, tick = game.rally, game.tick
    canvas.sprite(art.scene(rally.court, tuple([side.lives for side in rally.sides]), game.full_lives))
    if game.coming and tick // 24 % 2:
        canvas.sprite(art.outlines(game.coming))
    for side in rally.sides:
        if side.lives:
            _bat(canvas, side, rally.clock)
        else:
            _ghost(game, canvas, side)
    if game.phase in (QuadPhase.CONTROLS, QuadPhase.COUNTDOWN):
        _opening(game, canvas)
    game.popups.draw(canvas, tick)
    game.sparks.draw(canvas, tick)
    _balls(canvas, rally)
    game.shake.draw(canvas, tick)


def _bat(canvas: Canvas, side: Side, clock: int) -> None:
    seat, swung = side.seat, clock - side.swung
    if clock < side.shielded_until:
        art.lay(canvas, seat, POST - 1, 4, SIZE - 2 * POST + 2, 1, dim(PLAYER_COLOURS[seat], 0.45))
    glow = 0.7 if swung < SWING or clock - side.struck < 8 else -0.3 if swung < SWING + RECOVERY else 0
    depth = 3 + (swung < SWING) + 2 * (seat in (BOTTOM, RIGHT))
    canvas.sprite(art.bat(seat, glow), *place(seat, side.bat.position - HALF_BAT + 0.5, depth))


def _ghost(game: QuadState, canvas: Canvas, side: Side) -> None:
    rally, seat = game.rally, side.seat
    loaded = rally.clock >= side.loaded_at and not game.decided
    sprite = art.ghost(seat, loaded)
    x, y = place(seat, side.bat.position, 2.5)
    canvas.sprite(sprite, x - sprite.width / 2, y - sprite.height / 2)
    if loaded:
        (x, y), (dx, dy) = place(seat, side.bat.position, FACE), rally.aim_of(seat)
        for far in (1, 4, 7):
            canvas.pixel(x + dx * far, y + dy * far, art.WISP)
        if seat in game.people and not side.has_thrown and (rally.clock - side.loaded_at) // 45 % 2:
            x, y = place(seat, MIDDLE, 17 if seat < LEFT else 22)
            canvas.text(x, y - 2, "fire", art.WISP, align="centre")


def _balls(canvas: Canvas, rally: Rally) -> None:
    for ball in rally.balls:
        if ball.fades:
            ball.trail.draw(canvas, art.WISP)
            canvas.sprite(art.wisp(rally.clock // 10 % 2), ball.x - 1, ball.y - 1)
            continue
        if ball.wait:
            speed = ball.speed
            for far in (4, 6, 8):
                canvas.pixel(ball.x + ball.dx / speed * far, ball.y + ball.dy / speed * far, GREY)
            canvas.ring(ball.x, ball.y, 2 + ball.wait // 24, GREY)
        else:
            owner = GREY if ball.owner is None else PLAYER_COLOURS[ball.owner]
            ball.trail.draw(canvas, ORANGE if ball.smashed else owner)
        canvas.ball(ball.x, ball.y, 1.4, WHITE if ball.owner is None else PALE_COLOURS[ball.owner])


def _opening(game: QuadState, canvas: Canvas) -> None:
    """Each person's bat has its arrows, and then its name."""
    if game.phase is QuadPhase.CONTROLS:
        canvas.shade(14, 14, SIZE - 28, SIZE - 28, 1)
        for top, words, colour in _ADVICE:
            canvas.text(MIDDLE, top, words, colour, align="centre")
    else:
        canvas.shade(MIDDLE - 4, MIDDLE - 5, 8, 10, 1)
        canvas.text(MIDDLE, MIDDLE - 4, max(1, game.wait.number), font=LARGE, align="centre")
    for seat in game.people:
        along = game.rally.sides[seat].bat.position
        for far in (False, True):
            arrow, gap = art.arrow(seat, far), HALF_BAT + 3 + game.tick // 30 % 2
            x, y = place(seat, along + (gap if far else -gap), 4.5)
            canvas.sprite(arrow, x - arrow.width // 2, y - arrow.height // 2)
        x, y = place(seat, MIDDLE, 10.5)
        canvas.rect(x - 3.5, y - 3.5, 7, 7, BLACK)
        canvas.sprite(PLAYER_MARKS[seat], x - 2.5, y - 2.5)
        if game.phase is QuadPhase.COUNTDOWN:
            x, y = place(seat, MIDDLE, 19)
            name = seat_name(seat, game.people)
            canvas.text(x, y - 2.5, name, PLAYER_COLOURS[seat], align="centre")


@lru_cache(maxsize=8)
def _card(seat: int, lives: int, score: int, is_person: bool) -> Sprite:
    canvas, colour = Canvas(Size(32, 32)), PLAYER_COLOURS[seat]
    canvas.outline(1, 1, 30, 30, dim(colour, 0.35))
    canvas.sprite(PLAYER_MARKS[seat], 5, 4)
    canvas.text(13, 4, f"P{seat + 1}" if is_person else "CPU", colour)
    if lives:
        canvas.text(16, 12, f"♥{lives}", colour, font=LARGE, align="centre")
    else:
        canvas.text(16, 13, "ghost", art.WISP, align="centre")
    canvas.text(16, 23, score, align="centre")
    return canvas.snapshot()
