"""The input test, which shows every control live."""

from consoled.engine import GREEN, GREY, PLAYER_COLOURS, WHITE, YELLOW, Controls, Pad, dim, seconds
from consoled.engine.controls import BUTTONS

from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.screen import Screen

_HOLD_TO_LEAVE = seconds(1.5)
_LARGEST_BOX = 20
_UNLIT = dim(GREY, 0.5)


class InputTest(Screen):
    buttons = len(BUTTONS)

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._held = 0

    def update(self, keys: Keys) -> None:
        self._held = self._held + 1 if keys.fire_held else 0
        if self._held == _HOLD_TO_LEAVE:
            self.close()

    def draw(self, area: DrawingArea) -> None:
        pads = self._controls.players
        if area.tiny:
            for pad in pads:
                _draw_dot(area, pad, -1, -1, min(area.width, area.height) + 2)
        else:
            top = area.heading("Hold fire: exit", self.age)
            for player, pad in enumerate(pads):
                _draw_player(area, pad, player, area.width // len(pads), top)
        lights = {name: any(getattr(pad, name) for pad in pads) for name in BUTTONS}
        lights |= {"pause": self._controls.pause.held, "reset": self._controls.reset.held}
        for place, (name, lit) in enumerate(lights.items()):
            if area.height >= 60:
                x, y = area.width // 2 + (2 if place % 2 else -4), area.height - 17 + place // 2 * 8
                area.text(x, y, name, GREEN if lit else _UNLIT, end=place % 2 == 0)
            elif lit:
                width = area.width // len(lights)
                area.rect(place * width, area.height - 2, width, 2, GREEN)


def _draw_player(area: DrawingArea, pad: Pad, player: int, column: int, y: int) -> None:
    """A box for the stick, and under it a lamp for each button."""
    colour, side = PLAYER_COLOURS[player], min(_LARGEST_BOX, column - 1, area.height - y - 8)
    x = player * column + (column - side) // 2
    if area.height >= 48:
        area.text(x + side // 2 - 3, y + 1, f"P{player + 1}", colour)
        y += 8
    area.box(x, y, side, side, colour)
    _draw_dot(area, pad, x, y, side)
    pitch = (side + 1) // len(BUTTONS)
    for place, name in enumerate(BUTTONS):
        lit = getattr(pad, name).held
        if lit or not area.mono:
            area.rect(x + place * pitch, y + side + 1, pitch - 1, max(2, side // 4), GREEN if lit else _UNLIT)


def _draw_dot(area: DrawingArea, pad: Pad, x: int, y: int, side: int) -> None:
    for point, colour in ((pad.tilt, YELLOW), ((pad.x, pad.y), WHITE)):
        if point:
            across, down = (1 + round((max(-1, min(1, part)) + 1) / 2 * (side - 4)) for part in point)
            area.rect(x + across, y + down, 2, 2, colour)
