"""The QR code that lets a phone join."""

from consoled.engine import CYAN, GREEN, GREY, RED, Sprite, seconds
from consoled.party import MOST_GUESTS

from .. import sounds
from ..ports import Phones
from ..ui.area import DrawingArea
from ..ui.join_code import CodePicture
from ..ui.keys import Keys
from ..ui.notice import draw_message
from ..ui.screen import Screen

PHONE = Sprite.from_text(
    "gggggggg g......g g......g g.c....g gccc.r.g g.c....g g......g g......g g......g gggggggg ggg..ggg .gggggg.",
    {"g": GREY, "c": CYAN, "r": RED},
)
SMALL_PHONE = Sprite.from_text("###### #....# #....# #....# #....# ###### ##..## ######")
_WELCOME = seconds(1.5)
_PREPARING = seconds(1)  # a code takes a moment to make, which is no sign of a missing network


class JoinCode(Screen):
    """The code, shown until the party is full. It is not private, so a phone can put it away."""

    idle_after = seconds(120)
    yields_to_cup = True

    def __init__(self, phones: Phones) -> None:
        self._phones = phones
        self._guests = phones.guests
        self._full = False
        self._welcome = 0  # ticks left
        self._code = CodePicture(phones)

    def update(self, keys: Keys) -> None:
        before, self._guests = self._guests, self._phones.guests
        self._full = self._guests >= MOST_GUESTS
        self._welcome = _WELCOME if self._guests > before else max(0, self._welcome - 1)
        if self._guests > before:
            self.stack.beep(sounds.CHOOSE)
        if keys.any_button or (self._full and self._welcome == 1):
            self.close()
        elif not self._full:
            self._code.refresh()

    def draw(self, area: DrawingArea) -> None:
        if self._welcome:
            advice = "Every phone is in." if self._full else "Scan another phone, or press fire."
            draw_message(area, "Joined!", advice, _WELCOME - self._welcome, GREEN)
        elif self._full:
            draw_message(area, "Full", f"{MOST_GUESTS} phones have joined.", self.age)
        elif self._code.fill(area):
            return
        elif self._code.side:
            draw_message(area, "Sorry", "This display is too small for a QR code.", self.age)
        elif self.age > _PREPARING:
            draw_message(area, "No network", "Join the cabinet to your Wi-Fi.", self.age - _PREPARING)
