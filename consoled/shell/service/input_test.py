"""The input test, which shows every control live."""

from consoled.engine import CYAN, GREEN, GREY, ORANGE, WHITE, YELLOW, Controls, Pad, dim, seconds

from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.screen import Screen

_HOLD_TO_LEAVE = seconds(1.5)
_UNLIT = dim(GREY, 0.5)


class InputTest(Screen):
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._held = 0

    def update(self, keys: Keys) -> None:
        self._held = self._held + 1 if keys.fire_held else 0
        if self._held == _HOLD_TO_LEAVE:
            self.close()

    def draw(self, area: DrawingArea) -> None:
        controls = self._controls
        top = 0 if area.tiny else area.heading("Hold fire: exit", self.age)
        side = min(area.width // 2 - 2, area.height - top - 9)
        for player, pad in enumerate(controls.players):
            if area.tiny:
                _draw_dot(area, pad, -1, -1, min(area.width, area.height) + 2)
                continue
            x = area.width // 2 + (1 if player else -side - 1)
            area.box(x, top, side, side, (CYAN, ORANGE)[player])
            _draw_dot(area, pad, x, top, side)
        lights = [("P1", controls.players[0].fire), ("P2", controls.players[1].fire)]
        lights += [("pause", controls.pause), ("reset", controls.reset)]
        for place, (name, button) in enumerate(lights):
            if area.height >= 60:
                x, y = area.width // 2 + (4 if place % 2 else -4), top + side + 4 + place // 2 * 8
                area.text(x, y, name, GREEN if button.held else _UNLIT, end=place % 2 == 0)
            elif button.held:
                area.rect(place * area.width // 4, area.height - 2, area.width // 4, 2, GREEN)


def _draw_dot(area: DrawingArea, pad: Pad, x: int, y: int, side: int) -> None:
    for point, colour in ((pad.tilt, YELLOW), ((pad.x, pad.y), WHITE)):
        if point:
            across, down = (1 + round((max(-1, min(1, part)) + 1) / 2 * (side - 4)) for part in point)
            area.rect(x + across, y + down, 2, 2, colour)
