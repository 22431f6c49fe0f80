"""Confirming an act that erases or recalibrates: a number to dial, then a long, still hold."""

from collections.abc import Callable
from random import Random

from consoled.engine import RED, seconds

from ..ui.area import DrawingArea, is_tiny
from ..ui.dial import DIGITS, Dial
from ..ui.keys import Keys
from ..ui.notice import Notice, draw_message
from ..ui.screen import Screen

HOLD = seconds(2)
_TIME_TO_BEGIN = seconds(6)


Action = Callable[[], Screen | None]


class Confirm(Dial):
    def __init__(self, random: Random, question: str, act: Action) -> None:
        # No digit is 0 or repeats, so neither tapping fire nor leaving a knob where it is can dial it.
        self._number = number = "".join(random.sample(DIGITS[1:], 4))

        def done(entered: str) -> Screen:
            return Hold(question, act) if entered == number else cancelled()

        super().__init__(f"{question}?", f"dial {number}", DIGITS, len(number), done)

    def on_open(self) -> None:
        if is_tiny(self.stack.display):  # there, the dial has no room for its number
            self.stack.push(Notice(self.title, f"dial {' '.join(self._number)}"))


def cancelled() -> Notice:
    return Notice("Stopped", "Nothing was changed.")


class Hold(Screen):
    def __init__(self, question: str, act: Action) -> None:
        self._question, self._act = question, act
        self._held = 0

    def update(self, keys: Keys) -> None:
        disturbed = self._held and (not keys.fire_held or keys.idle == 0)
        if keys.back or disturbed or self.age > _TIME_TO_BEGIN + self._held:
            self.stack.swap(cancelled())
        elif self._held == HOLD:
            self.close()
            self.stack.push(self._act())
        elif self._held or keys.fire:
            self._held += 1

    def draw(self, area: DrawingArea) -> None:
        draw_message(area, "Hold fire", self._question, self.age, RED)
        area.rect(0, area.height - 1, area.width * self._held // HOLD, 1, RED)
