"""Teaches a gamepad, an encoder or a keyboard its buttons."""

from typing import TYPE_CHECKING

from consoled.engine import CYAN, WHITE, YELLOW, seconds

from .. import sounds
from ..ports import Gamepads
from ..ui.area import Sheet
from ..ui.keys import Keys
from ..ui.notice import Notice, Saved, draw_message
from ..ui.screen import Screen

if TYPE_CHECKING:
    from ..shell import Shell

PATIENCE = seconds(10)  # for each prompt


class GamepadMapping(Screen):
    patience = float("inf")  # the pad's presses do not reach the controls, so they would look idle

    def __init__(self, shell: "Shell", gamepads: Gamepads) -> None:
        super().__init__(shell)
        self._gamepads = gamepads
        gamepads.start_mapping()
        self._prompt = gamepads.mapping_prompt

    def update(self, keys: Keys) -> None:
        prompt = self._gamepads.mapping_prompt
        if prompt != self._prompt:
            self._prompt, self.age, keys.idle = prompt, 0, 0
            self.shell.beep(sounds.CHOOSE)
        if not prompt:
            self.shell.swap(Saved(self.shell, "The pad has its new buttons."))
        elif keys.back or self.age >= PATIENCE:
            self.shell.swap(Notice(self.shell, "Stopped", "Nothing was changed."))

    def close(self) -> None:
        self._gamepads.stop_mapping()

    def draw(self, sheet: Sheet) -> None:
        control, _, other_way = self._prompt.partition(", ")
        if sheet.tiny:
            sheet.ticker(self._prompt, YELLOW, self.age)
        else:
            advice = f"Press it, {other_way}." if other_way else "Press it on the pad."
            draw_message(sheet, control, advice, self.age, YELLOW)
        left = sheet.width * (PATIENCE - self.age) // PATIENCE
        sheet.rect(0, sheet.height - 1, left, 1, WHITE if sheet.mono else CYAN)
