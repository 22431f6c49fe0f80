"""A second display: the chosen game's icon in the menus; in play, the score and the lives; beside a scene, the time."""

from datetime import datetime

from consoled.engine import LARGE, SMALL, WHITE, lettering

from .ui.area import DrawingArea, enlarged
from .ui.icons import SMALL_GEAR, icon_of
from .ui.screen import Screen


def draw_time(area: DrawingArea, now: datetime | None) -> None:
    """Nothing, if it is not known or does not fit."""
    for font in (LARGE, SMALL):
        if now and font.width(text := f"{now:%H:%M}") <= area.width:
            area.line((area.height - font.height) // 2, text, font=font)
            return


def draw_side(area: DrawingArea, screen: Screen, ticks: int) -> None:
    if not screen.match:
        icon = icon_of(screen.cartridge, small=area.mono or area.tiny) if screen.cartridge else SMALL_GEAR
        icon = enlarged(icon, max(1, min(area.width, area.height) // 16))
        area.sprite(icon, (area.width - icon.width) // 2, (area.height - icon.height) // 2)
        return
    game = screen.match.game
    text = "-".join(map(str, game.scores))
    font = SMALL if area.tiny else LARGE
    zoom = max(1, min(area.width // (font.width(text) + 2), area.height // 12))
    y = max(0, (area.height - (font.height + 3) * zoom) // 2)
    if len(text) == 3 and len(game.scores) == 2 and area.width < SMALL.width(text):
        area.text(0, y, text[0])
        area.text(area.width, y, text[2], end=True)
    elif zoom > 1:
        score = enlarged(lettering(text, WHITE, font), zoom)
        area.sprite(score, (area.width - score.width) // 2, y)
    else:
        area.line(y, text, WHITE, ticks, font)
    for lamp in range(min(3, game.lamps)):
        x = area.width // 2 + (3 * lamp - 4) * zoom
        area.rect(x, y + (font.height + 1) * zoom, 2 * zoom, 2 * zoom, WHITE)
