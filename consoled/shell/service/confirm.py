"""What stands before anything that erases or recalibrates: a number to dial, then a long, still hold."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from consoled.engine import RED, seconds

from ..ui.area import Sheet, is_tiny
from ..ui.dial import DIGITS, Dial
from ..ui.keys import Keys
from ..ui.notice import Notice, draw_message
from ..ui.screen import Screen

if TYPE_CHECKING:
    from ..shell import Shell

HOLD = seconds(2)
_TIME_TO_BEGIN = seconds(6)


def confirm(shell: "Shell", question: str, act: Callable[[], None]) -> None:
    # No digit is 0 or repeats, so neither tapping fire nor leaving a knob where it is can dial it.
    number = "".join(shell.random.sample(DIGITS[1:], 4))

    def done(entered: str) -> None:
        shell.push(_Hold(shell, question, act) if entered == number else _cancelled(shell))

    shell.push(Dial(shell, f"{question}?", f"dial {number}", DIGITS, len(number), done))
    if is_tiny(shell.display):  # there, the dial has no room for its number
        shell.push(Notice(shell, f"{question}?", f"dial {' '.join(number)}"))


def _cancelled(shell: "Shell") -> Notice:
    return Notice(shell, "Stopped", "Nothing was changed.")


class _Hold(Screen):
    def __init__(self, shell: "Shell", question: str, act: Callable[[], None]) -> None:
        super().__init__(shell)
        self._question = question
        self._act = act
        self._held = 0

    def update(self, keys: Keys) -> None:
        holding = any(pad.fire.held for pad in keys.controls.players)
        if (
            keys.back
            or (self._held and (not holding or keys.idle == 0))
            or self.age > _TIME_TO_BEGIN + self._held
        ):
            self.shell.swap(_cancelled(self.shell))
        elif self._held == HOLD:
            self.shell.pop()
            self._act()
        elif self._held or keys.fire:
            self._held += 1

    def draw(self, sheet: Sheet) -> None:
        draw_message(sheet, "Hold fire", self._question, self.age, RED)
        sheet.rect(0, sheet.height - 1, sheet.width * self._held // HOLD, 1, RED)
