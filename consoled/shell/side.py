"""A second display: the chosen game's icon in the menus; in play, the score and the lives."""

from consoled.engine import LARGE, SMALL, WHITE, lettering

from .ui.area import Sheet, enlarged
from .ui.icons import SMALL_GEAR, icon_of
from .ui.screen import Screen


def draw_side(sheet: Sheet, screen: Screen, ticks: int) -> None:
    if not screen.match:
        icon = icon_of(screen.cartridge, small=sheet.mono or sheet.tiny) if screen.cartridge else SMALL_GEAR
        icon = enlarged(icon, max(1, min(sheet.width, sheet.height) // 16))
        sheet.sprite(icon, (sheet.width - icon.width) // 2, (sheet.height - icon.height) // 2)
        return
    game = screen.match.game
    text = "-".join(map(str, game.scores))
    font = SMALL if sheet.tiny else LARGE
    zoom = max(1, min(sheet.width // (font.width(text) + 2), sheet.height // 12))
    y = max(0, (sheet.height - (font.height + 3) * zoom) // 2)
    if len(text) == 3 and len(game.scores) == 2 and sheet.width < SMALL.width(text):
        sheet.text(0, y, text[0])
        sheet.text(sheet.width, y, text[2], end=True)
    elif zoom > 1:
        score = enlarged(lettering(text, WHITE, font), zoom)
        sheet.sprite(score, (sheet.width - score.width) // 2, y)
    else:
        sheet.line(y, text, WHITE, ticks, font)
    for lamp in range(min(3, game.lamps)):
        x = sheet.width // 2 + (3 * lamp - 4) * zoom
        sheet.rect(x, y + (font.height + 1) * zoom, 2 * zoom, 2 * zoom, WHITE)
