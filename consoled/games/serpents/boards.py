"""The scores round the sea, and the cards that lie over it."""

from consoled.engine import (
    BLACK,
    GREY,
    LARGE,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    WHITE,
    Canvas,
    Colour,
    banner,
    dim,
)

from . import art
from .serpent import BREATH, Serpent
from .state import LIVES, Phase, SerpentsState

_UNLIT = (44, 48, 60)
_NAMES = ("blue", "red", "gold", "ice")


def scores(game: SerpentsState, canvas: Canvas) -> None:
    if canvas.width > 64:
        _wings(game, canvas)
    elif game.sea.alone:
        _voyage(game, canvas)
    else:
        for seat, serpent in game.serpents.items():
            colour = PLAYER_COLOURS[seat]
            if canvas.width == 32:
                for pip in range(game.rounds_to_win):
                    step = 2 if game.rounds_to_win < 5 else 1
                    lit = pip < game.rounds[seat]
                    canvas.rect(seat * 8 + 1 + pip * step, 0, 1, 2, colour if lit else dim(colour, 0.25))
                canvas.rect(seat * 8 + 1, 2, serpent.breath * 5 // BREATH, 1, _breath_colour(serpent))
            else:
                canvas.sprite(PLAYER_MARKS[seat], seat * 16 + 1, 1)
                canvas.text(seat * 16 + 8, 1, game.rounds[seat], colour)
                for pip in range(BREATH):
                    lit = pip < serpent.breath
                    canvas.pixel(seat * 16 + 13, 5 - pip * 2, _breath_colour(serpent) if lit else _UNLIT)
                if serpent not in game.sea.serpents:
                    canvas.shade(seat * 16, 0, 16, 7, 0.6)
    if canvas.width <= 64:
        canvas.rect(0, canvas.height // 8 - 1, canvas.width, 1, art.RIPPLE)


def controls(game: SerpentsState, canvas: Canvas) -> None:
    """A serpent dives under another, again and again."""
    knob, middle = game.followed.knob is not None, canvas.width // 2
    if canvas.width == 32:
        lines = ("<> fire", "turns", "mid fire", "dives") if knob else ("stick", "turns", "fire", "dives")
        for row, line in enumerate(lines):
            canvas.text(16, 2 + row * 7 + row // 2 * 2, line, art.FOAM if row % 2 else WHITE, align="centre")
        return
    canvas.text(middle, 2, "serpents", (50, 220, 110), align="centre", font=LARGE)
    left, front = middle - 30, game.tick // 24 % 15
    for row in range(4):
        canvas.sprite(art.segment(1, (0, 1), False, row > 0), left + 31, 12 + row * 4)
    canvas.sprite(art.head(1, (0, 1), False, False, False), left + 31, 28)
    if front < 13:
        canvas.sprite(art.pearl(4, True), left + 52, 21)
    for column in range(max(0, front - 6), front + 1):
        if column != 8 or column == front:
            under = 7 <= column <= 9
            part = art.segment(0, (1, 0), under, True)
            canvas.sprite(part, left + column * 4 - 1, 20)
    canvas.sprite(art.head(0, (1, 0), 7 <= front <= 9, False, front < 7), left + front * 4 - 1, 20)
    how = (("<> fire", "turn"), ("mid fire", "dive")) if knob else (("<▲▼>", "turn"), ("fire", "dive"))
    for row, (control, result) in enumerate(how):
        canvas.text(middle - 27, 37 + row * 8, control)
        canvas.text(middle + 27, 37 + row * 8, result, art.FOAM, align="right")
    canvas.text(middle, 56, "eat and grow" if game.sea.alone else "outlive them", art.PEARL, align="centre")


def card(game: SerpentsState, canvas: Canvas) -> None:
    small, seat = canvas.width == 32, game.taker
    if game.phase is Phase.READY:
        if not small:
            banner(
                canvas,
                game.sea.arena.name or "ready",
                art.FOAM,
                f"grow to {game.goal}" * bool(game.goal),
                0.56,
            )
    elif game.phase is Phase.END and game.sea.alone:
        seat = game.followed.seat
        banner(canvas, str(game.scores[seat]), art.PEARL, "pearls")
    elif game.phase is Phase.END and game.winner is not None:
        banner(canvas, _NAMES[game.winner], PLAYER_COLOURS[game.winner], "wins!")
    elif game.sea.alone:
        if seat is not None:
            banner(canvas, "clear", art.FOAM)
    elif seat is None:
        banner(canvas, "draw", GREY)
    else:
        tally = f"{game.rounds[seat]} of {game.rounds_to_win}"
        banner(canvas, _NAMES[seat], PLAYER_COLOURS[seat], tally)


def tag(canvas: Canvas, serpent: Serpent, x: int, y: int, person: bool) -> None:
    """Shows whose serpent has its head at (x, y), and which way it will go."""
    (dx, dy), colour, side = serpent.way, PLAYER_COLOURS[serpent.seat], canvas.height // 16
    for step in (1, 2, 3):
        canvas.pixel(x + dx * side * step, y + dy * side * step, colour)
    if side > 2:
        canvas.rect(x - dx * 8 - 3, y - dy * 8 - 3, 7, 7, BLACK)
        canvas.sprite(PLAYER_MARKS[serpent.seat], x - dx * 8 - 2, y - dy * 8 - 2)
    if person:
        canvas.outline(x - side, y - side, side * 2 + 1 + (side == 2), side * 2 + 1 + (side == 2), WHITE)


def _breath_colour(serpent: Serpent) -> Colour:
    return WHITE if serpent.breath == BREATH else dim(art.PEARL, 0.7)


def _voyage(game: SerpentsState, canvas: Canvas) -> None:
    serpent = game.followed
    colour = PLAYER_COLOURS[serpent.seat]
    if canvas.width == 32:
        for life in range(game.lives):
            canvas.rect(life * 3, 0, 2, 2, colour)
        canvas.rect(10, 0, 16, 2, _UNLIT)
        canvas.rect(10, 0, min(16, serpent.length * 16 // (game.goal or 96)), 2, art.PEARL)
        canvas.rect(28, 0, serpent.breath, 2, _breath_colour(serpent))
        return
    canvas.text(1, 1, game.scores[serpent.seat], art.PEARL)
    canvas.text(28, 1, f"{serpent.length}/{game.goal}" if game.goal else serpent.length, align="centre")
    for pip in range(BREATH):
        canvas.pixel(42, 5 - pip * 2, _breath_colour(serpent) if pip < serpent.breath else _UNLIT)
    for life in range(LIVES):
        canvas.text(46 + life * 6, 1, "♥", colour if life < game.lives else _UNLIT)


def _wings(game: SerpentsState, canvas: Canvas) -> None:
    """A card for each player beside the sea."""
    canvas.outline(31, 6, 66, 58, art.RIPPLE)
    canvas.text(64, 0, game.sea.arena.name, GREY, align="centre")
    for place, (seat, serpent) in enumerate(game.serpents.items()):
        colour, left, top = PLAYER_COLOURS[seat], place % 2 * 98, place // 2 * 33
        canvas.outline(left, top, 30, 31, dim(colour, 0.4))
        canvas.sprite(PLAYER_MARKS[seat], left + 3, top + 4)
        canvas.text(left + 27, top + 3, game.scores[seat], colour, align="right", font=LARGE)
        won, most = (game.lives, LIVES) if game.sea.alone else (game.rounds[seat], game.rounds_to_win)
        for pip in range(most):
            canvas.rect(left + 3 + pip * 5, top + 14, 4, 4, colour if pip < won else _UNLIT)
        canvas.text(left + 3, top + 22, "dive", WHITE if serpent.breath == BREATH else _UNLIT)
        for pip in range(BREATH):
            lit = pip < serpent.breath
            canvas.rect(left + 22, top + 26 - pip * 2, 5, 1, _breath_colour(serpent) if lit else _UNLIT)
        if serpent not in game.sea.serpents:
            canvas.shade(left, top, 30, 31, 0.6)
    if len(game.serpents) <= 2:
        for x, lines in ((15, ("fire", "dives", "under")), (113, ("three", "pearls", "a dive"))):
            for row, line in enumerate(lines):
                canvas.text(x, 39 + row * 7, line, dim(art.FOAM, 0.6), align="centre")
    if game.sea.alone:
        canvas.text(113, 2, "length", GREY, align="centre")
        canvas.text(113, 10, game.followed.length, align="centre", font=LARGE)
        if game.goal:
            canvas.text(113, 21, f"of {game.goal}", GREY, align="centre")
