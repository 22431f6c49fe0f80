"""The first two seconds."""

from math import sin

from consoled.engine import GREY, LARGE, RAINBOW, SMALL, WHITE, dim, lettering, seconds

from .. import sounds
from ..ui.area import Sheet
from ..ui.keys import Keys
from ..ui.screen import Screen

NAME = "consoled"
_LENGTH = seconds(1.8)


class Splash(Screen):
    def update(self, keys: Keys) -> None:
        if self.age == 0:
            self.shell.beep(sounds.HELLO)
        if keys.any_button or self.age >= _LENGTH:
            self.shell.pop()

    def draw(self, sheet: Sheet) -> None:
        draw_splash(sheet, self.age)


def draw_splash(sheet: Sheet, age: int) -> None:
    if sheet.tiny:
        place = min(age * len(NAME) // _LENGTH, len(NAME) - 1)
        sheet.line((sheet.height - 7) // 2, NAME[place], RAINBOW[place], font=LARGE)
        return
    font = LARGE if sheet.width >= 52 else SMALL
    gap = int(font.width(NAME) <= sheet.width)  # without gaps, the colours still keep the letters apart
    width, y = font.width(NAME) - (1 - gap) * (len(NAME) - 1), sheet.height // 2 - 7
    left = x = (sheet.width - width) // 2
    # A ball rolls under the name, and each letter hops as it passes.
    ball = left - 12 + age * (width + 24) * 5 // (4 * _LENGTH)
    for letter, colour in zip(NAME, RAINBOW, strict=True):
        sprite = lettering(letter, colour, font)
        nearness = max(0.0, 1 - abs(x + 2 - ball) / 10)
        sheet.sprite(sprite, x, y - round(4 * sin(nearness * 1.57)))
        sheet.rect(x, y + font.height + 4, sprite.width + 1, 1, colour if x < ball else dim(colour, 0.25))
        x += sprite.width + gap
    if left <= ball < left + width:
        sheet.rect(ball, y + font.height + 2, 2, 2, WHITE)
    sheet.line(y + font.height + 8, "arcade", GREY)
