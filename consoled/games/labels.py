"""Words, signs and colours that are the same in several games."""

from collections.abc import Collection

from consoled.engine import GREEN, PLAYER_COLOURS, WHITE, Canvas, Colour, Sprite, mix

PALE_COLOURS = tuple(mix(colour, WHITE, 0.55) for colour in PLAYER_COLOURS)  # by seat
FIRE_BUTTON = Sprite.from_text(".###. ##### ##### ##### .###.", {"#": GREEN})


def seat_name(seat: int, people: Collection[int]) -> str:
    return "cpu" if seat not in people else "you" if len(people) == 1 else f"P{seat + 1}"


def draw_score(canvas: Canvas, x: int, y: int, score: int, colour: Colour) -> None:
    """Digit by digit, as each is then lettered only once."""
    for place, digit in enumerate(str(min(score, 99999))):
        canvas.text(x + 4 * place, y, digit, colour)
