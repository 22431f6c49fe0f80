"""The words round the rack: scores, the controls and the result."""

from consoled.engine import (
    BLACK,
    GREY,
    LARGE,
    PLAYER_COLOURS,
    WHITE,
    YELLOW,
    Canvas,
    banner,
    dim,
)

from ..labels import FIRE_BUTTON, seat_name
from .art import RIM, disc
from .state import LINE_ALONE, FourUpState


def names(game: FourUpState) -> tuple[str, str]:
    return seat_name(0, game.hands), seat_name(1, game.hands)


def draw_score(canvas: Canvas, seat: int, name: str, score: int, goal: int, has_turn: bool) -> None:
    """A light for each line that is needed, counted from that seat's side."""
    colour = PLAYER_COLOURS[seat]
    lights = [colour if index < score else dim(GREY, 0.5) for index in range(goal)]
    if canvas.width > 64:
        middle = canvas.width - 16 if seat else 15
        canvas.outline(middle - 13, 9, 27, 55, colour if has_turn else dim(colour, 0.3))
        canvas.sprite(disc(7, seat), middle - 3, 13)
        canvas.text(middle, 23, name, WHITE if has_turn else GREY, align="centre", font=LARGE)
        canvas.text(middle, 35, score, colour, align="centre", font=LARGE, zoom=2)
        for index, light in enumerate(lights):
            canvas.rect(middle + 1 - 2 * goal + 4 * index, 55, 3, 3, light)
        return
    if canvas.width == 64:
        canvas.text(61 if seat else 3, 0, name, colour, align="right" if seat else "left")
    start, top, side = (16, 1, 3) if canvas.width == 64 else (1, 0, 2)
    width = 2 if goal > 3 else side
    for index, light in enumerate(lights):
        x = start + index * (width + 1)
        canvas.rect(canvas.width - x - width if seat else x, top, width, side, light)


def draw_controls(game: FourUpState, canvas: Canvas) -> None:
    """They lie over the empty rack, so the first disc is all that it takes to skip them."""
    middle, small = canvas.width // 2, canvas.height < 64
    if small:
        canvas.rect(2, 8, 27, 23, BLACK)
    else:
        canvas.rect(middle - 24, 20, 47, 39, BLACK)
        canvas.outline(middle - 24, 20, 47, 39, RIM)
    left, top = (2, 10) if small else (middle - 14, 23)
    step = 9 if small else 11
    canvas.text(left + 3, top, "<>", YELLOW, align="centre")
    canvas.text(left + step, top, "aim")
    canvas.sprite(FIRE_BUTTON, left + 1, top + 7)
    canvas.text(left + step, top + 7, "drop")
    width = 3 if small else 7
    for index in range(4):
        canvas.sprite(disc(width, game.turn), middle + (index - 2) * (width + 1), top + 15 + small)
    if not small:
        canvas.text(middle - 1, top + 27, f"first to {game.goal}", YELLOW, align="centre")


def draw_result(game: FourUpState, canvas: Canvas) -> None:
    """Above the rack, unless there is no room, so that the winning line stays in sight."""
    name = "draw" if game.champion is None else names(game)[game.champion]
    colour = WHITE if game.champion is None else PLAYER_COLOURS[game.champion]
    verb = "" if game.champion is None else "win" if name == "you" else "wins"
    if canvas.height >= 64:
        top = 1 if canvas.width > 64 else 7
        canvas.text(canvas.width // 2, top, f"{name} {verb}".strip(), colour, align="centre", font=LARGE)
    elif game.tick - game.since > LINE_ALONE:
        banner(canvas, name, colour, verb)
