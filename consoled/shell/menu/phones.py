"""The QR code that lets a phone join."""

from collections.abc import Sequence
from math import sqrt

from consoled.engine import BLACK, CYAN, GREEN, GREY, RED, WHITE, Size, Sprite, seconds

from .. import sounds
from ..ports import Phones
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.notice import draw_message
from ..ui.screen import Screen

PHONE = Sprite.from_text(
    "gggggggg g......g g......g g.c....g gccc.r.g g.c....g g......g g......g g......g gggggggg ggg..ggg .gggggg.",
    {"g": GREY, "c": CYAN, "r": RED},
)
SMALL_PHONE = Sprite.from_text("###### #....# #....# #....# #....# ###### ##..## ######")
_MARGIN = 2  # light modules on each side, at least
_WELCOME = seconds(1.5)
_PREPARING = seconds(1)  # a code takes a moment to make, which is no sign of a missing network


class JoinCode(Screen):
    """The code, shown until every seat has a phone. It is not private, so a phone can put it away."""

    idle_after = seconds(120)

    def __init__(self, phones: Phones) -> None:
        self._phones = phones
        self._guests = phones.guests
        self._full = False
        self._welcome = 0  # ticks left
        self._rows: Sequence[Sequence[int]] = ()
        self._sprite: Sprite | None = None

    def update(self, keys: Keys) -> None:
        before, self._guests = self._guests, self._phones.guests
        self._full = self._guests >= len(keys.controls.players)
        self._welcome = _WELCOME if self._guests > before else max(0, self._welcome - 1)
        if self._guests > before:
            self.stack.beep(sounds.CHOOSE)
        if keys.any_button or (self._full and self._welcome == 1):
            self.close()
        elif not self._full and (rows := self._phones.join_code()) is not self._rows:
            self._rows, self._sprite = rows, _code_sprite(rows, self.stack.display)

    def draw(self, area: DrawingArea) -> None:
        canvas, sprite = area.canvas, self._sprite
        if self._welcome:
            advice = "Every phone is in." if self._full else "Scan another phone, or press fire."
            draw_message(area, "Joined!", advice, _WELCOME - self._welcome, GREEN)
        elif self._full:
            draw_message(area, "Full", "Every player has a phone.", self.age)
        elif sprite:
            canvas.fill(WHITE)
            canvas.sprite(sprite, (canvas.width - sprite.width) // 2, (canvas.height - sprite.height) // 2)
        elif self._rows:
            draw_message(area, "Sorry", "This display is too small for a QR code.", self.age)
        elif self.age > _PREPARING:
            draw_message(area, "No network", "Join the cabinet to your Wi-Fi.", self.age - _PREPARING)


def _code_sprite(rows: Sequence[Sequence[int]], display: Size) -> Sprite | None:
    """As large as fits, or None."""
    room = display.width / sqrt(2) if display.round else min(display.width, display.height)
    zoom = int(room / (len(rows) + 2 * _MARGIN))
    if not (rows and zoom):
        return None
    art = " ".join("".join("#" if dark else "o" for dark in row) for row in rows)
    return Sprite.from_text(art, {"#": BLACK, "o": WHITE}).scaled(zoom)
