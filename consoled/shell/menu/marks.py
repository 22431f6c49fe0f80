"""Small things that the menu and the page of all games both draw."""

from collections.abc import Sequence
from functools import cache

from consoled.engine import YELLOW, Sprite, seconds

from ..ui.area import DrawingArea
from .entries import Entry


@cache
def frame(width: int, height: int) -> Sprite:
    edge, side = "#" * width, f"#{'.' * (width - 2)}# "
    return Sprite.from_text(f"{edge} {side * (height - 2)}{edge}", {"#": YELLOW})


def draw_tiny(area: DrawingArea, entry: Entry, news: Sequence[str], age: int, place: int, count: int) -> None:
    """The icon and the words in turn."""
    about = [f"{entry.players}P", entry.category.name] if entry.cartridge else []
    text = " - ".join([entry.title, *news, *about])
    age %= seconds(1.5) + (len(text) + 3) * 28
    if age < seconds(1.5):
        icon = entry.small_icon
        area.sprite(icon, (area.width - icon.width) // 2, (area.height - icon.height) // 2)
    else:
        area.ticker(text, YELLOW, age - seconds(1.2), place, count)
