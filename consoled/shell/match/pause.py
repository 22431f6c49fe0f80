"""Asking for a pause, and the pause menu."""

from typing import TYPE_CHECKING

from consoled.engine import CYAN, YELLOW, Colour, seconds

from ..ports import Hardware
from ..ui.area import LINE, Sheet
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row

if TYPE_CHECKING:
    from ..shell import Shell
    from .play import Play

_HOLD_TO_PAUSE = seconds(0.75)


class PauseRequest:
    """The pause button, a pad that drops out or, on a cabinet without that button, fire held down."""

    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._fire_held = 0

    def made(self, keys: Keys) -> bool:
        if keys.controls.pause.pressed or keys.pad_lost:
            return True
        if self._hardware.has_pause_button:
            return False
        held = any(pad.fire.held for pad in keys.controls.players)
        self._fire_held = self._fire_held + 1 if held and (self._fire_held or keys.fire) else 0
        return self._fire_held == _HOLD_TO_PAUSE


class Pause(ListScreen):
    way_out = ""
    patience = seconds(300)

    def __init__(self, shell: "Shell", play: "Play") -> None:
        rows = [Row("resume", shell.pop), Row("restart", play.restart), Row("quit", play.quit)]
        super().__init__(shell, "Paused", lambda: rows)
        self._play = play
        self.match, self.cartridge = play.match, play.cartridge

    def update(self, keys: Keys) -> None:
        if keys.restart:
            self._play.restart()
        elif not keys.controls.reset.held:
            super().update(keys)

    def draw(self, sheet: Sheet) -> None:
        draw_over_match(self, sheet)


def draw_over_match(menu: ListScreen, sheet: Sheet, colour: Colour = YELLOW) -> None:
    if sheet.height < 40 or not menu.match:
        ListScreen.draw(menu, sheet)
        return
    canvas, height = sheet.canvas, 12 + LINE * len(menu.rows)
    menu.match.draw(canvas)
    y = (sheet.height - height) // 2
    if not sheet.mono:
        above = sheet.top + y * sheet.zoom  # the band is left out, as shading is slow
        for top in (0, canvas.height - above - sheet.zoom):
            canvas.shade(0, top, canvas.width, above + sheet.zoom, 0.55)
    sheet.box(-sheet.width, y - 1, sheet.width * 3, height + 2, CYAN)
    sheet.headline(y + 2, menu.title, colour)
    menu.draw_rows(sheet, y + 11, 0)
