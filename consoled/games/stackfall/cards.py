"""The words before and after a match."""

from consoled.engine import (
    BLACK,
    GREY,
    ORANGE,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    WHITE,
    YELLOW,
    Canvas,
    banner,
)

from ..labels import FIRE_BUTTON, seat_name
from .layout import Station
from .state import StackfallState

_CONTROLS = (("<>", "move"), ("", "turn"), ("▼", "fall"), ("▲", "drop"))


def draw_intro(game: StackfallState, canvas: Canvas, places: dict[int, Station]) -> None:
    """The controls, and whose well is whose."""
    small = canvas.height < 64
    pitch, margin = (6, 0) if small else (7, 4)
    width, height = 29 + 2 * margin, 3 * pitch + 5 + 2 * margin
    wells = [at.left + at.width // 2 for at in places.values()]
    middle = canvas.width // 2 if small else sum(wells) // len(wells)
    left, top = middle - width // 2, 1 if small else 17
    if small:
        canvas.clear()
    else:
        canvas.rect(left, top, width, height, BLACK)
        canvas.outline(left, top, width, height, GREY)
    for row, (sign, word) in enumerate(_CONTROLS):
        x, y = left + margin, top + margin + row * pitch
        if sign:
            canvas.text(x + 4, y, sign, YELLOW, align="centre")
        else:
            canvas.sprite(FIRE_BUTTON, x + 2, y)
        canvas.text(x + 11, y, word)
    for seat, at in places.items():
        x, y = at.left + at.width // 2, canvas.height - (6 if small else 9)
        canvas.text(
            x + (0 if small else 4), y, seat_name(seat, game.people), PLAYER_COLOURS[seat], align="centre"
        )
        if not small:
            canvas.sprite(PLAYER_MARKS[seat], x - 9, y)


def draw_result(game: StackfallState, canvas: Canvas) -> None:
    narrow = canvas.width < 64
    if game.winner is not None:
        name, colour = seat_name(game.winner, game.people), PLAYER_COLOURS[game.winner]
        verb = "win" if name == "you" else "wins"
        if narrow:
            banner(canvas, name, colour, verb)
        else:
            banner(canvas, f"{name} {verb}", colour)
    elif len(game.wells) == 2:
        banner(canvas, "draw", WHITE)
    else:
        banner(canvas, "full" if narrow else "well full", ORANGE, str(sum(game.scores)))
