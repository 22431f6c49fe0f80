"""The splash screen of the first two seconds."""

from math import sin

from consoled.engine import GREY, LARGE, RAINBOW, SMALL, WHITE, dim, lettering, seconds

from .. import sounds
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.screen import Screen

NAME = "consoled"
_LENGTH = seconds(1.8)


class Splash(Screen):
    def update(self, keys: Keys) -> None:
        if self.age == 0:
            self.stack.beep(sounds.HELLO)
        if keys.any_button or self.age >= _LENGTH:
            self.close()

    def draw(self, area: DrawingArea) -> None:
        draw_splash(area, self.age)


def draw_splash(area: DrawingArea, age: int) -> None:
    if area.tiny:
        place = min(age * len(NAME) // _LENGTH, len(NAME) - 1)
        area.line((area.height - 7) // 2, NAME[place], RAINBOW[place], font=LARGE)
        return
    font = LARGE if area.width >= 52 else SMALL
    gap = int(font.width(NAME) <= area.width)  # without gaps, the colours still keep the letters apart
    width, y = font.width(NAME) - (1 - gap) * (len(NAME) - 1), area.height // 2 - 7
    left = x = (area.width - width) // 2
    # A ball rolls under the name, and each letter hops as it passes.
    ball = left - 12 + age * (width + 24) * 5 // (4 * _LENGTH)
    for letter, colour in zip(NAME, RAINBOW, strict=True):
        sprite = lettering(letter, colour, font)
        nearness = max(0.0, 1 - abs(x + 2 - ball) / 10)
        area.sprite(sprite, x, y - round(4 * sin(nearness * 1.57)))
        area.rect(x, y + font.height + 4, sprite.width + 1, 1, colour if x < ball else dim(colour, 0.25))
        x += sprite.width + gap
    if left <= ball < left + width:
        area.rect(ball, y + font.height + 2, 2, 2, WHITE)
    area.line(y + font.height + 8, "arcade", GREY)
