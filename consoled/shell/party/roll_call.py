"""The picture that says who is up next."""

from collections.abc import Sequence
from typing import NamedTuple

from consoled.engine import CYAN, GREEN, GREY, WHITE, YELLOW, Colour

from ..ui.area import LINE, DrawingArea
from ..ui.join_code import CodePicture
from ..ui.players import MARK, colour_of, draw_mark


class Name(NamedTuple):
    text: str
    seat: int | None = None  # once they are ready
    seconds: int = 0  # until then, left to answer


def draw_roll_call(
    area: DrawingArea,
    title: str,
    names: Sequence[Name],
    lines: Sequence[str],
    code: CodePicture | None,
    age: int,
) -> None:
    """The `lines` go under the names as far as there is room, so the first matters most."""
    if area.tiny:
        area.ticker("  ".join([*(name.text for name in names), lines[0]]), YELLOW, age)
        return
    top = area.heading(title, age, YELLOW)
    width, bottom = area.width, area.height - LINE * min(len(lines), max(0, (area.height - 36) // LINE))
    if code and code.side and width >= 34 + code.side and bottom - top >= code.side:
        width = min(width - code.side, width // 2 + 3)
        code.draw(area, (width + area.width - code.side) // 2, (top + bottom - code.side) // 2)
    elif bottom == area.height and len(names) < 3:
        bottom -= LINE
    pitch = min(10, (bottom - top + 1) // max(1, len(names)))
    x, y = max(0, (width - 30) // 2), (top + bottom - pitch * len(names) + pitch - MARK) // 2
    for row, name in enumerate(names):
        _draw_name(area, name, x, y + row * pitch, age)
    colours: tuple[Colour, ...] = (GREEN, CYAN, WHITE)
    for y, line, colour in zip(range(bottom + 1, area.height, LINE), lines, colours, strict=False):
        area.line(y, line, colour, age)


def _draw_name(area: DrawingArea, name: Name, x: int, y: int, age: int) -> None:
    if name.seat is None:
        area.text(x + 11, y, name.text, WHITE if age // 30 % 2 else GREY)
        area.text(x + 7, y, str(name.seconds), YELLOW, end=True)
    else:
        draw_mark(area, name.seat, x + 3, y)
        area.text(x + 11, y, name.text, colour_of(area, name.seat))
