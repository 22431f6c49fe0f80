"""The pause menu."""

from collections.abc import Callable

from consoled.engine import CYAN, YELLOW, seconds
from consoled.plugins.guarded import GuardedMatch

from ..ui.area import LINE, DrawingArea
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row


class Pause(ListScreen):
    """A menu over the dimmed match."""

    match: GuardedMatch
    back_label = ""
    idle_after = seconds(300)
    gives_way_after = seconds(20)
    colour = YELLOW  # of the title

    def __init__(self, match: GuardedMatch, restart: Callable[[], None], leave: Callable[[], None]) -> None:
        self.match, self.cartridge = match, match.cartridge
        self._restart, self._quit = restart, leave
        super().__init__("Paused", self._rows)

    def _rows(self) -> list[Row]:
        return [Row("resume", self.close), Row("restart", self._restart), Row("quit", self._quit)]

    def update(self, keys: Keys) -> None:
        if keys.restart:
            self._restart()
        elif not keys.controls.reset.held:
            super().update(keys)

    def draw(self, area: DrawingArea) -> None:
        if area.height < 40:
            super().draw(area)
            return
        canvas, height = area.canvas, 12 + LINE * len(self.rows)
        self.match.draw(canvas)
        y = (area.height - height) // 2
        if not area.mono:
            above = area.top + y * area.zoom  # the band is left out, as shading is slow
            for top in (0, canvas.height - above - area.zoom):
                canvas.shade(0, top, canvas.width, above + area.zoom, 0.55)
        area.box(-area.width, y - 1, area.width * 3, height + 2, CYAN)
        area.headline(y + 2, self.title, self.colour)
        self.draw_rows(area, y + 11, 0)
