"""Every control, live."""

from consoled.engine import CYAN, GREEN, GREY, ORANGE, WHITE, YELLOW, Pad, dim, seconds

from ..ui.area import Sheet
from ..ui.keys import Keys
from ..ui.screen import Screen

_HOLD_TO_LEAVE = seconds(1.5)
_UNLIT = dim(GREY, 0.5)


class InputTest(Screen):
    _held = 0

    def update(self, keys: Keys) -> None:
        self._held = self._held + 1 if any(pad.fire.held for pad in keys.controls.players) else 0
        if self._held == _HOLD_TO_LEAVE:
            self.shell.pop()

    def draw(self, sheet: Sheet) -> None:
        controls = self.shell.keys.controls
        top = 0 if sheet.tiny else sheet.heading("Hold fire: exit", self.age)
        side = min(sheet.width // 2 - 2, sheet.height - top - 9)
        for player, pad in enumerate(controls.players):
            if sheet.tiny:
                _draw_dot(sheet, pad, -1, -1, min(sheet.width, sheet.height) + 2)
                continue
            x = sheet.width // 2 + (1 if player else -side - 1)
            sheet.box(x, top, side, side, (CYAN, ORANGE)[player])
            _draw_dot(sheet, pad, x, top, side)
        lights = [("P1", controls.players[0].fire), ("P2", controls.players[1].fire)]
        lights += [("pause", controls.pause), ("reset", controls.reset)]
        for place, (name, button) in enumerate(lights):
            if sheet.height >= 60:
                x, y = sheet.width // 2 + (4 if place % 2 else -4), top + side + 4 + place // 2 * 8
                sheet.text(x, y, name, GREEN if button.held else _UNLIT, end=place % 2 == 0)
            elif button.held:
                sheet.rect(place * sheet.width // 4, sheet.height - 2, sheet.width // 4, 2, GREEN)


def _draw_dot(sheet: Sheet, pad: Pad, x: int, y: int, side: int) -> None:
    for point, colour in ((pad.tilt, YELLOW), ((pad.x, pad.y), WHITE)):
        if point:
            across, down = (1 + round((max(-1, min(1, part)) + 1) / 2 * (side - 4)) for part in point)
            sheet.rect(x + across, y + down, 2, 2, colour)
